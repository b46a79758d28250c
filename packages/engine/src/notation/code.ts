import { currentLanguage, faceOf, say, sentences, textOf, type Sentence } from '@codebreaker/messages';
import { listLetters, listSymbols } from '../words/board.ts';
import { colorOf, exampleCode, requireCode, type Code } from '../code.ts';
import { BLANK, COLORS, namesOf } from '../color.ts';
import type { Clue } from '../feedback.ts';
import { evenOut, InputError, quote, tidy } from '../input-error.ts';
import { symbolKind, hasBlanks, type Rules } from '../rules.ts';

export const SEPARATORS = /[\s\p{Pd},、،;.:/|+'"‘’“”()[\]]+/u;
/** Invisible companions of emoji and of pasted text: zero-width characters, variation selectors, the keycap. */
export const DECORATION = /\p{Cf}|\p{Variation_Selector}|\u20e3/gu;

export function formatCode(rules: Rules, code: Code): string {
  return code.map((peg) => colorOf(rules, peg).letter).join('');
}

/** A code as its pegs show it, for a player to type. */
export const showCode = (rules: Rules, code: Code): string => code.map((peg) => faceOf(colorOf(rules, peg))).join('');

/** The peg that one character stands for. Among colors a digit is a place in the board's order, and 0 the tenth. */
export function parsePeg(rules: Rules, symbol: string): number | undefined {
  const typed = evenOut(symbol).toUpperCase();
  const peg =
    symbolKind(rules) === 'color' && /^\d$/.test(typed)
      ? (Number(typed) + 9) % 10
      : rules.colors.findIndex(({ letter, emoji }) => letter === typed || emoji === symbol);
  return rules.colors[peg] ? peg : undefined;
}

/** Reads a code as people type it: `rgb`, `R-G-B`, `red green blue`, `🔴🟢🔵` or `152`. */
export function parseCode(rules: Rules, text: string): Code {
  try {
    return requireCode(rules, plainLetters(rules, text) ?? parsePegs(rules, text));
  } catch (error) {
    throw error instanceof InputError ? new InputError(sentences(error.sentence, howToType(rules))) : error;
  }
}

/** A code as `formatCode` writes it. This goes first because BROWN is also five letters of a code on `super`. */
function plainLetters(rules: Rules, text: string): Code | undefined {
  if (text.length !== rules.pegs) return undefined;
  const pegs = [...text].map((symbol) => rules.colors.findIndex(({ letter }) => letter === symbol));
  return pegs.includes(-1) ? undefined : pegs;
}

/** The pegs in a text, however many. */
export function parsePegs(rules: Rules, text: string): Code {
  const typed = tidy(text)
    .replace(DECORATION, '')
    .replaceAll(BLANK.letter, hasBlanks(rules) ? BLANK.letter : ' ');
  const words = withoutAnd(typed.split(SEPARATORS).filter(Boolean));
  if (words.length === 0) throw new InputError(say('input.noCode'));
  const pegs = (words.length === 1 && plainLetters(rules, words[0]!)) || words.flatMap((word) => pegsIn(rules, word));
  // In "R0GG" the zero is more likely a slip for O than the tenth color.
  if (symbolKind(rules) === 'color' && /\d/.test(words.join('')) && /[A-Z]/.test(words.join(''))) {
    throw new InputError(say('input.mixedCode', { text: quote(text.trim()) }));
  }
  return pegs;
}

const isColorName = (word: string) => COLORS.some((color) => namesOf(color).includes(word));

/** "Red and blue" is two pegs. Spanish "y" is also yellow's letter, which it stays among other letters. */
function withoutAnd(words: string[]): string[] {
  const and = currentLanguage() === 'en' ? 'AND' : tidy(textOf(say('common.and')));
  const others = words.filter((word) => word !== and);
  const isSpoken =
    others.length > 0 &&
    others.length < words.length &&
    others.every((word) => /^\d+$/.test(word) || isColorName(word));
  return isSpoken ? others : words;
}

function pegsIn(rules: Rules, word: string): number[] {
  const names = new Map(rules.colors.flatMap((color, peg) => namesOf(color).map((name) => [name, peg])));
  const longestFirst = [...names.keys()].sort((one, other) => other.length - one.length);
  const symbols = word.match(new RegExp(`${longestFirst.join('|')}|.`, 'gsu')) ?? [];
  return symbols.map((symbol) => {
    const peg = names.get(symbol) ?? parsePeg(rules, symbol);
    if (peg !== undefined) return peg;
    const text =
      symbol === word || isColorName(word)
        ? quote(word)
        : say('input.within', { part: quote(symbol), whole: quote(word) });
    throw new InputError(say('input.notOnBoard', { text, kind: symbolKind(rules) }));
  });
}

/** "Type 3 of R (red), B (blue) … and G (green), such as RBW." */
export function howToType(rules: Rules): Sentence {
  const { pegs, repeats } = rules;
  const kind = symbolKind(rules);
  return say('input.howToType', {
    pegs,
    kind,
    repeats,
    symbols: kind === 'color' ? listLetters(rules) : listSymbols(rules),
    blanks: hasBlanks(rules),
    example: showCode(rules, exampleCode(rules)),
  });
}

export function formatClue(rules: Rules, { guess, correct, misplaced }: Clue): string {
  return `${formatCode(rules, guess)}=${correct},${misplaced}`;
}
