import { parseBoard, seededRandom } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { checkJob, playStrategy } from '../../src/search/play-strategy.ts';
import { STRATEGIES } from '../../src/search/strategy.ts';
import { SolverError } from '../../src/solver-error.ts';
import { playOnCores } from '../../src/spread/play-on-cores.ts';
import { pretendCores } from '../pretend-cores.ts';

/** Each piece takes a random time, so that every seed has them finish in another order. */
function playSpread(count, rules, strategy, options) {
  const random = seededRandom(count);
  const { cores } = pretendCores(count, (work) => (work(), 2 ** random(10)));
  return playOnCores(checkJob(rules, strategy, options), cores, options.onProgress);
}

test.each([
  ...STRATEGIES.map((strategy) => [strategy, '4x4', {}]),
  ...['2x2', '2x2-norepeats', '2x9', '5x3', '3x7-norepeats'].map((board) => ['optimal', board, {}]),
  ['optimal', '2x2', { within: 3 }],
  ['optimal', '3x6', { within: 5 }],
  ['optimal', '4x4', { within: 4 }],
  ['optimal', '4x4', { opening: [0, 0, 0, 0] }],
  ['knuth', '4x6-norepeats', {}],
  ['deep', '4x5', { opening: [0, 0, 0, 1] }],
])('%s on %s with %j has the same tree on any number of cores, and progress that rises to 1', async (...job) => {
  const [strategy, rules, options] = [job[0], parseBoard(job[1]), { ...job[2], tree: true }];
  const expected = JSON.stringify(playStrategy(rules, strategy, options));
  for (const count of [2, 16]) {
    const fractions = [];
    const onProgress = (fraction) => fractions.push(fraction);
    expect(JSON.stringify(await playSpread(count, rules, strategy, { ...options, onProgress }))).toBe(expected);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBeCloseTo(1);
  }
});

test('a cap that costs a guess is kept, and one that is out of reach is reported', async () => {
  const play = (options) => playSpread(3, parseBoard('classic'), 'optimal', options);
  expect(await play({ within: 5 })).toMatchObject({ total: 5626, worst: 5 });
  for (const within of [1, 4]) await expect(play({ within })).rejects.toThrow(SolverError);
  await expect(play({ within: 5, opening: [0, 0, 0, 0] })).rejects.toThrow(/start with another/);
});
