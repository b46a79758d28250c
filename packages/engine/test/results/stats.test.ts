import { expect, test } from 'vitest';
import { played } from '../games.ts';
import { groupByBoard, histogramRows, lossTrend, statsOf } from '../../src/results/stats.ts';

const win = (guesses, loss) => ({ game: played('mini', 'RGB', 'WWW '.repeat(guesses - 1) + 'RGB'), loss });

test('giving up is played and not won, and games without a review have no loss', () => {
  expect(statsOf([win(3, 0.5), win(1), { game: played('mini', 'RGB').giveUp() }, win(3, 0)])).toEqual({
    played: 4,
    replays: 0,
    won: 3,
    meanGuesses: 7 / 3,
    histogram: [1, 0, 2],
    winStreak: { current: 1, best: 2 },
    losses: [0.5, 0],
  });
});

test('a replay is played, and in no other figure', () => {
  const replay = played('mini', 'RGB', '', { origin: 'replay' });
  const replays = [{ game: replay.giveUp() }, { game: replay.guess([0, 4, 1]), loss: 2 }];
  expect(statsOf([win(3, 1), ...replays, win(2)])).toEqual({ ...statsOf([win(3, 1), win(2)]), played: 4, replays: 2 });
});

test('with no wins there is no mean', () => {
  expect(statsOf([]).meanGuesses).toBeNull();
});

test('boards come most played first', () => {
  expect([...groupByBoard([{ game: played('4x6', 'GGGG', 'GGGG') }, win(1), win(2)]).keys()]).toEqual([
    'mini',
    'classic',
  ]);
});

test('a trend covers every game once', () => {
  expect(lossTrend([1, 2, 3, 4, 6], 2)).toEqual([
    { from: 1, to: 3, meanLoss: 2 },
    { from: 4, to: 5, meanLoss: 5 },
  ]);
  expect(lossTrend([], 8)).toEqual([]);
});

test('a marathon adds one bar', () => {
  expect(histogramRows([...Array(499).fill(0), 1]).slice(11)).toEqual([
    { guesses: 12, count: 0 },
    { guesses: 500, count: 1 },
  ]);
});
