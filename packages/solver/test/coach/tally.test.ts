import { fits, parseBoard, randomCode } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { tallyOf } from '../../src/bets/tally.ts';
import { forGames, position } from '../games.ts';
import { allCodes } from '../plain.ts';

test('each row shows what its pegs would earn, what is left, and which peg it objects to', () => {
  const [, [first, second]] = position('classic GBRY=0,1 RRNO=1,1');
  const draft = [null, null, 2, 5];
  expect(tallyOf(second, draft)).toMatchObject({ earned: ['W', undefined, undefined, 'R'], verdict: 'agrees' });
  expect(tallyOf(first, draft)).toMatchObject({ verdict: 'objects', blamed: [2] });
  expect(tallyOf(second, draft.with(2, null))).toMatchObject({
    missing: { correct: 0, misplaced: 1 },
    verdict: 'open',
  });
});

test.each(['mini', 'classic', '4x3'])('on %s a row objects only to a draft that it cannot live with', (board) => {
  const rules = parseBoard(board);
  const codes = allCodes(rules);
  forGames(rules, { runs: 150, rows: [1, 3] }, (clues, random) => {
    const whole = randomCode(rules, random);
    const draft = whole.map((color) => (random(2) ? color : null));
    const completions = codes.filter((code) => draft.every((color, slot) => color === null || color === code[slot]));
    for (const row of clues) {
      expect(tallyOf(row, whole).verdict).toBe(fits(whole, row) ? 'agrees' : 'objects');
      if (tallyOf(row, draft).verdict === 'objects') expect(completions.filter((code) => fits(code, row))).toEqual([]);
    }
  });
});
