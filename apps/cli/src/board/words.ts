import { InputError, parseCode, type Code, type Rules } from '@codebreaker/engine';
import { attempt, quote } from '@codebreaker/engine/input-error';
import { howToType, parsePeg, parsePegs } from '@codebreaker/engine/notation/code';
import { symbolKind } from '@codebreaker/engine/rules';
import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import { readCode } from '../input/options.ts';
import { ownWord, wordOf } from '../terminal/prompt.ts';
import type { Screen } from '../terminal/screen.ts';
import { item } from '../terminal/words.ts';

/** The words that a prompt takes in place of a code, and what each does. */
type Words<Word extends string> = Readonly<Record<Word, Sentence>>;

/** What a player who has met another prompt may well type at this one. */
const FAMILIAR = ['hint', 'count', 'best', 'undo', 'notes', 'share', 'show', 'skip'];

export function parseEntry<Word extends string>(
  rules: Rules,
  words: Readonly<Record<Word, unknown>>,
  line: string,
): Word | Code {
  const word = wordOf(line);
  // On a board of letters, BEST can be a guess.
  const isGuess =
    word.length === rules.pegs && [...line.trim()].every((letter) => parsePeg(rules, letter) !== undefined);
  // Whoever types this means to leave, and `quit` may give up.
  if (!isGuess && /^\s*exit\s*$/i.test(line)) throw new InputError(say('terminal.howToLeave'));
  if (!isGuess && Object.hasOwn(words, word)) return word as Word;
  // A peg too few is a slip, and no sign that another board was meant.
  if ((attempt(() => parsePegs(rules, line))?.length ?? rules.pegs) < rules.pegs) return parseCode(rules, line);
  if (isGuess || !FAMILIAR.includes(word)) return readCode(rules, line);
  throw new InputError(
    say('terminal.wrongWord', { word: quote(word), words: list('or', Object.keys(words).map(ownWord)) }),
  );
}

export function printHelp(screen: Screen, rules: Rules, words: Words<string>): void {
  screen.say(sentences(howToType(rules), say('terminal.alsoWorks', { kind: symbolKind(rules) })));
  printWords(screen, { ...words, 'Ctrl-C': say('terminal.word.leave') });
}

export function printWords(screen: Screen, words: Words<string>): void {
  screen.say(
    ...Object.entries(words).map(([word, meaning]) => item(say('common.defined', { term: ownWord(word), meaning }))),
  );
}
