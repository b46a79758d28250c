import { fits, InputError, parseBoard, score } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { BOARDS, boardsUpTo, candidates, check, cluesOf, games } from '../plain.ts';
import { countCandidates, listCandidates } from '../../src/codes/candidates.ts';

const classic = parseBoard('classic');
const largest = parseBoard('7x10');

test('the candidates are the codes that fit, in board order', () => {
  check(games(boardsUpTo(20_000), 0, 4), 100, ({ rules, clues }) => {
    const expected = candidates(rules, clues);
    expect(listCandidates(rules, clues).join(' ')).toBe(expected.join(' '));
    expect(countCandidates(rules, clues)).toBe(expected.length);
    expect(listCandidates(rules, clues, 3)).toEqual(expected.slice(0, 3));
  });
});

test('on any board the secret is among them, and all of them fit', () => {
  check(games(BOARDS, 8, 12), 60, ({ rules, secret, clues }) => {
    const codes = listCandidates(rules, clues);
    expect(codes).toContainEqual(secret);
    expect(codes.every((code) => clues.every((clue) => fits(code, clue)))).toBe(true);
  });
});

test('counts on the largest board are exact', () => {
  expect(countCandidates(largest, [])).toBe(10 ** 7);
  expect(countCandidates(largest, cluesOf(largest, 'GGGGGGG=0,0'))).toBe(9 ** 7);
  expect(countCandidates(largest, cluesOf(largest, 'GGGGGGG=2,0'))).toBe(21 * 9 ** 5);
  expect(countCandidates(largest, cluesOf(largest, 'GBRYNOP=0,7'))).toBe(1854);
});

test('999 clues are no trouble', () => {
  const secret = [3, 4, 5, 6, 7, 8, 9];
  const clues = Array.from({ length: 999 }, (_, row) => {
    const guess = [...row.toString(3).padStart(7, '0')].map(Number);
    return { guess, ...score(secret, guess) };
  });
  expect(countCandidates(largest, clues)).toBe(7 ** 7);
});

test.each(['GGGG=1,0 GGGG=2,0', 'GGGG=0,0 GGGG=1,0', 'GBRY=0,0 NONO=0,0', 'GGGG=0,1'])('no code fits %s', (text) => {
  expect(listCandidates(classic, cluesOf(classic, text))).toEqual([]);
});

test('what is not a clue or a limit is refused', () => {
  const clue = { guess: [0, 1, 2, 3], correct: 1, misplaced: 0 };
  for (const fault of [{ guess: [0, 1, 2] }, { guess: [0, 1, 2, 6] }, { correct: -1 }, { misplaced: 4 }]) {
    expect(() => countCandidates(classic, [{ ...clue, ...fault }])).toThrow(InputError);
  }
  expect(() => listCandidates(classic, [], -1)).toThrow(InputError);
  expect(listCandidates(classic, [], 0)).toEqual([]);
});
