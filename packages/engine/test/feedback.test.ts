import { textOf } from '@codebreaker/messages';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyPair } from './arbitraries.ts';
import { played } from './games.ts';
import { describePeg, explainPegs } from '../src/explain-pegs.ts';
import { parseBoard, parseCode, score } from '../src/index.ts';
import { requireFeedback } from '../src/feedback.ts';

describe('score', () => {
  test('agrees with counting each color', () => {
    fc.assert(
      fc.property(anyPair, ({ rules, secret, guess }) => {
        const count = (code, color) => code.filter((peg) => peg === color).length;
        const shared = rules.colors.reduce(
          (sum, _, color) => sum + Math.min(count(secret, color), count(guess, color)),
          0,
        );
        const correct = guess.filter((peg, slot) => peg === secret[slot]).length;
        expect(score(secret, guess)).toEqual({ correct, misplaced: shared - correct });
      }),
      { numRuns: 3000 },
    );
  });

  test('is symmetric, counts no peg twice, and gives only feedback that can occur', () => {
    fc.assert(
      fc.property(anyPair, ({ rules, secret, guess }) => {
        const feedback = score(secret, guess);
        expect(feedback).toEqual(score(guess, secret));
        expect(feedback.correct + feedback.misplaced).toBeLessThanOrEqual(rules.pegs);
        expect(requireFeedback(rules, feedback)).toBe(feedback);
      }),
    );
  });

  // Four games from Jon Freeman's guide to the game.
  test.each([
    ['ONGB', 'GYNO ORYN BRNO BYRG NOON', '0,3 1,1 0,3 0,2 0,2'],
    ['ROGG', 'NRGO NBRG NYOR RGRO', '1,2 1,1 0,2 1,2'],
    ['BYRG', 'ORNY BORN BOYG', '0,2 2,0 2,1'],
    ['GYYY', 'GBRY NNOO GBGB', '2,0 0,0 1,0'],
  ])('replays the published game against %s', (secret, guesses, expected) => {
    const { clues } = played('classic', secret, guesses);
    expect(clues.map(({ correct, misplaced }) => `${correct},${misplaced}`).join(' ')).toBe(expected);
  });
});

describe('explainPegs', () => {
  test('says which peg took a duplicate', () => {
    const rules = parseBoard('classic');
    const pegs = explainPegs(parseCode(rules, 'ROGG'), parseCode(rules, 'RGRB'));
    expect(pegs.map(({ reason, match }) => [reason, match])).toEqual([
      ['correct', 0],
      ['misplaced', 2],
      ['extra', undefined],
      ['absent', undefined],
    ]);
    expect(textOf(describePeg(rules, pegs[1]))).toBe('Slot 2 is misplaced: the code has green in slot 3.');
  });

  test('pairs pegs of one color, each at most once', () => {
    fc.assert(
      fc.property(anyPair, ({ secret, guess }) => {
        const pairs = explainPegs(secret, guess).flatMap(({ match }, slot) =>
          match === undefined ? [] : [[slot, match]],
        );
        const { correct, misplaced } = score(secret, guess);
        expect(new Set(pairs.map(([, match]) => match)).size).toBe(correct + misplaced);
        for (const [slot, match] of pairs) expect(secret[match]).toBe(guess[slot]);
      }),
    );
  });
});
