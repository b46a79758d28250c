import { colorNoun, howToType, parsePeg, type Code, type Rules } from '@codebreaker/engine';
import { readCode } from '../options.ts';
import { wordOf } from '../prompt.ts';
import type { Screen } from '../screen.ts';

/** The words that a prompt takes in place of a code, and what each does. */
type Words<Word extends string> = Readonly<Record<Word, string>>;

export function parseEntry<Word extends string>(rules: Rules, words: Words<Word>, line: string): Word | Code {
  const word = wordOf(line);
  // On a board of letters, BEST can be a guess.
  const isGuess =
    word.length === rules.pegs && [...line.trim()].every((letter) => parsePeg(rules, letter) !== undefined);
  return Object.hasOwn(words, word) && !isGuess ? (word as Word) : readCode(rules, line);
}

export function printHelp(
  screen: Screen,
  rules: Rules,
  words: Words<string>,
  kept: 'game' | 'match' | 'position' | 'puzzle',
): void {
  const others = colorNoun(rules) === 'color' ? ', commas, names and places in that list (1, 2, 3)' : ' and commas';
  screen.say(
    `${howToType(rules)} Spaces${others} work too.`,
    ...Object.entries(words).map(([word, meaning]) => `- ${screen.style.bold(word)}: ${meaning}`),
    `- ${screen.style.bold('Ctrl-C')}: leave, and keep the ${kept} for later`,
  );
}
