import { evenOut } from '@codebreaker/engine/input-error';
import { t } from './words.ts';

// The words that a prompt takes. The code knows each by its English, which is read in every language.

const WORDS = [
  ...(['hint', 'quit', 'help', 'notes', 'show', 'skip', 'count', 'best', 'done', 'undo', 'edit', 'ignore'] as const),
  ...(['share', 'retry', 'lesson', 'review', 'name', 'out', 'put', 'open', 'in', 'the'] as const),
];

const SYNONYMS = new Map([
  ['q', 'quit'],
  ['exit', 'quit'],
  ['giveup', 'quit'],
  ['?', 'help'],
]);

export const inLowerCase = (line: string) => evenOut(line).trim().toLowerCase();

/** The language's own spellings of a word. */
export const typedFor = (word: (typeof WORDS)[number] | 'yes' | 'no') =>
  inLowerCase(t(`terminal.typed.${word}`)).split(' ');

/** A word as the player is told to type it. */
export function ownWord(word: string): string {
  const known = WORDS.find((one) => one === word);
  return known ? typedFor(known)[0]! : word;
}

/** A line as a word to compare with `quit`, `help` and the like. */
export function wordOf(line: string): string {
  const word = inLowerCase(line);
  return SYNONYMS.get(word.replace(' ', '')) ?? WORDS.find((one) => typedFor(one).includes(word)) ?? word;
}

/** A line that may begin with such a word: that word, and then the others as they were typed. */
export function commandOf(line: string): [verb: string, ...rest: string[]] {
  // Chinese puts no spaces around a number.
  const [first = '', ...rest] = inLowerCase(line).match(/\p{sc=Han}+|[^\s\p{sc=Han}]+/gu) ?? [];
  return [wordOf(first), ...rest];
}
