import {
  formatClue,
  formatPuzzleId,
  parseBoard,
  parseRiddle,
  randomCode,
  score,
  seededRandom,
} from '@codebreaker/engine';
import { LANGUAGES, setLanguage, textOf } from '@codebreaker/messages';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { anyRules } from '../../../engine/test/arbitraries.ts';
import { position } from '../../../solver/test/games.ts';
import { wordRiddle } from '../../src/words/riddle.ts';

/** All that decides which codes fit. A riddle has no guess limit, and its symbols are a set. */
const essenceOf = (rules, clues) => ({
  pegs: rules.pegs,
  repeats: rules.repeats,
  symbols: rules.colors.map(({ name }) => name).sort(),
  rows: clues.map((clue) => formatClue(rules, clue)),
});

function expectReadBack(rules, clues, after = '') {
  const text = textOf(wordRiddle({ rules, clues })) + after;
  const read = parseRiddle(text);
  const rows = read.rows.map(({ clue }) => clue);
  expect(essenceOf(read.rules, rows), text).toEqual(essenceOf(rules, clues));
}

test('words the padlock riddle', () => {
  const [rules, clues] = position('lock 682=1,0 206=0,2 738=0,0 024=1,2');
  expect(textOf(wordRiddle({ rules, clues })).split('\n')).toEqual([
    'Can you crack the code?',
    'The code has 3 digits. Digits may repeat.',
    'Possible digits: 0 to 9.',
    '',
    '1. 682 - One digit is right, and in the right place.',
    '2. 206 - Two digits are right, but in the wrong places.',
    '3. 738 - Nothing is right.',
    '4. 024 - Three digits are right: one in the right place, and two in the wrong places.',
  ]);
});

describe.each(Object.keys(LANGUAGES))('in %s', (language) => {
  beforeEach(() => setLanguage(language));
  afterEach(() => setLanguage('en'));

  test('any rows on any board are read back as they were', () => {
    fc.assert(
      fc.property(anyRules, fc.integer(), fc.integer({ min: 1, max: 9 }), (rules, seed, count) => {
        const random = seededRandom(seed);
        const answer = randomCode(rules, random);
        const guesses = Array.from({ length: count }, () => randomCode(rules, random));
        const clues = guesses.map((guess) => ({ guess, ...score(answer, guess) }));
        fc.pre(clues.every(({ correct }) => correct < rules.pegs));
        expectReadBack(rules, clues);
      }),
      { numRuns: 200 },
    );
  });

  test('every feedback on seven pegs is read back', () => {
    const rules = parseBoard('7x5');
    const counts = [...Array(7).keys()].flatMap((correct) =>
      [...Array(correct === 6 ? 1 : 8 - correct).keys()].map((misplaced) => ({ correct, misplaced })),
    );
    expectReadBack(
      rules,
      counts.map((feedback, seed) => ({ guess: randomCode(rules, seededRandom(seed)), ...feedback })),
    );
  });
});

test.each([
  'lock 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1',
  // HAS and TO, in the lines around the rows, are guesses on these boards.
  '3-letters-ahs HHA=1,0 HAH=1,0 HHS=2,0',
  '2-letters-ahnst AH=1,0 ST=0,0',
  '2-letters-emopty TP=0,0 MY=1,0',
  '2-letters-bk BB=0,0 BK=1,0',
  // The list of symbols could be a header of pins, and these guesses show no symbol.
  '3-colors-rwk RWK=1,0 KKW=0,1',
  '2-digits-123-blanks __=1,0',
])('what is said around the rows of %s is not taken for one', (rows) => {
  const [rules, clues] = position(rows);
  expectReadBack(
    rules,
    clues,
    `\n\nTo play this level 2 puzzle: codebreaker puzzle ${formatPuzzleId({ rules, clues })}`,
  );
});
