import { fits, formatPhrase, parseBoard, parseCode } from '@codebreaker/engine';
import { inWords } from '@codebreaker/messages';
import { describe, expect, test } from 'vitest';
import { casualGame, PLAYERS } from '../casual-players.ts';
import { describeRow } from '../../src/words/commentary.ts';
import { review as reviewAsData } from '../../src/coach/review.ts';
import { expectedGuesses, review } from '../../src/index.ts';
import { HABIT_IDS } from '../../src/words/habit-titles.ts';

/** The first code is the secret. */
function reviewOf(board, codes, options?) {
  const rules = parseBoard(board);
  const [secret, ...guesses] = codes.split(' ').map((code) => parseCode(rules, code));
  return { rules, result: review(rules, secret, guesses, options) };
}

function lessonOf(...game) {
  const { rules, result } = reviewOf(...game);
  const { habit, text } = result.rows.at(-1).lesson;
  return [habit, formatPhrase(rules, text)];
}

test('a color that is out is never what a better guess is said to test', () => {
  expect(lessonOf('classic', 'BYON RRGG BBYY NNOO NBBN', { dodging: true })).toEqual([
    'few-colors',
    'NBBN tests only blue and brown. YBBN tests blue, yellow and brown at once.',
  ]);
});

const EXAMPLES = [
  [
    'other',
    'classic',
    'RGNY NYNR BNYR',
    'BNYY leaves no fewer codes than BNYR does, but they are easier to tell apart.',
  ],
  [
    'small-change',
    'classic',
    'BGGB NRBO ORBO',
    'ORBO is row 1 with only slot 1 changed, so the other slots tell you nothing new. OGBG changes 3 slots.',
  ],
  [
    'early-shuffle',
    'classic',
    'BGGB NRBO ORBO ORBG OGBR',
    'Row 3 found only 2 of the code’s 4 pegs. OGBR is the same pegs in a new order, so it could find no more. YGYR brings in yellow.',
  ],
  [
    'look-alikes',
    'classic',
    'BGGB NRBO ORBO ORBG OGBR OGRB BGYB',
    'The code could be GGRY, RGRY or YGRY, and BGYB gets 1 black key peg and 1 white key peg from each of them. YGGB gets different key pegs from each, so you would know which it is.',
  ],
  ['few-colors', 'classic', 'GBNY GGGG', 'GGGG tests only green. GGBR tests green, blue and red at once.'],
  [
    'few-colors',
    'classic',
    'BYRO GGGG BBBB RRRR YYYY NNNN OOOO',
    'The rows before it showed that OOOO would get 1 black key peg, so it told you nothing. BBRY tests blue, red and yellow at once.',
  ],
  [
    'dropped-finds',
    'classic',
    'RYBB GGBB RRYY',
    'Row 1 found 2 pegs of the code, but not which. RRYY kept none of that row’s pegs to test. GRYY keeps 1.',
  ],
  [
    'overlooked-clue',
    'classic',
    'GNYN GGGY YRGO OOBG',
    'OOBG could not be the code. Row 1 has 2 key pegs. If this were the code, it would have 1, for green. OGBG fits every row.',
  ],
  [
    'missed-certain',
    'classic',
    'GNYN GGGY YRGO OOBG NGNR RGBG',
    'RGBG could not be the code. Row 3 has no black key peg. So blue is not in slot 3, and green is not in slot 4. GNYN was the only code that fit.',
  ],
  [
    'same-slots',
    'classic',
    'NBYN NGGN RGON RYBN',
    'RYBN left slots 1 and 4 as they were in row 2, and so asked the same thing twice. BYNN moves more pegs.',
  ],
  [
    'one-by-one',
    'classic',
    'OBNY RYRN YRRN YRNR YRNO YYNO OBNY',
    'It won, but that took luck. The code could be OGNY, ONNY or OONY, and OBNY gets 3 black key pegs from each of them. OGNN gets different key pegs from each, so you would know which it is. That is worth a guess that cannot win.',
  ],
  [
    'one-by-one',
    'lock',
    '816 966 910 992 316 516',
    'The code could be 116, 416, 716 or 816, and 516 gets 2 black key pegs from each of them. 145 tells more of them apart. That is worth a guess that cannot win.',
  ],
  [
    'repeated-row',
    'classic',
    'YGGY ONBY ONBO ONBO',
    'You had already played ONBO in row 2, so it could only get the same key pegs. GGRR asks something new.',
  ],
  [
    'ruled-out-colors',
    'classic',
    'YGGY ONBY ONBO ONBO ORBY',
    'Row 2 found no peg of the code, so blue and orange were out. ORBY spent 2 slots on them. GRGY spends none.',
  ],
  [
    'no-doubles',
    'classic',
    'OYGO BGON GNRY YOBR',
    'Most of the codes that still fit had a peg twice, and YOBR did not test for that. YOYG plays yellow twice.',
  ],
  [
    'untried-colors',
    'classic',
    'GBBN NBGY NNYB',
    'No row had found more than 3 of the code’s 4 pegs, and you had yet to try red or orange. NNRB brings in red.',
  ],
  [
    'overlooked-clue',
    'lock',
    '608 420 684 854 678',
    '678 could not be the code. Row 1 has 1 key peg. If this were the code, it would have none. 086 fits every row.',
  ],
  [
    'ruled-out-colors',
    'lock',
    '186 508 580 530 585',
    'Row 3 found no peg of the code, so 5 was out. 585 spent 2 slots on it. 124 spends none.',
  ],
  ['few-colors', 'lock', '050 000', '000 tests only 0. 930 tests 0, 3 and 9 at once.'],
  [
    'guess-limit',
    'classic-g5',
    'BGGB NRBO ORBO ORBG OGBR OGRB',
    'OGRB could not be the code. Row 2 has no black key peg. So orange is not in slot 1. This was your last guess, so it had to fit every row, as GYYR does.',
  ],
];

test.each(EXAMPLES)('%s on %s', (habit, board, codes, text) => {
  expect(lessonOf(board, codes)).toEqual([habit, text]);
});

test('every habit has an example', () => {
  expect(EXAMPLES.map(([habit]) => habit)).toEqual(expect.arrayContaining(HABIT_IDS));
});

describe('the reviews of casual players', () => {
  const GAMES = { mini: 10, classic: 3, '3-digits-123456': 3, 'mini-blanks': 3, bulls: 2 };
  const games = Object.entries(GAMES).flatMap(([board, count]) =>
    Object.keys(PLAYERS).flatMap((player, place) =>
      Array.from({ length: count }, (_, game) => {
        const rules = parseBoard(board);
        const { secret, clues, guesses } = casualGame(rules, player, 100 * game + place);
        return { rules, clues, result: review(rules, secret, guesses), data: reviewAsData(rules, secret, guesses) };
      }),
    ),
  );
  const turns = games.flatMap(({ rules, clues, result, data }) =>
    result.rows.map((row, at) => ({
      rules,
      row,
      earlier: clues.slice(0, at),
      ...inWords(describeRow(rules, data, at), 'pins'),
    })),
  );
  const costly = turns.filter(({ row }) => row.loss >= 0.1 && !row.chances);

  test.each(Object.keys(GAMES))('on %s, at least 85% of costly rows get a named habit', (board) => {
    const habits = costly.filter(({ rules }) => rules.key === parseBoard(board).key).map(({ row }) => row.lesson.habit);
    expect(habits.length).toBeGreaterThan(15);
    expect(habits.filter((habit) => habit !== 'other').length / habits.length).toBeGreaterThanOrEqual(0.85);
  });

  test('the guess to try is named, and is as good as it is said to be', () => {
    for (const { rules, row, earlier } of costly) {
      expect(row.lesson.text).toContainEqual(row.lesson.try);
      expect(row.lesson.tryLoss).toBeLessThan(0.1);
      if (!row.exact || row.before > 50) continue;
      const value = (guess) => expectedGuesses(rules, earlier, { guess }).expectedGuesses;
      expect(row.lesson.tryLoss).toBeCloseTo(value(row.lesson.try) - value(undefined), 9);
    }
  });

  test('a contradiction is a fault only where the guess to try has none', () => {
    const overlooked = costly.filter(({ row }) => /overlooked-clue|missed-certain/.test(row.lesson.habit));
    expect(overlooked.length).toBeGreaterThan(20);
    for (const { row, earlier } of overlooked) {
      expect(row.contradicts).not.toEqual([]);
      expect(earlier.every((clue) => fits(row.lesson.try, clue))).toBe(true);
    }
  });

  test('the lead is the habit that cost most, and a trifle gets no lesson', () => {
    for (const { rows, lead, takeaway } of games.map(({ result }) => result)) {
      if (rows.some(({ chances }) => chances)) continue;
      expect(rows.map(({ lesson }) => lesson !== undefined)).toEqual(rows.map(({ loss }) => loss >= 0.1));
      const misses = rows.filter(({ correct, guess }) => correct < guess.length);
      const lossesOf = (id) => misses.filter(({ lesson }) => lesson?.habit === id).map(({ loss }) => loss);
      const most = Math.max(...HABIT_IDS.map((id) => lossesOf(id).reduce((sum, loss) => sum + loss, 0)));
      if (most > 0) {
        expect(lead.loss).toBe(most);
        expect(lead.rows.map((row) => rows[row - 1].loss)).toEqual(lossesOf(lead.habit));
        expect(rows[takeaway - 1].loss).toBe(Math.max(...lossesOf(lead.habit)));
      } else expect(lead?.habit).toBe(lossesOf('other').some((loss) => loss >= 0.5) ? 'other' : undefined);
    }
  });

  test('the words are those of the terminal and of the board', () => {
    for (const { rules, notes, picture } of turns) {
      const text = [...notes, picture?.caption ?? ''].join(' ');
      expect(text).not.toMatch(/key peg|undefined|outcomes|could have won| {2}| [,.:]/);
      if (rules.colors[0].name === '1') expect(text).not.toContain('color');
    }
  });
});

test('a guess is not told to move pegs that every guess that fits must keep', () => {
  expect(lessonOf('classic', 'GOGG BOBY RONG GOOG')[0]).toBe('other');
});

test('a guess that won the game is never the headline', () => {
  const { result } = reviewOf('classic', 'NNNN NNNN');
  expect(result.rows[0]).toMatchObject({ verdict: 'Blunder', lesson: { habit: 'few-colors' } });
  expect([result.lead, result.takeaway]).toEqual([undefined, undefined]);
  expect(reviewOf('classic', 'NNNN GBBB NNNN').result.lead.rows).toEqual([1]);
});

test('a Slip with no habit behind it does not make the headline', () => {
  const { result } = reviewOf('classic', 'ROBN GBRY RRYO NNYR ORBN ROBN');
  expect(result.rows[2]).toMatchObject({ verdict: 'Slip', lesson: { habit: 'other' } });
  expect([result.lead, result.takeaway]).toEqual([undefined, undefined]);
});
