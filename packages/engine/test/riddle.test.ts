import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules } from './arbitraries.ts';
import { formatClue, parseBoard, parseRiddle, parseSymbols, randomCode, score, seededRandom } from '../src/index.ts';

const cluesOf = ({ rules, rows }) => rows.map(({ clue }) => formatClue(rules, clue)).join(' ');

const GUESSES = ['682', '614', '206', '738', '780'];
const COUNTS = ['1,0', '0,1', '0,2', '0,0', '0,1'];
const SENTENCES = [
  'One number is correct and well placed',
  'One digit is right but in the wrong place.',
  'two digits are right but in the wrong place',
  'Nothing is correct',
  'One number is correct, but wrongly placed',
];
const PADLOCK = '682=1,0 614=0,1 206=0,2 738=0,0 780=0,1';
const spaced = (guess) => [...guess].join(' ');

test.each([
  (n, guess, words) => `${guess}: ${words}`,
  (n, guess, words) => `${guess} ${words}`,
  (n, guess, words) => `${n}. ${guess} - ${words}`,
  (n, guess, words) => `${n}) ${spaced(guess)} → ${words}\r\n`,
  (n, guess, words) => `${n} - ${guess} (${words})`,
  (n, guess, words) => `${'abcde'[n - 1]}) ${guess}, ${words}`,
  (n, guess, words) => `- Clue #${n}: \`${guess}\` – ${words}`,
  (n, guess, words) => `**Hint ${n}:** **Code ${guess}:** ${words}`,
  (n, guess, words) => `Guess ${n}: ${spaced(guess)} ${words}`,
  (n, guess, words) => `  • [${[...guess].join('][')}] ${words}`,
  (n, guess, words) => `👉 ${[...guess].map((digit) => `${digit}\ufe0f\u20e3`).join('')} ${words}`,
  (n, guess, words) => `| ${guess} | ${words} |`,
  (n, guess) => `Row ${n} ${spaced(guess)} ${COUNTS[n - 1]};`,
  (n, guess) => `${'①②③④⑤'[n - 1]} ${[...guess].join('  ')}  ${COUNTS[n - 1]}`,
  (n, guess) => `${n} ${guess} ${COUNTS[n - 1]}`,
  (n, guess) => `${spaced(guess)} ${COUNTS[n - 1].replace(',', ' ')}`,
  (n, guess) => ` ${n}  ${spaced(guess)}   ${['R O O', 'W O O', 'W W O', 'O O O', 'W O O'][n - 1]}`,
])('the padlock riddle is read in layout %#', (write) => {
  const riddle = parseRiddle(GUESSES.map((guess, at) => write(at + 1, guess, SENTENCES[at])).join('\n'));
  expect([riddle.rules.key, cluesOf(riddle)]).toEqual(['lock', PADLOCK]);
});

test('clues may share a line, as on a command line', () => {
  expect(cluesOf(parseRiddle(PADLOCK))).toBe(PADLOCK);
});

test.each([
  'CRACK THE CODE',
  'Can you open the lock using these 5 clues?',
  'A numeric lock has a 3 digit key',
  '3-digit code, digits 0-9',
  'Puzzle 12',
  'RIDDLE #101',
  'Only 1% get this right!',
  '10 minutes to solve',
  'Hints:',
  'CODE: _ _ _ _',
  'The 682 lock riddle',
  'The answer is 042.',
  '-----',
  '? ? ?',
  '|---|---|',
])('%j is no row', (title) => {
  const { rows } = parseRiddle(`${title}\n\n682: 1,0\nGood luck`);
  expect(rows).toEqual([{ line: 3, text: '682: 1,0', clue: { guess: [6, 8, 2], correct: 1, misplaced: 0 } }]);
});

test.each([
  ['614: one digit is lucky', 'one digit is lucky'],
  ['614 one digit is correct', 'one digit is correct'],
  ['614 2B', '2B'],
  ['614: 2,1', '2,1'],
  ['In 614 a digit has strayed', 'a digit has strayed'],
  ['614', ''],
  ['6 1 4', ''],
])('the line %j comes back to be filled in', (line, words) => {
  const read = () => parseRiddle(`Title\n682: 1,0\n\n${line}\n206: 0,2`);
  expect(read).toThrow(`\n// Title\n682=1,0\n614=?,?${words && `   // ${words}`}\n206=0,2`);
});

test.each([
  ['6145: 0,1', '4 pegs'],
  ['6l4: nothing is correct', 'is not a digit'],
  ['6l4=0;1', 'is not a digit'],
])('the slip in %j is named', (line, cause) => {
  const read = () => parseRiddle(`Title\n682: 1,0\n\n${line}\n206: 0,2`);
  expect(read).toThrow(/^Line 4, "/);
  expect(read).toThrow(cause);
});

test.each([
  ['1234 1A2B\n5678 0A1B', '4-digits-0123456789'],
  ['RRB=1,0\nWYY=0,1', 'mini'],
  ['Colors: green, blue, red, yellow, brown, orange\nGGBB 1,0\nrryn 0,1', 'classic'],
  ['red white blue green: 1 black 1 white', 'box'],
  ['🔴⚪🔵🟢 ⚫⚪', 'box'],
  ['R G B Y R W O O\nR R N N W O O O', 'classic'],
  ['R_GB=1,1', '4x6-blanks'],
  ['red purple blue green 1,1', '4x7'],
  ['red pink gray blue 1,1', '4-colors-risb'],
  ['AABB 1,0\nBBCC 0,1\nACDE 0,2', '4-letters-abcdef'],
  ['ABCH 1,0', '4-letters-abcdefgh'],
  ['XYZ 1,0\nWXZ 0,1', '3-letters-wxyz'],
])('%j is on %s', (text, key) => {
  expect(parseRiddle(text).inferred.key).toBe(key);
});

test.each(['RGXX 0,1', 'RGXY maybe'])('among colors, the line %j is named', (line) => {
  expect(() => parseRiddle(`RGBY 1,0\n${line}\nYYBB 1,1`)).toThrow('Line 2');
});

test('the inferred board can be adjusted or replaced', () => {
  const symbols = parseSymbols('1-9');
  const riddle = parseRiddle('123=1,1', ({ key }) => parseBoard(key, { symbols, repeats: false }));
  expect([riddle.inferred.key, riddle.rules.key]).toEqual(['lock', '3-digits-123456789-norepeats']);
  expect(() => parseRiddle('682=1,1', () => parseBoard('classic'))).toThrow('Line 1');
});

test.each([
  ['Just a title', 'no rows'],
  ['682 1,0\n'.repeat(1000), 'at most 999 rows'],
  ['x\n'.repeat(2001), 'at most 2,000 lines'],
  ['x'.repeat(100_001), 'at most 100,000 characters'],
])('riddle %# is refused', (text, cause) => {
  expect(() => parseRiddle(text)).toThrow(cause);
});

test('the rows of any board read back on that board', () => {
  fc.assert(
    fc.property(anyRules, fc.integer(), (rules, seed) => {
      const random = seededRandom(seed);
      const [secret, ...guesses] = Array.from({ length: 5 }, () => randomCode(rules, random));
      const clues = guesses.map((guess) => formatClue(rules, { guess, ...score(secret, guess) }));
      const text = `A riddle\n\n${clues.map((clue, at) => `${at + 1}. ${clue}`).join('\n')}`;
      expect(cluesOf(parseRiddle(text, () => rules))).toBe(clues.join(' '));
    }),
    { numRuns: 300 },
  );
});
