import { fits, formatPhrase, parseBoard, score } from '@codebreaker/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOARDS, boardsUpTo, candidates, check, cluesOf, exhaustive, games, parts } from '../plain.ts';
import { advise } from '../../src/index.ts';
import { SolverError } from '../../src/solver-error.ts';

const classic = parseBoard('classic');

const adviceOn = (board, clues) => advise(parseBoard(board), clues ? cluesOf(parseBoard(board), clues) : []);

test('advice names the best guess and what it can expect', () => {
  expect(adviceOn('classic', 'NRGO=1,2 NBRG=1,1 NYOR=0,2')).toEqual({
    remaining: 6,
    best: [0, 5, 2, 5],
    canWin: true,
    expectedGuesses: 11 / 6,
    exact: true,
    why: [[0, 5, 2, 5], ' could win. Its key pegs will cut the 6 possible codes down to just one.'],
  });
});

test.each([
  ['classic', 'GBRY=4,0', 'GBRY must be the secret.'],
  ['2x2', 'GG=1,0', 'GB could win. Its key pegs will cut the 2 possible codes down to just one.'],
  ['classic', '', 'GGBR gets key pegs that will cut the 1,296 possible codes down to 276 or fewer.'],
  ['lock', '012=0,0 345=0,0', '667 could win. Its key pegs will cut the 64 possible codes down to 17 or fewer.'],
  ['classic', 'GBRY=1,1', 'GGBN could win. Its key pegs will cut the 252 possible codes down to 50 or fewer.'],
  [
    'super',
    'GBRYN=2,3',
    'GGBRN cannot win, but it tells you more than any guess that could. ' +
      'Its key pegs will cut the 20 possible codes down to 8 or fewer.',
  ],
  ['2x4-g3', 'GB=1,0 BB=0,0', 'GG fits every row. This is your last guess.'],
])('on %s after "%s" it explains itself', (board, clues, why) => {
  expect(formatPhrase(parseBoard(board), adviceOn(board, clues).why)).toBe(why);
});

test('a guess that cannot win is advised only if it beats every code that could', () => {
  check(games(boardsUpTo(130), 1, 3), 12, ({ rules, clues }) => {
    const { canWin, remaining, why } = advise(rules, clues);
    fc.pre(!canWin && remaining <= 12);
    const [codes, plain] = [candidates(rules, clues), exhaustive(rules)];
    expect(why[1]).toMatch(/^ cannot win, but/);
    for (const code of codes) expect(plain.after(codes, code)).toBeGreaterThan(plain.least(codes));
  });
});

test('the most codes that it says can be left is the largest part', () => {
  check(games(boardsUpTo(1296), 1, 2), 30, ({ rules, clues }) => {
    const { best, why } = advise(rules, clues);
    const said = /down to (\d+) or fewer/.exec(why[1]);
    fc.pre(said !== null);
    expect(Number(said[1])).toBe(Math.max(...parts(candidates(rules, clues), best).map(({ length }) => length)));
  });
});

test('the terminal is advised in pins', () => {
  const clues = cluesOf(classic, 'NRGO=1,2 NBRG=1,1 NYOR=0,2');
  expect(advise(classic, clues, { vocabulary: 'pins' }).why[1]).toContain('Its pins will cut');
});

test('advice on classic is always proved', () => {
  check(games([classic], 1, 3), 100, ({ clues }) => {
    expect(advise(classic, clues).exact).toBe(true);
  });
});

test('following advice wins on any board, and it is proved by the end', () => {
  const follow = ({ rules, secret, clues }) => {
    for (let before = Infinity; clues.at(-1)?.correct !== rules.pegs;) {
      const { remaining, best, canWin, expectedGuesses, exact, why } = advise(rules, clues);
      expect(remaining).toBeLessThan(before);
      expect(canWin).toBe(clues.every((clue) => fits(best, clue)));
      expect(expectedGuesses * remaining).toBeGreaterThan(2 * remaining - 1 - 1e-9);
      expect(exact || remaining > 3).toBe(true);
      expect(why[0]).toEqual(best);
      clues = [...clues, { guess: best, ...score(secret, best) }];
      before = remaining;
    }
  };
  check(games(BOARDS, 0, 0), 20, follow);
  check(games([parseBoard('7x10'), parseBoard('7x10-norepeats')], 0, 0), 3, follow);
});

test('an estimate does not depend on what was asked before', () => {
  const first = adviceOn('super', 'GGBRY=1,1');
  adviceOn('7x10', 'GBRYNOP=1,3 GGBBCCK=1,2');
  adviceOn('super', 'GGBRY=1,1 GNBOP=0,2');
  expect(first.exact).toBe(false);
  expect(adviceOn('super', 'GGBRY=1,1')).toEqual(first);
});

test('there is no advice when no code fits', () => {
  expect(() => adviceOn('classic', 'GGGG=1,0 GGGG=2,0')).toThrow(SolverError);
});
