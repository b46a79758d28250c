import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatClue, InputError, parseBoard, parseRiddle, randomCode, score, seededRandom } from '../../src/index.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five'];
const pins =
  (placed, misplaced, hole, gap = '') =>
  (c, m, pegs) =>
    [...Array(c).fill(placed), ...Array(m).fill(misplaced), ...Array(hole ? pegs - c - m : 0).fill(hole)].join(gap) ||
    'none';
const digits = (count) => `${NUMBERS[count]} ${count === 1 ? 'digit is' : 'digits are'}`;

/** Each is a way to write feedback, and the line that it needs above it, if any. */
const NOTATIONS = [
  [(c, m) => `${c},${m}`],
  [(c, m) => `${c} ${m}`],
  [(c, m) => `(${c}, ${m})`],
  [(c, m) => `${c}A${m}B`],
  [(c, m) => `${c ? `${c}A` : ''}${m || !c ? `${m}B` : ''}`],
  [(c, m) => `${c ? `${c}B` : ''}${m || !c ? `${m}C` : ''}`],
  [(c, m) => `${m}w ${c}b`],
  [(c, m) => `+${c} -${m}`],
  [(c, m) => `${c} bulls, ${m} cows`],
  [(c, m) => `White: ${m} Black: ${c}`],
  [(c, m) => `${c} correct, ${m} misplaced`],
  [(c, m) => `${c + m} correct, ${c} in place`],
  [(c, m) => (c && m ? `${c + m} right but ${m} in the wrong place` : `${c} exact, ${m} near`)],
  [
    (c, m) =>
      c + m ? `${digits(c + m)} right, and ${c ? NUMBERS[c] : 'none'} of them in place` : 'Nothing is correct',
  ],
  [pins('R', 'W', 'O', ' ')],
  [pins('B', 'W', '')],
  [pins('+', '-', '')],
  [pins('●', '○', '·')],
  [pins('⚫', '⚪', '')],
  [pins('🟩', '🟨', '⬛'), 'Green = right place, yellow = wrong place, black = not in the code'],
  [pins('Fermi', 'Pico', 'Bagel', ' ')],
  [pins('black', 'white', 'none', ' ')],
  [pins('⚪', '⚫', ''), '⚪ = right place, ⚫ = wrong place'],
  [pins('*', '+', ''), 'Key: star for an exact digit, plus for a stray one.'],
  [(c, m) => `${m} bulls ${c} cows`, 'A cow is in the right place, and a bull is in the wrong place.'],
  [(c, m) => `${m}A${c}B`, 'A = wrong position, B = right position'],
  [(c, m) => `${m} | ${c}`, 'Guess | Cows | Bulls'],
  [(c, m) => `${c}\t${c + m}`, 'Try\tIn place\tFound in all'],
  [(c, m) => `${m},${c}`, 'guess,misplaced,correct'],
];

const GUESSES = [
  (pegs) => pegs.map(({ letter }) => letter).join(''),
  (pegs) => pegs.map(({ letter }) => letter.toLowerCase()).join(''),
  (pegs) => pegs.map(({ letter }) => letter).join(' '),
  (pegs) => pegs.map(({ letter }) => letter).join('-'),
  (pegs) => `[${pegs.map(({ letter }) => letter).join(', ')}]`,
  (pegs) => pegs.map(({ name }) => name).join(' '),
  (pegs) => pegs.map(({ emoji, letter }) => emoji ?? `${letter}\ufe0f\u20e3`).join(''),
];

const LEADS = [
  () => '',
  () => '- ',
  () => '>>',
  (n) => `${n}. `,
  (n) => `(${n}) `,
  (n) => `${n}  `,
  (n) => `${'ABCDEF'[n - 1]}) `,
  (n) => `Guess #${n}: `,
  (n) => `**Hint ${n}:** `,
  (n) => `[12:0${n}] Ada: `,
];

const LAYOUTS = [
  ...[' ', ': ', '=', ' - ', ' → ', '\t', '   ', ' Result: '].map(
    (joint) => (guess, feedback) => guess + joint + feedback,
  ),
  (guess, feedback) => `│ ${guess} │ ${feedback} │`,
  (guess, feedback) => `${guess}「${feedback}」`,
  (guess, feedback) => `${guess}\n${feedback}`,
  (guess, feedback) => `${guess}\nFeedback: ${feedback}\n`,
  (guess, feedback) => `${feedback}\n${guess}`,
  (guess, feedback) => `${feedback} : ${guess}`,
];

const FIRST_BACKWARD = LAYOUTS.length - 2;

const REMARKS = [
  '',
  'CRACK THE CODE',
  'Puzzle 12',
  'Can you open it in 5 minutes?',
  '=====',
  'Good luck!',
  'Only 1% can',
];
const CONDITIONS = [
  'Its digits add up to 15.',
  'The first is bigger than the last',
  'It is not a palindrome',
  'There are no nines',
];

const anyRiddle = fc
  .record({
    board: fc.constantFrom('lock', 'bulls', '5-digits-0123456789', 'classic', 'box', 'mini'),
    seed: fc.integer(),
    count: fc.integer({ min: 1, max: 6 }),
    notation: fc.nat(NOTATIONS.length - 1),
    guess: fc.nat(GUESSES.length - 1),
    lead: fc.nat(LEADS.length - 1),
    layout: fc.nat(LAYOUTS.length - 1),
    title: fc.constantFrom(...REMARKS),
    closing: fc.constantFrom(...REMARKS),
  })
  // Pins in the colors of the pegs, with the pins first, are the same text as a guess and then its pins.
  .filter(
    ({ board, notation, layout }) =>
      !(layout >= FIRST_BACKWARD && !/lock|bulls|digits/.test(board) && !/\d/.test(NOTATIONS[notation][0](1, 1, 3))),
  )
  .map(({ board, seed, count, notation, guess, lead, layout, title, closing }) => {
    const rules = parseBoard(board);
    const random = seededRandom(seed);
    const [secret, ...codes] = Array.from({ length: count + 1 }, () => randomCode(rules, random));
    const clues = codes.map((code) => ({ guess: code, ...score(secret, code) }));
    const [write, legend = ''] = NOTATIONS[notation];
    const rows = clues.map(({ guess: code, correct, misplaced }, at) =>
      LAYOUTS[layout](
        LEADS[lead](at + 1) + GUESSES[guess](code.map((peg) => rules.colors[peg])),
        write(correct, misplaced, rules.pegs),
      ),
    );
    return { text: [title, legend, ...rows, closing].join('\n'), clues: clues.map((clue) => formatClue(rules, clue)) };
  });

/** The rows, or nothing if the riddle is refused. */
function cluesIn(text) {
  try {
    const { rules, rows } = parseRiddle(text);
    return rows.map(({ clue }) => formatClue(rules, clue));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

test('rows in any notation and layout come back the same or are refused, and most come back', () => {
  const runs = 2000;
  let read = 0;
  fc.assert(
    fc.property(anyRiddle, ({ text, clues }) => {
      const found = cluesIn(text);
      if (found) read++;
      expect(found ?? clues).toEqual(clues);
    }),
    { numRuns: runs },
  );
  expect(read / runs).toBeGreaterThan(0.95);
});

test('a remark before or after the rows changes nothing, and is listed', () => {
  fc.assert(
    fc.property(anyRiddle, fc.constantFrom(...CONDITIONS), fc.boolean(), ({ text }, condition, isFirst) => {
      fc.pre(cluesIn(text) !== undefined);
      const longer = isFirst ? `${condition}\n${text}` : `${text}\n${condition}`;
      expect(cluesIn(longer)).toEqual(cluesIn(text));
      expect(parseRiddle(longer).skipped.map((line) => line.text)).toContain(condition);
    }),
    { numRuns: 300 },
  );
});
