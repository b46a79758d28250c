import { BLANK, COLORS, namesOf } from '../color.ts';
import { attempt, tidy } from '../input-error.ts';
import { DECORATION, SEPARATORS } from './code.ts';
import {
  ALPHABETS,
  symbolKind,
  NAMED_BOARDS,
  parseBoard,
  RULE_RANGES,
  STANDARD,
  type Rules,
  type SymbolKind,
  type Symbols,
} from '../rules.ts';

/** A board has at least this many colors or letters unless its rows show otherwise, as the usual game does. */
const USUAL_COUNT = 6;

/** Reads a guess with no board to go by, giving a letter for each peg. Initials such as RGBY count as colors. */
export function symbolsIn(text: string): Symbols | undefined {
  const words = tidy(text).replace(DECORATION, '').split(SEPARATORS).filter(Boolean);
  const named = words.flatMap((word) => (/^\p{So}+$/u.test(word) ? [...word] : word)).map(letterOfName);
  const letters = named.join('');
  // Several words are a guess only if each is one peg, or any short title would be one.
  const kind = named.length > 1 && named.length < letters.length ? undefined : kindOfLetters(letters);
  return kind && { kind, letters };
}

/** What the pegs with these letters are, unless they are of two kinds. */
export function kindOfLetters(letters: string): SymbolKind | undefined {
  if (!/^[A-Z_]+$|^[\d_]+$/.test(letters)) return undefined;
  if (/\d/.test(letters)) return 'digit';
  return [...letters].every((it) => `${ALPHABETS.color}_`.includes(it)) ? 'color' : 'letter';
}

function letterOfName(word: string): string {
  return [...COLORS, BLANK].find((color) => color.emoji === word || namesOf(color).includes(word))?.letter ?? word;
}

/**
 * The most ordinary board for guesses of one length. Repeats are allowed: a code that fits the narrower board fits
 * this one too, so what is proved here stays true.
 */
export function inferBoard(guesses: readonly Symbols[]): Rules {
  const kinds = ['digit', 'letter', 'color'] as const;
  const votes = kinds.map((kind) => guesses.filter((guess) => guess.kind === kind).length);
  const kind = kinds[votes.indexOf(Math.max(...votes))]!;
  const seen = guesses.flatMap((guess) => (kind !== 'color' || guess.kind === kind ? [...guess.letters] : []));
  const used = [...ALPHABETS[kind]].filter((letter) => seen.includes(letter));
  return boardHolding(guesses[0]!.letters.length, kind, used, seen.includes(BLANK.letter));
}

/** The most ordinary board that has these symbols. */
function boardHolding(pegs: number, kind: SymbolKind, used: readonly string[], blanks: boolean): Rules {
  const room = RULE_RANGES.colors.max - Number(blanks);
  const holdsUsed = (letters: string) => used.every((letter) => letters.includes(letter));

  const named = NAMED_BOARDS.map((name) => parseBoard(name)).find(
    (rules) =>
      rules.pegs === pegs &&
      rules.repeats &&
      symbolKind(rules) === kind &&
      holdsUsed(rules.colors.map(({ letter }) => letter).join('')),
  );
  const adjusted = named && attempt(() => parseBoard(named.key, { blanks }));
  if (adjusted) return adjusted;

  const series = kind === 'color' ? STANDARD : ALPHABETS[kind];
  const least = kind === 'digit' ? room : USUAL_COUNT;
  const starts = Array.from({ length: room - least + 1 }, (_, more) => series.slice(0, least + more));
  // Six colors or more are likely the whole box, while A to H with no G in the rows is still A to H.
  const start = kind === 'color' && used.length >= USUAL_COUNT ? undefined : starts.find(holdsUsed);
  const letters =
    start ?? [...new Set([...used, ...(used.length < 2 ? series.slice(0, 2) : '')])].slice(0, room).join('');
  return parseBoard('classic', { pegs, symbols: { kind, letters }, blanks });
}
