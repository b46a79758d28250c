import { fits, formatPhrase, parseBoard, parseCode } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { casualGame, PLAYERS } from '../casual-players.ts';
import { describeRow } from '../../src/words/commentary.ts';
import { expectedGuesses, review } from '../../src/index.ts';
import { listHabits } from '../../src/words/habit-titles.ts';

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

const EXAMPLES = [
  [
    'other',
    'classic',
    'RGNY NYNR BNYR',
    'No bad habit was behind this guess. BNYY leaves no fewer codes than BNYR does, but the next guess can tell them apart more easily.',
  ],
  [
    'small-change',
    'classic',
    'BGGB NRBO ORBO',
    'ORBO is row 1 with only slot 1 changed. That is easy to read, but the other slots just repeat a question you had asked. Change three slots at once: OGBG costs only 0.06 guesses.',
  ],
  [
    'early-shuffle',
    'classic',
    'BGGB NRBO ORBO ORBG OGBR',
    'Row 3 found only two of the four pegs. OGBR is the same pegs in a new order, so it was bound to earn two key pegs again. Swap in a yellow to look for what is missing: YGYR costs only 0.08 guesses.',
  ],
  [
    'look-alikes',
    'classic',
    'BGGB NRBO ORBO ORBG OGBR OGRB BGYB',
    'Of the nine codes that fit, GGRY, RGRY and YGRY would all give BGYB one black key peg and one white key peg. When few codes are left, list them and test where they differ: YGGB gets different key pegs from each of those, and costs nothing.',
  ],
  [
    'few-colors',
    'classic',
    'GBNY GGGG',
    'GGGG can only show how many greens the code has, and not where they go. Three different colors ask more at once: GGBR costs nothing.',
  ],
  [
    'few-colors',
    'classic',
    'BYRO GGGG BBBB RRRR YYYY NNNN OOOO',
    'OOOO was bound to get one black key peg, as the rows before it showed, so it told you nothing. Mix in blue, red and yellow, which you had found, to learn where they go: BBRY costs nothing.',
  ],
  [
    'dropped-finds',
    'classic',
    'RYBB GGBB RRYY',
    'Row 1 found two of the four pegs, and RRYY followed up none of them. Keep one of that row’s pegs in play while you try others: GRYY costs only 0.02 guesses.',
  ],
  [
    'overlooked-clue',
    'classic',
    'GNYN GGGY YRGO OOBG',
    'OOBG could not be the code. If this were the code, row 1 would have one key peg, for green, but it has two. OGBG fits every row, and costs nothing.',
  ],
  [
    'missed-certain',
    'classic',
    'GNYN GGGY YRGO OOBG NGNR RGBG',
    'RGBG could not be the code. Row 3 has no black key peg, so blue is not in slot 3 and green is not in slot 4. Only GNYN fit every row, so the win was there to take.',
  ],
  [
    'same-slots',
    'classic',
    'NBYN NGGN RGON RYBN',
    'RYBN left slots 1 and 4 as they were in row 2, so there it asked the same question twice. A peg in a new slot tests its place as well: BYNN costs nothing.',
  ],
  [
    'one-by-one',
    'classic',
    'OBNY RYRN YRRN YRNR YRNO YYNO OBNY',
    'It won, but that took luck. Of the seven codes that fit, OGNY, ONNY and OONY would all give OBNY three black key pegs. You could be left trying them one by one. OGNN cannot be the code, but it gets different key pegs from each of those, and costs nothing.',
  ],
  [
    'one-by-one',
    'lock',
    '816 966 910 992 316 516',
    'Of the five codes that fit, 116, 416, 716 and 816 would all give 516 two black key pegs. You could be left trying them one by one. 145 cannot be the code, but it tests several of those at once, and costs nothing.',
  ],
  [
    'repeated-row',
    'classic',
    'YGGY ONBY ONBO ONBO',
    'You had already played ONBO in row 2, so it could only get the same key pegs again. Make every row a new question: GGRR costs nothing.',
  ],
  [
    'ruled-out-colors',
    'classic',
    'YGGY ONBY ONBO ONBO ORBY',
    'Row 2 earned no key pegs, so blue and orange were out. ORBY spent two slots on them all the same. Give every slot to a color that could still be in: GRGY costs only 0.07 guesses.',
  ],
  [
    'no-doubles',
    'classic',
    'OYGO BGON GNRY YOBR',
    'Most of the codes that still fit had a color twice, and YOBR did not test for that. Try a pair of yellows: YOYG costs nothing.',
  ],
  [
    'untried-colors',
    'classic',
    'GBBN NBGY NNYB',
    'Your best row had found only three of the four pegs, and you had yet to try red or orange. NNYB brought in no new colors. Make room for red: NNRB costs only 0.02 guesses.',
  ],
  [
    'overlooked-clue',
    'lock',
    '608 420 684 854 678',
    '678 could not be the code. If this were the code, row 1 would have no key pegs, but it has one. 086 fits every row, and costs nothing.',
  ],
  [
    'ruled-out-colors',
    'lock',
    '186 508 580 530 585',
    'Row 3 earned no key pegs, so the 5 was out. 585 spent two slots on it all the same. Give every slot to a digit that could still be in: 124 costs nothing.',
  ],
  [
    'few-colors',
    'lock',
    '050 000',
    '000 can only show how many 0s the code has, and not where they go. Three different digits ask more at once: 930 costs next to nothing.',
  ],
  [
    'guess-limit',
    'classic-g5',
    'BGGB NRBO ORBO ORBG OGBR OGRB',
    'This was your last guess, so it had to be a code that fit every row, such as GYYR. OGRB could not be the code. Row 2 has no black key peg, so orange is not in slot 1.',
  ],
];

test.each(EXAMPLES)('%s on %s', (habit, board, codes, text) => {
  expect(lessonOf(board, codes)).toEqual([habit, text]);
});

test('every habit has an example', () => {
  expect(EXAMPLES.map(([habit]) => habit)).toEqual(expect.arrayContaining(listHabits().map(({ id }) => id)));
});

describe('the reviews of casual players', () => {
  const GAMES = { mini: 10, classic: 3, '3-digits-123456': 3, 'mini-blanks': 3, bulls: 2 };
  const games = Object.entries(GAMES).flatMap(([board, count]) =>
    Object.keys(PLAYERS).flatMap((player, place) =>
      Array.from({ length: count }, (_, game) => {
        const rules = parseBoard(board);
        const { secret, clues, guesses } = casualGame(rules, player, 100 * game + place);
        return { rules, clues, result: review(rules, secret, guesses, { vocabulary: 'pins' }) };
      }),
    ),
  );
  const turns = games.flatMap(({ rules, clues, result }) =>
    result.rows.map((row, at) => ({
      rules,
      row,
      earlier: clues.slice(0, at),
      ...describeRow(result, at, { vocabulary: 'pins' }),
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
      const most = Math.max(...listHabits().map(({ id }) => lossesOf(id).reduce((sum, loss) => sum + loss, 0)));
      if (most > 0) {
        expect(lead.loss).toBe(most);
        expect(lead.rows.map((row) => rows[row - 1].loss)).toEqual(lossesOf(lead.habit));
        expect(rows[takeaway - 1].loss).toBe(Math.max(...lossesOf(lead.habit)));
      } else expect(lead?.habit).toBe(lossesOf('other').some((loss) => loss >= 0.5) ? 'other' : undefined);
    }
  });

  test('the words are those of the terminal and of the board', () => {
    for (const { rules, notes, picture } of turns) {
      const text = formatPhrase(rules, notes.flat()) + (picture?.caption ?? '');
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
