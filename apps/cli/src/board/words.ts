import { InputError, parseCode, type Code, type Rules } from '@codebreaker/engine';
import { attempt, quote } from '@codebreaker/engine/input-error';
import { parsePeg, parsePegs } from '@codebreaker/engine/notation/code';
import { list, say, type Sentence } from '@codebreaker/messages';
import { readCode } from '../input/options.ts';
import { ownWord, wordOf } from '../terminal/typed-words.ts';
import { item } from '../terminal/words.ts';

/** What a player who has met another prompt may well type at this one. */
const FAMILIAR = ['hint', 'count', 'best', 'undo', 'notes', 'share', 'show', 'skip'];

/** A code, or one of the words that the prompt takes in its place. */
export function parseEntry(rules: Rules, words: readonly string[], line: string): string | Code {
  const word = wordOf(line);
  // On a board of letters, BEST can be a guess.
  const letters = [...line.trim()];
  const isGuess = letters.length === rules.pegs && letters.every((letter) => parsePeg(rules, letter) !== undefined);
  // Whoever types this means to leave, and `quit` may give up.
  if (!isGuess && /^\s*exit\s*$/i.test(line)) throw new InputError(say('terminal.howToLeave'));
  if (!isGuess && words.includes(word)) return word;
  // A peg too few is a slip, and no sign that another board was meant.
  if ((attempt(() => parsePegs(rules, line))?.length ?? rules.pegs) < rules.pegs) return parseCode(rules, line);
  if (isGuess || !FAMILIAR.includes(word)) return readCode(rules, line);
  throw new InputError(say('terminal.wrongWord', { word: quote(word), words: list('or', words.map(ownWord)) }));
}

/** A line of help. */
export const defineWord = (word: string, meaning: Sentence): Sentence =>
  item(say('common.defined', { term: ownWord(word), meaning }));
