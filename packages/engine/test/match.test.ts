import { expect, test } from 'vitest';
import { createMatch } from '../src/match.ts';
import { parseBoard } from '../src/rules.ts';

const [SECRET, MISS] = [
  [0, 1, 2, 3],
  [0, 0, 0, 0],
];
const newMatch = ({ board = 'classic', names = ['Ada', 'Grace'], length = 2 } = {}) =>
  createMatch({
    id: 'a',
    rules: parseBoard(board),
    players: names.map((name) => ({ name })),
    length,
    startedAt: '2026-12-25T12:00:00.000Z',
  });
const missing = (match, times) =>
  Array.from({ length: times }).reduce((next) => next.guess(MISS), match.makeCode(SECRET));
const breaking = (match, guesses) => missing(match, guesses - 1).guess(SECRET);

test('players take turns, and the maker scores a point for each guess', () => {
  const start = newMatch();
  expect(start).toMatchObject({ awaits: 'code', turn: 0 });
  expect(missing(start, 2)).toMatchObject({ awaits: 'guess', turn: 1, score: [0, 0] });
  expect(missing(start, 2).games[0].game.secret).toBeUndefined();
  const half = breaking(start, 3);
  expect(half).toMatchObject({ awaits: 'code', turn: 1, score: [3, 0], winner: undefined });
  expect(breaking(half, 5)).toMatchObject({ awaits: 'nothing', score: [3, 5], winner: 1 });
  expect(breaking(half, 2).winner).toBe(0);
  expect(breaking(half, 3)).toMatchObject({ awaits: 'nothing', winner: undefined });
});

test.each([
  ['classic', 10],
  ['4x6-g12', 12],
  ['4x6-g3', 3],
])('on %s an unbroken code scores one more than %i, given up or not', (board, limit) => {
  const match = newMatch({ board });
  expect(breaking(match, limit).score).toEqual([limit, 0]);
  expect(missing(match, limit).score).toEqual([limit + 1, 0]);
  expect(missing(match, 1).giveUp().score).toEqual([limit + 1, 0]);
});

test('a move out of turn is refused', () => {
  expect(() => newMatch().guess(MISS)).toSay('input.outOfTurn');
  expect(() => missing(newMatch(), 1).makeCode(SECRET)).toSay('input.outOfTurn');
  expect(() => breaking(breaking(newMatch(), 1), 1).makeCode(SECRET)).toThrow('No move can follow');
});

test.each([
  [{ length: 3 }, 'even number'],
  [{ length: 0 }, 'even number'],
  [{ length: 22 }, 'even number'],
  [{ length: 6, board: '4x6-g998' }, 'fewer games'],
  [{ names: ['Ada', 'ADA'] }, 'Both players'],
  [{ names: ['Ada', ' '] }, 'needs a name'],
  [{ names: ['Ada', 'a\u001b[2J'] }, 'control characters'],
])('%j is refused', (setup, cause) => expect(() => newMatch(setup)).toThrow(cause));
