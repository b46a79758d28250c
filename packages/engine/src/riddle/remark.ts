import { COLORS, namesOf } from '../color.ts';
import { valueOf } from '../notation/feedback-words.ts';
import { attempt } from '../input-error.ts';
import { colorNoun, type Rules, type Symbols } from '../rules.ts';
import { parseSymbols } from '../notation/symbol-list.ts';
import * as words from './remark-words.ts';

// A line that is no row, header or key may state a fact about the board. Whatever else it says must have no bearing on
// the code: the parts that are understood are struck out, and the rest is searched for words that could have.

export interface BoardFacts {
  readonly pegs?: number;
  /** A number of colors, which may be the board's or a code's. */
  readonly choices?: number;
  readonly symbols?: Symbols;
  readonly repeats?: boolean;
}

export interface Remark {
  readonly facts: BoardFacts;
  /** What is left, in small letters. */
  readonly rest: string;
}

export const has = (text: string, pattern: RegExp) => text.search(pattern) !== -1;

export function remarkIn(plain: string): Remark {
  const facts: { -readonly [Name in keyof BoardFacts]: BoardFacts[Name] } = {};
  let rest = plain
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/can['’]t/g, 'cannot')
    .replace(/n['’]t\b/g, ' not')
    .replace(/\b(it|code|number|what)['’]s\b/g, '$1 is');
  /** Strikes out each match that `take` accepts. */
  const strike = (pattern: RegExp, take: (...groups: string[]) => unknown = () => true) => {
    rest = rest.replace(pattern, (match, ...groups: string[]) => (take(...groups) === undefined ? match : ';'));
  };
  const symbolsOf = (text: string) => attempt(() => parseSymbols(text));

  strike(words.GAME_NAME);
  strike(words.CHATTER);
  strike(
    /\b([a-z]) ?[=:] ?([a-z]+)/g,
    (letter, name) => colorNamed(name)?.letter === letter.toUpperCase() || undefined,
  );
  strike(words.SYMBOL_LIST, (list) => (facts.symbols = symbolsOf(list)));
  strike(words.LENGTH, (count, different) => {
    if (different) facts.repeats = false;
    return (facts.pegs ??= valueOf(count)) === valueOf(count) || undefined;
  });
  strike(words.CHOICES, (count) => (facts.choices ??= valueOf(count)) === valueOf(count) || undefined);
  strike(words.NO_REPEATS, () => (facts.repeats = false));
  strike(words.MAY_REPEAT, () => (facts.repeats ??= true) || undefined);
  strike(words.RANGE, (first, last) => (facts.symbols ? undefined : (facts.symbols = symbolsOf(`${first}-${last}`))));
  // "The last two digits are different" and "not all digits are different" are no facts about the board.
  const isNarrowed = Object.keys(facts).length > 0 && has(rest, words.NARROWING);
  return isNarrowed ? { facts: {}, rest: `${plain.toLowerCase()} digit` } : { facts, rest };
}

function colorNamed(word: string) {
  return COLORS.find((color) => namesOf(color).includes(word.toUpperCase().replace(/S$/, '')));
}

export function isForeign(text: string): boolean {
  return (
    /(?![a-z])\p{L}/iu.test(text.normalize('NFD').replace(/\p{M}/gu, '')) || has(text.toLowerCase(), words.FOREIGN)
  );
}

/** Whether it is a sentence with none of the words that English sentences are made of. */
export function lacksEnglish(plain: string): boolean {
  const { rest } = remarkIn(plain);
  return (plain.match(/(?<!\p{L})\p{Ll}{2,}/gu) ?? []).length > 2 && !rest.includes(';') && !has(rest, words.EVERYDAY);
}

/** What the rest of a remark may be about, if it cannot be passed over. */
export function concernOf(rest: string, plain: string, rules: Rules): 'feedback' | 'code' | undefined {
  const left: string[] = rest.match(/\p{L}+/gu) ?? [];
  const letters = plain.match(/(?<![\w'’.])[B-HJ-Z](?![\w'’]|\.\w)|(?<=[a-z] )A\b/g) ?? [];
  const namesPeg =
    /\d/.test(rest) ||
    letters.some((letter) => left.includes(letter.toLowerCase())) ||
    (colorNoun(rules) !== 'digit' && left.some(colorNamed));
  const isOfFeedback = has(rest, words.OF_FEEDBACK) || has(rest, words.MARKS);
  const isOfCode = namesPeg || has(rest, words.OF_THE_CODE);
  if (isOfCode && !has(rest, words.DEFINING)) return 'code';
  return isOfCode || isOfFeedback ? 'feedback' : undefined;
}

/** Whether it is laid out as a header is: in cells, or as "Guess" and then the names of other things. */
export function isInCells(plain: string): boolean {
  const cells = plain.split(/\s*[|\t]\s*|[,;](?! )|\s{2,}|(?<=\|.*)\//).filter((cell) => /[\p{L}\p{So}]/u.test(cell));
  return cells.length > 2 || words.HEADER_START.test(plain) || /^(\p{So})\s+(?!\1)\p{So}$/u.test(plain);
}

/** Whether it is a few words, and none that a title would have. */
export function mayNameColumns(plain: string): boolean {
  const count = (remarkIn(plain).rest.match(/\p{L}+/gu) ?? []).length;
  return count > 1 && count < 6 && !/[=!?]/.test(plain) && !has(plain.toLowerCase(), words.EVERYDAY);
}

/** "Bagels" and "1A2B" are feedback too, but at the top they name the game. */
export function isGameName(plain: string): boolean {
  const name = plain.toLowerCase().replace(/^[#\s]+/, '');
  return has(name, words.GAME_NAME) && /^[\s\p{P}=]*$/u.test(name.replace(words.GAME_NAME, ''));
}
