import { expect, test } from 'vitest';
import { played } from '../games.ts';
import { habitTrends } from '../../src/results/habit-trends.ts';
import { statsOf } from '../../src/results/stats.ts';

const won = played('mini', 'RGB', 'RGB');

/** A game for each word, whose letters are its habits. */
const historyOf = (text) => text.split(' ').map((word) => ({ game: won, loss: 1, habits: [...word.replace('-', '')] }));

test('the commonest habit comes first, and five games are too few for a trend', () => {
  expect(habitTrends(historyOf('a ab b b -'))).toEqual([
    { habit: 'b', games: 3, of: 5 },
    { habit: 'a', games: 2, of: 5 },
  ]);
});

test.each([
  ['a a a a - -', { span: 3, earlier: 3, recent: 1, trend: 'fading' }],
  ['a a a a a -', { span: 3, earlier: 3, recent: 2, trend: 'steady' }],
  ['a - - - - -', { span: 3, earlier: 1, recent: 0, trend: 'steady' }],
  ['a - - - a - a', { span: 3, earlier: 0, recent: 2, trend: 'growing' }],
  [`a a${' -'.repeat(30)}`, { span: 10, earlier: 0, recent: 0, trend: 'fading' }],
])('%s', (games, lately) => {
  expect(habitTrends(historyOf(games))[0].lately).toEqual(lately);
});

test('hinted games, given-up games and replays are in neither trend', () => {
  const begun = played('mini', 'RGB', 'RRR');
  const games = [begun.withHint().guess([0, 4, 1]), begun.giveUp(), played('mini', 'RGB', 'RGB', { origin: 'replay' })];
  const history = [...games.map((game) => ({ game, loss: 2, habits: ['b'] })), ...historyOf('a')];
  expect(habitTrends(history)).toEqual([{ habit: 'a', games: 1, of: 1 }]);
  expect(statsOf(history).losses).toEqual([1]);
});

test('a game reviewed before there were habits does not count as free of them', () => {
  expect(habitTrends([{ game: won, loss: 1 }, ...historyOf('a')])).toEqual([{ habit: 'a', games: 1, of: 1 }]);
});
