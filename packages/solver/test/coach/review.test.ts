import { fits, formatPhrase, parseBoard, parseCode, score } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { BOARDS, boardsUpTo, candidates, check, cluesOf, exhaustive, games } from '../plain.ts';
import { advise } from '../../src/index.ts';
import { countCandidates } from '../../src/codes/candidates.ts';
import { partition } from '../../src/codes/partition.ts';
import { expectedGuesses } from '../../src/search/strategy.ts';
import { review } from '../../src/index.ts';

const classic = parseBoard('classic');

function reviewOf(board, secret, guesses) {
  const rules = parseBoard(board);
  const read = (code) => parseCode(rules, code);
  return review(rules, read(secret), guesses.split(' ').filter(Boolean).map(read));
}

/** A random game, up to its win if it has one. */
function reviewGame({ rules, secret, clues: all }) {
  const clues = all.slice(0, all.findIndex(({ correct }) => correct === rules.pegs) + 1 || all.length);
  const guesses = clues.map(({ guess }) => guess);
  return { clues, ...review(rules, secret, guesses) };
}

const column = (rows, key) => rows.map((row) => row[key]);

test('a won game on classic', () => {
  const { rows, ...sums } = reviewOf('classic', 'ROGG', 'NRGO NBRG NYOR RGRO ROGG');
  expect(column(rows, 'after')).toEqual([132, 24, 6, 1, 1]);
  expect(column(rows, 'loss')).toEqual([48 / 1296, 10 / 132, 1 / 24, 1 / 6, 0]);
  expect(column(rows, 'verdict')).toEqual(['Good', 'Good', 'Good', 'Slip', 'Best']);
  expect(rows.map(({ codes }) => codes?.length)).toEqual([undefined, undefined, undefined, 6, 1]);
  expect(sums).toMatchObject({ par: 5625 / 1296, toGo: 0, exact: true, certainAfter: 4, takeaway: 4 });
  expect(formatPhrase(classic, rows[3].why)).toBe(
    'There are 6 possible codes. The key pegs for GORO will show which one it is. After RGRO, you might still have 2 to choose from.',
  );
});

test('the lead is the habit that cost most in all, though another row cost more than any of its rows', () => {
  const { rows, lead, takeaway } = reviewOf('classic', 'RORB', 'GGGG BBBB RRRR BRRY RBRN BORR RORB');
  const [first, second, third, , , sixth] = column(rows, 'loss');
  expect(lead).toEqual({ habit: 'few-colors', rows: [1, 2, 3], loss: first + second + third });
  expect([takeaway, sixth]).toEqual([3, 1]);
});

test('each row has its own split, beside that of the guess that it is told of', () => {
  const { rows } = reviewOf('classic', 'RORB', 'GGGG GGGG BRNN GGBR');
  const earlier = (at) => rows.slice(0, at);
  for (const [at, { guess, best, verdict, lesson, splits }] of rows.entries()) {
    const guesses = verdict === 'Best' ? [guess] : [guess, lesson?.try ?? best];
    const largestFirst = (code) => partition(classic, earlier(at), code).sort((a, b) => b.size - a.size);
    expect(splits).toMatchObject(guesses.map((code) => ({ guess: code, parts: largestFirst(code) })));
  }
});

test('loss and luck are what exhaustive search gives', () => {
  check(games(boardsUpTo(30), 0, 6), 100, (game) => {
    const { rules } = game;
    const plain = exhaustive(rules);
    const { clues, rows } = reviewGame(game);
    for (const [at, row] of rows.entries()) {
      const [before, after] = [at, at + 1].map((count) => candidates(rules, clues.slice(0, count)));
      const q = plain.after(before, row.guess) / before.length;
      const next = row.correct === rules.pegs ? 0 : plain.least(after) / after.length;
      expect(row.loss).toBeCloseTo(q - plain.least(before) / before.length, 9);
      expect(row.luck).toBeCloseTo(q - 1 - next, 9);
      expect(plain.after(before, row.best)).toBe(plain.least(before));
      expect(row.codes).toEqual(before.length <= 8 ? before : undefined);
      expect(row.exact).toBe(true);
    }
  });
});

test('on any board the sum adds up, and each row is true to the game', () => {
  check(games(BOARDS, 0, 9), 30, (game) => {
    const { clues, par, loss, luck, toGo, rows } = reviewGame(game);
    expect(par + loss - luck).toBeCloseTo(rows.length + toGo, 9);
    for (const [at, row] of rows.entries()) {
      const earlier = clues.slice(0, at);
      expect(row).toMatchObject({ ...clues[at], before: countCandidates(game.rules, earlier) });
      expect(row.contradicts).toEqual(earlier.flatMap((clue, place) => (fits(row.guess, clue) ? [] : [place + 1])));
      expect(row.loss).toBeGreaterThanOrEqual(0);
      expect(row.why?.find(Array.isArray)).toEqual(row.loss > 0 ? row.best : undefined);
    }
  });
});

test('a loss right at a threshold gets the harsher verdict', () => {
  expect(reviewOf('super', 'BRGYN', 'GBRYN GBYNR').rows[1]).toMatchObject({ loss: 0.1, verdict: 'Slip' });
  expect(reviewOf('2x3', 'GB', 'GG RR GR').rows[2]).toMatchObject({ loss: 0.5, verdict: 'Blunder' });
});

test('a game without guesses has everything still to go', () => {
  expect(reviewOf('mini', 'RGB', '')).toEqual({ par: 3.608, loss: 0, luck: 0, toGo: 3.608, exact: true, rows: [] });
});

test('the code is not called certain by the row that wins', () => {
  expect(reviewOf('mini', 'RGB', 'RGB')).not.toHaveProperty('certainAfter');
});

test('a guess that repeats a row costs a whole guess', () => {
  const { rows, exact } = reviewOf('classic', 'ROGG', 'GGGG GGGG');
  expect(rows[1]).toMatchObject({ before: 150, after: 150, loss: 1, luck: 0, verdict: 'Blunder', contradicts: [1] });
  expect(rows[1].lesson.habit).toBe('repeated-row');
  expect(exact).toBe(true);
});

test('999 rows on the largest board', () => {
  const guesses = Array.from({ length: 999 }, (_, row) => [...row.toString(3).padStart(7, '0')].map(Number));
  const { par, loss, luck, toGo, rows } = review(parseBoard('7x10'), [3, 4, 5, 6, 7, 8, 9], guesses);
  expect(rows.at(-1)).toMatchObject({ after: 7 ** 7, loss: 1 });
  expect(par + loss - luck).toBeCloseTo(999 + toGo, 9);
});

test('estimates are labeled, repeat, and tell good openings from poor ones', () => {
  const openingOn = (board, secret, guess) => reviewOf(board, secret, guess).rows[0];
  expect(reviewOf('super', 'WPONY', 'GGBRY BONPP')).toEqual(reviewOf('super', 'WPONY', 'GGBRY BONPP'));
  expect(openingOn('super', 'WPONY', 'OYBYW')).toMatchObject({ verdict: 'Best', exact: false });
  // This is how the best known strategy opens.
  expect(openingOn('super', 'WPONY', 'GGBBR').verdict).toBe('Best');
  expect(openingOn('super', 'WPONY', 'GBRYN').verdict).toBe('Good');
  expect(openingOn('super', 'WPONY', 'GGGGG').loss).toBeGreaterThan(0.4);
  expect(openingOn('7x10', 'WPONYKK', 'GBRYNGB').verdict).toBe('Good');
  expect(openingOn('7x10', 'WPONYKK', 'GGGGGGG').verdict).toBe('Blunder');
  expect(openingOn('bulls', '9731', '5086').verdict).toBe('Best');
});

test('perfect play on super is one figure, and no worse than the total of the deep strategy', () => {
  const openings = ['', 'GGGGG', 'GGBBR', 'GGBRY', 'OYBYW', 'WWPPN', 'NPRPN', 'GBRYN'];
  const pars = new Set(openings.map((opening) => reviewOf('super', 'WPONY', opening).par));
  expect([...pars]).toEqual([expect.closeTo(178564 / 8 ** 5, 1)]);
  expect(Math.max(...pars)).toBeLessThanOrEqual(178564 / 8 ** 5);
});

test('advice is no Slip even where a review proves what it could only estimate', () => {
  const rules = parseBoard('6x10-norepeats');
  const secret = parseCode(rules, 'GNYPKW');
  const clues = cluesOf(rules, 'YPBKRC=0,3 GPRKNW=2,3 CKBYGP=0,4');
  const { best, exact } = advise(rules, clues);
  const proved = (guess) => expectedGuesses(rules, clues, { guess }).expectedGuesses;
  expect(exact).toBe(false);
  expect(proved(best) - proved(undefined)).toBeGreaterThanOrEqual(0.1);
  const { rows } = review(rules, secret, [...clues.map(({ guess }) => guess), best]);
  expect(rows.at(-1)).toMatchObject({ verdict: 'Best', exact: false });
});

test('following advice earns no Slip, whatever the board and its limit', () => {
  const boards = ['super', 'bulls', '6x6', 'lock', 'super-g5', 'bulls-g5', 'classic-g4', 'mini-g3'];
  check(
    games(
      boards.map((key) => parseBoard(key)),
      1,
      2,
    ),
    16,
    ({ rules, secret, clues }) => {
      const played = [...clues];
      while (played.length < rules.limit && played.every(({ correct }) => correct < rules.pegs)) {
        const { best } = advise(rules, played);
        played.push({ guess: best, ...score(secret, best) });
      }
      const { rows } = reviewGame({ rules, secret, clues: played });
      for (const row of rows.slice(clues.length)) expect(row.verdict).toMatch(/Best|Good/);
    },
  );
});

test('a guess after the win is refused', () => {
  expect(() => reviewOf('mini', 'RGB', 'RRR RGB RRR')).toSay('review.afterWin', { row: 2 });
});
