import { textOf } from '@codebreaker/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyPair } from '../arbitraries.ts';
import { describeFeedback } from '../../src/feedback.ts';
import { formatClue, formatCode, parseBoard, parseClue, parseCode, parseFeedback, score } from '../../src/index.ts';
import { parseRow } from '../../src/notation/clue.ts';

const [mini, classic, lock] = ['mini', 'classic', 'lock'].map((name) => parseBoard(name));
const counts = (rules, text) => Object.values(parseFeedback(rules, text)).join();

test.each([
  ...['1A2B', '2b1a', '1 A, 2 B', 'A1B2', '1B2W', '2w 1b', '1B-2W', 'B:1 W:2', 'b=1, w=2', '1R2W', '1B2C', '1x2o'],
  ...['BWW', 'BWW-', 'wbw', 'B W W O', 'BWW.', 'BWW_', 'KWW', 'BCC', 'xoo', 'OXO-', '+--', '- + -', '+−−', '+--.'],
  ...[
    '+1 -2',
    '-2+1',
    '1+ 2-',
    '+1/-2',
    '●○○',
    '○ ● ○ ·',
    '⚫⚪\ufe0f⚪➖',
    '1● 2○',
    '1-2',
    '1:2',
    '[1, 2]',
    '１Ａ２Ｂ',
  ],
  ...[
    '1 bull 2 cows',
    '2 Cows and 1 Bull.',
    '1bull2cows',
    'one black, two whites',
    '1 black 2 white',
    'Bulls: 1, Cows: 2',
  ],
  ...[
    '1 red peg, 2 white pegs',
    'black white white',
    '1 exact 2 near',
    '1 correct, 2 misplaced',
    '2 misplaced 1 right',
  ],
  ...['1 well placed, 2 misplaced', '1 right place 2 wrong place', 'a bull and two cows', 'fermi pico pico'],
])('%j is 1 correct and 2 misplaced', (text) => {
  expect(counts(classic, text)).toBe('1,2');
});

test.each([
  ['One number is correct and well placed', '1,0'],
  ['one digit is right and in its place.', '1,0'],
  ['Exactly one correct digit, in the correct position', '1,0'],
  ['One is in the right spot and the others are wrong', '1,0'],
  ['1 number is correct and well-placed, the other two are not in the code', '1,0'],
  ['One number is correct but wrongly placed', '0,1'],
  ["One digit is right, but it's not in the right place", '0,1'],
  ['one number correct but wrong place', '0,1'],
  ['two digits are right but in the wrong place', '0,2'],
  ['Two digits are right, but both are in the wrong places', '0,2'],
  ['Two numbers are correct but neither is well placed', '0,2'],
  ['Two numbers are correct, one well placed', '1,1'],
  ['Two digits are right but only one is in the right position', '1,1'],
  ['Two are correct: one is well placed and the other is misplaced', '1,1'],
  ['Two digits are right, and one of them is in the wrong place', '1,1'],
  ['One digit is correct and another is misplaced', '1,1'],
  ['All digits are right but all are in the wrong place', '0,3'],
  ['Three numbers are right but all three are misplaced', '0,3'],
  ['nothing is correct', '0,0'],
  ['All digits are wrong', '0,0'],
  ['None of the numbers are correct!', '0,0'],
  ['None of the three digits is right', '0,0'],
  ['1S1B', '1,1'],
  ['Fermi Fermi Bagel', '2,0'],
  ['white none', '0,1'],
  ['2 right but 1 in the wrong place', '1,1'],
  ['2 correct (1 misplaced)', '1,1'],
  ['no pins', '0,0'],
  ['none', '0,0'],
  ['0A0B', '0,0'],
  ['0B', '0,0'],
  ['...', '0,0'],
  ['2A', '2,0'],
  ['BB', '2,0'],
  ['xx', '2,0'],
  ['-2', '0,2'],
  ['○○', '0,2'],
  ['2 cows', '0,2'],
])('%j on three pegs is %s', (text, expected) => {
  expect(counts(lock, text)).toBe(expected);
});

test.each([
  ['oo', '0,0'],
  ['W--', '0,1'],
  ['+oo', '0,0'],
  ['0W', '0,1'],
  ['R-W', '1,1'],
])('%j keeps the meaning that it had when R, W and O were the only pins', (text, expected) => {
  expect(counts(classic, text)).toBe(expected);
});

test.each([
  ['2B', '2,0', '0,2'],
  ['2c', '0,2', '2,0'],
  ['--', '0,0', '0,2'],
  ['0R 0W', '1,1', '0,0'],
  ['-', '0,0', '0,1'],
  ['One digit is correct', '1,0', '0,1'],
  ['Two digits are correct, one is in the wrong place', '2,1', '1,1'],
])('%j is refused as either %s or %s', (text, one, other) => {
  expect(() => parseFeedback(classic, text)).toThrow(new RegExp(`could mean ${one} \\(.*\\) or ${other} \\(`));
});

test.each([
  'at least one digit is in the right place',
  'not all digits are wrong',
  'no digit is in the right place',
  'the first digit is right and well placed',
  'one is well placed and misplaced',
  'one is right and two are well placed',
  '1B2B',
  '1B2K',
  '🔴⚫',
  'red black',
  '.',
  ',',
  '1 red 2 black',
  '1 correct, 2 present',
  'x●W',
  '12 bulls',
  '',
])('%j is not guessed at', (text) => {
  expect(() => parseFeedback(classic, text)).toThrow('is not feedback');
});

test.each([
  ...['682=1,1', '682: 1,1', '682 -> 1A1B', '682=>+-', '682 → BW', '682 1,1', '6 8 2 1 1', '6-8-2\t+1 -1', '682 - 1,1'],
  ...['682 -+', '682 B:1 W:1', '682: B=1 W=1', '682– 1 bull, 1 cow', '682-one bull one cow', '[6, 8, 2] (1, 1)'],
])('%j is one clue', (text) => {
  expect(formatClue(lock, parseClue(lock, text))).toBe('682=1,1');
});

test.each([
  [mini, 'RGB', 'such as RBW=1,0'],
  [mini, 'RGX 1,0', '"X" in "RGX" is not a color'],
  [mini, 'R G B W: W', '4 pegs, and a code has 3'],
  [lock, '6821 1,0', '4 pegs, and a code has 3'],
  [lock, '682 --', 'could mean'],
  [lock, '682 - +', 'could mean'],
  [lock, '682 maybe', '"maybe" is not feedback'],
])('clue %# is refused with its cause', (rules, text, cause) => {
  expect(() => parseClue(rules, text)).toThrow(cause);
});

test('a row is feedback for the known guess, or a whole clue', () => {
  const read = (text) => formatClue(mini, parseRow(mini, text, parseCode(mini, 'YYG')));
  expect(['R W', 'b=1 w=1', 'RWW=RW', 'RWW: 1,1', 'red white white 1A1B'].map(read)).toEqual([
    ...Array(2).fill('YYG=1,1'),
    ...Array(3).fill('RWW=1,1'),
  ]);
  expect(() => read('R W W O')).toThrow('4 pins');
  expect(() => read('maybe so')).toThrow('is not feedback');
});

test('every clue reads back on every board, in every notation', () => {
  const notations = [
    (c, m) => `${c}A${m}B`,
    (c, m) => `${m}w ${c}b`,
    (c, m) => `+${c} -${m}`,
    (c, m) => `${c} bulls ${m} cows`,
    (c, m) => '●'.repeat(c) + '○'.repeat(m) || 'none',
    (correct, misplaced) => textOf(describeFeedback({ correct, misplaced })),
  ];
  const joints = fc.constantFrom('=', ':', ' ', ' -> ', '→', ' = ');
  fc.assert(
    fc.property(anyPair, fc.constantFrom(...notations), joints, ({ rules, secret, guess }, write, joint) => {
      const feedback = score(secret, guess);
      const text = formatCode(rules, guess) + joint + write(feedback.correct, feedback.misplaced);
      expect(parseClue(rules, text)).toEqual({ guess, ...feedback });
    }),
    { numRuns: 1000 },
  );
});

test('a sentence with a typo is refused at the typo, however far along it is', () => {
  const text = 'two numbers are correct but in the wrnog place';
  expect(() => parseFeedback(parseBoard('lock'), text)).toThrow('at "in the wrnog place"');
});
