import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatClue, InputError, parseRiddle } from '../../src/index.ts';
import { leaveOut } from '../../src/riddle/lines.ts';

const SAMPLES = readFileSync(new URL('../riddles.txt', import.meta.url), 'utf8')
  .split(/^@@ /m)
  .slice(1)
  .map((sample) => {
    const [wanted, ...lines] = sample.trimEnd().split('\n');
    return [lines.join('\n'), wanted];
  });

/** All that could be written above the riddle in the file of samples. */
function outcomesOf(text) {
  try {
    const { rules, rows } = parseRiddle(text);
    const clues = rows.map(({ clue }) => formatClue(rules, clue)).join(' ');
    return [clues, `${clues} on ${rules.key}`];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return ['refused', `refused at line ${error.line}`];
  }
}

test.each(SAMPLES)('%j is %s', (text, wanted) => {
  expect(outcomesOf(text)).toEqual(expect.arrayContaining([expect.toBeOneOf(wanted.split(', or else '))]));
});

test.each([
  ['5130 : 2 bien placés, 0 mal placé', /Only English is read.*5130=2,0/],
  ['1234\nEine Zahl ist richtig', /^Line 2.*Only English is read.*1234=/],
  ['1234: 0б 1к', /Only English is read.*1234=0,1/],
  ['7510 1B2K', /"1B2K" is not feedback in any known marks/],
  ['7510 who knows', /^Line 1, .*7510=/],
  ['682 1,0\nIts digits add up to 15.', /^Line 2.*something about the code/],
  ['682 1,0\nAnswer: 123', /gives 123 as the code, which does not fit line 1/],
  ['A 4-digit code\n682 1,0', /has 4 pegs, and the guesses have 3/],
  ['No repeats\n662 1,0', /^Line 1.*a guess has one/],
  ['Ada: 1234 1A0B\nBo: 5678 0A2B', /another game/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => parseRiddle(text)).toThrow(cause);
});

test('each line that is no row is listed as obeyed or as skipped, and a rule is neither', () => {
  const text = 'Can you open it?\nNo repeats.\nGuess | Cows | Bulls\n---|---|---\n513 | 0 | 2\nIt is even.';
  const { rows, obeyed, skipped } = parseRiddle(leaveOut(text, 6));
  expect([rows, obeyed].map((lines) => lines.map(({ line }) => line))).toEqual([[5], [2, 3]]);
  expect(skipped).toEqual([
    { line: 1, text: 'Can you open it?' },
    { line: 6, text: '// It is even.' },
  ]);
});

test("a terminal's colors are not part of a row", () => {
  expect(outcomesOf('\x1b[1;32m682\x1b[0m 1A0B')).toContain('682=1,0');
});
