import { expect, test } from 'vitest';
import { replayTree } from '../../../packages/solver/test/trees.ts';
import { newPlayer } from './terminal.ts';

const LOWEST = 'export default ({ candidates }) => candidates[0];';

function withBot(source) {
  const player = newPlayer();
  player.write('My bot.mjs', source);
  return { player, run: (...flags) => player.type(['strategy', 'My bot.mjs', ...flags]) };
}

test('a bot is ranked among the built-in strategies and the optimum', async () => {
  const { run } = withBot(LOWEST);
  const { out } = await run('--board', 'classic');
  expect(out).toMatch(/^My bot\.mjs on classic.*\nTotal +7,471 guesses/);
  expect(out).toMatch(/ optimal +5,625 +4\.3403 +6\n[^]*> your bot +7,471 +5\.7647 +9\n +simple +7,471 /);

  const { total, rivals } = JSON.parse((await run('--json', '--opening', 'RRB')).out);
  expect(rivals.map(({ strategy }) => strategy).join()).toBe('simple,knuth,expected-size,most-parts,entropy,optimal');
  expect(rivals[0].total).toBe(total);
});

test.each([
  ['export default ({ clues }) => clues[0].guess;', /^The bot threw TypeError: .*\nClues: none/],
  ['export default ({ clues }) => clues.length ? [9, 9, 9] : [0, 0, 0];', /no peg number 9.*\nClues: RRR=2,0\n$/],
  ['export default () => [0, 0, 0];', /not won after 999 guesses\.\nClues: RRR=2,0 RRR=2,0/],
  ['export const bot = () => [0, 0, 0];', /no function as its default export/],
  ['throw new Error("No key");', /^Cannot load My bot\.mjs\. Error: No key/],
])('the bot `%s` fails with status 1, and leaves an old tree as it was', async (source, message) => {
  const { player, run } = withBot(source);
  player.write('tree.json', 'old');
  expect(await run('--tree', 'tree.json')).toEqual({ status: 1, out: '', err: expect.stringMatching(message) });
  expect(player.read('tree.json')).toBe('old');
});

test.each(['deep --effort 2', 'knuth', './bot.mjs'])('strategy %s writes a tree that replays', async (strategy) => {
  const player = newPlayer();
  player.write('bot.mjs', LOWEST);
  const { total, worst, histogram, ...rest } = await player.json(`strategy ${strategy} --tree tree.json`);
  expect(replayTree(JSON.parse(player.read('tree.json')))).toEqual({ total, worst, histogram, unreached: 0 });
  expect(rest).not.toHaveProperty('tree');
});

test.each([
  ['./nobody.mjs', 2, 'There is no bot at'],
  ['knuth --effort 2', 2, 'Only the deep strategy'],
  ['deep --effort 0', 2, '--effort takes a whole number from 1 to 100'],
  ['knuth --jobs 0', 2, '--jobs takes a whole number from 1 to 1024'],
  ['bot.mjs --tree ./bot.mjs', 2, 'replace the file that is read'],
  ['deep --board super --tree nowhere/tree.json', 1, 'Its folder does not exist'],
  ['deep --board super --tree bot.mjs/tree.json', 1, 'Its folder does not exist'],
  ['deep --board super --tree .', 1, 'It is not a file'],
])('strategy %s is refused before any work', async (args, status, words) => {
  const player = newPlayer();
  player.write('bot.mjs', LOWEST);
  expect(await player.type(`strategy ${args}`)).toEqual({ status, out: '', err: expect.stringContaining(words) });
  expect(player.read('bot.mjs')).toBe(LOWEST);
});
