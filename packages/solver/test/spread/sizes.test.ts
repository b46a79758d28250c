import { parseBoard } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { checkJob } from '../../src/search/play-strategy.ts';
import { roughSeconds } from '../../src/spread/sizes.ts';

test.each([
  ['optimal', 'classic', {}, false],
  ['optimal', '4x7', {}, true],
  ['deep', 'classic', {}, false],
  ['deep', 'classic', { effort: 50 }, true],
  ['knuth', 'bulls', {}, false],
  ['knuth', '6x6', {}, true],
  ['simple', '6x7', {}, false],
])('%s on %s with %j counts as over a second: %s', (strategy, board, options, isLong) => {
  expect(roughSeconds(checkJob(parseBoard(board), strategy, options)) > 1).toBe(isLong);
});
