import { parseBoard, parseCode, parseInvitation, score } from '@codebreaker/engine';
import { textOf } from '@codebreaker/messages';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardsUpTo, candidates, check, exhaustive, games } from '../plain.ts';
import { advise, review } from '../../src/index.ts';
import * as coach from '../../src/entries/coach.ts';
import { describeRow } from '../../src/words/commentary.ts';
import { describeAdvice } from '../../src/words/merits.ts';

/** A game on a small board, with a limit that leaves from one to six guesses after its rows but the last. */
const tightGames = fc
  .tuple(games(boardsUpTo(40), 1, 3), fc.integer({ min: 1, max: 6 }))
  .filter(([{ rules, clues }]) => clues.slice(0, -1).every(({ correct }) => correct < rules.pegs))
  .map(([{ rules, secret, clues }, left]) => ({
    rules: parseBoard(rules.key, { limit: clues.length - 1 + left }),
    secret,
    left,
    clues: clues.slice(0, -1),
    guess: clues.at(-1).guess,
  }));

test('advice has the best chance that exhaustive search finds, and a certain win comes soonest', () => {
  check(tightGames, 120, ({ rules, clues, left }) => {
    const [codes, plain] = [candidates(rules, clues), exhaustive(rules)];
    const { best, winChance, exact } = advise(rules, clues);
    const wins = plain.mostWins(codes, left);
    expect(plain.winsAfter(codes, best, left)).toBe(wins);
    expect(winChance).toBe(wins < codes.length ? wins / codes.length : undefined);
    if (wins === codes.length) expect(plain.after(codes, best, left)).toBe(plain.least(codes, left));
    expect(exact).toBe(true);
  });
});

test('a guess that lowers the chance is never Best, and its loss still knows of no limit', () => {
  check(tightGames, 120, ({ rules, secret, clues, guess, left }) => {
    const [codes, plain] = [candidates(rules, clues), exhaustive(rules)];
    const row = review(rules, secret, [...clues.map((clue) => clue.guess), guess]).rows.at(-1);
    const [own, best] = [plain.winsAfter(codes, guess, left), plain.mostWins(codes, left)];
    expect(row.loss).toBeCloseTo((plain.after(codes, guess) - plain.least(codes)) / codes.length, 9);
    if (own < best) expect(row.verdict).toMatch(best === codes.length ? /Slip|Blunder/ : /Good|Slip|Blunder/);
    if (row.lesson) expect(plain.winsAfter(codes, row.lesson.try, left)).toBe(best);
  });
});

test('a chance too costly to prove is estimated, and grows with the guesses allowed', () => {
  const chances = [2, 3, 4, 5, 6, 8].map((limit) => advise(parseBoard('super', { limit }), []).winChance ?? 1);
  expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  expect(chances[0]).toBe(20 / 8 ** 5);
  expect(chances.at(-1)).toBe(1);
  expect(advise(parseBoard('super-g5'), []).exact).toBe(false);
});

describe('at the end of a game on super', () => {
  const { rules, secret } = parseInvitation('HQ1KC3Q5H83G');
  const guesses = 'OYWPY OYBPY OYWPR OYWRR YYWRR WYWRR WNWRR WNWWR WBWRR WBYRR WBYNR'
    .split(' ')
    .map((guess) => parseCode(rules, guess));
  const clues = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
  const lastRow = (guess) => coach.review(rules, secret, [...guesses, guess]);

  test('the last guess is one that can win, and the review agrees', () => {
    const advice = coach.advise(rules, clues);
    expect(advice).toMatchObject({ canWin: true, winChance: 1 / 7 });
    expect(textOf(describeAdvice(advice))).toMatch(/winning in time is 14%\.$/);
    const result = lastRow(advice.best);
    expect(result.rows[11].verdict).toBe('Best');
    expect(describeRow(rules, result, 11).notes[0]).toSay('review.playedForWin');
    expect(result.par + result.loss - result.luck).toBeCloseTo(12 + result.toGo, 9);
  });

  test('the guess that would be best without a limit is a Blunder', () => {
    const { best } = advise(parseBoard('super-g999'), clues);
    expect(lastRow(best).rows[11]).toMatchObject({ loss: 0, verdict: 'Blunder', lesson: { habit: 'guess-limit' } });
  });
});
