import { parseBoard, parseSymbols } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { replayTree } from '../trees.ts';
import { playStrategy } from '../../src/search/play-strategy.ts';
import { STRATEGIES } from '../../src/search/strategy.ts';

function expectToReplay(rules, strategy, options = {}) {
  const { tree, total, worst, histogram } = playStrategy(rules, strategy, { ...options, tree: true });
  expect(replayTree(JSON.parse(JSON.stringify(tree)))).toEqual({ total, worst, histogram, unreached: 0 });
}

test.each(STRATEGIES)('the engine alone replays the tree of %s to the same result', (strategy) => {
  for (const board of ['classic', '3x5-norepeats']) expectToReplay(parseBoard(board), strategy);
  expectToReplay(parseBoard('mini', { symbols: parseSymbols('2-5'), blanks: true }), strategy);
});

test('so it does under a cap, from a given opening, and for a bot that wastes a guess', () => {
  expectToReplay(parseBoard('mini'), 'optimal', { within: 5, opening: [0, 0, 1] });
  expectToReplay(parseBoard('mini'), ({ clues, candidates }) => (clues.length < 2 ? [0, 1, 2] : candidates.at(-1)));
});

test('a tree is keyed by feedback in order, has no entry for the win, and is made only on request', () => {
  const rules = parseBoard('2x2');
  expect(JSON.stringify(playStrategy(rules, 'simple', { tree: true }).tree)).toBe(
    '{"board":"2x2","guess":"GG","next":{"0,0":{"guess":"BB","next":{}},' +
      '"1,0":{"guess":"GB","next":{"0,2":{"guess":"BG","next":{}}}}}}',
  );
  expect(playStrategy(rules, 'simple')).not.toHaveProperty('tree');
});
