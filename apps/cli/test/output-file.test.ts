import { chmodSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { linkOrSkip } from '../../../packages/storage/test/places.ts';
import { newPlayer, seeded } from './terminal.ts';

describe.each(['export --output', 'puzzle --count 1 --print', 'strategy knuth --tree'])('%s', (command) => {
  /** A player with a win and a record, in the usual folder and in `other`. */
  async function setUp() {
    const player = newPlayer();
    for (const flag of ['', '--data-dir other '])
      await player.type(`${flag}play --seed 1 --name Ada`, ['2', seeded(1).secret]);

    async function expectRefused(name, cause = 'Your games and records are kept there') {
      const before = player.read(name);
      const err = expect.stringContaining(cause);
      expect(await player.type(`--data-dir other ${command} ${name}`), name).toEqual({ status: 1, out: '', err });
      expect(player.read(name)).toBe(before);
    }
    return { player, expectRefused, at: (name) => join(player.folder, name) };
  }

  test("writes over none of the player's data, and adds nothing to it", async () => {
    const { player, expectRefused } = await setUp();
    for (const name of ['history/games.jsonl', 'highscore.txt', 'Settings.json', 'matches/new.json']) {
      await expectRefused(name);
      await expectRefused(`other/${name}`);
    }
    expect((await player.type(`--data-dir other ${command} other/mine.out`)).status).toBe(0);
  });

  test('is not led there by a link, in either direction', async ({ skip }) => {
    const { expectRefused, at } = await setUp();
    mkdirSync(at('away'));
    linkOrSkip(skip, at('other/history/games.jsonl'), at('to-file'));
    linkOrSkip(skip, at('other'), at('to-folder'));
    linkOrSkip(skip, at('to-folder/history/dodger.jsonl'), at('to-nothing'));
    for (const name of ['highscore.txt', 'records', 'history/games.jsonl']) {
      const moved = at(`away/${name.replace('/', '-')}`);
      renameSync(at(`other/${name}`), moved);
      linkOrSkip(skip, moved, at(`other/${name}`));
    }
    const inward = ['to-file', 'to-folder/highscore-classic.txt', 'to-nothing'];
    for (const name of [...inward, 'away/highscore.txt', 'away/records/mini.json', 'away/history-games.jsonl'])
      await expectRefused(name);
  });

  test('leaves a read-only file alone', async () => {
    const { player, expectRefused, at } = await setUp();
    player.write('kept', 'Mine');
    chmodSync(at('kept'), 0o444);
    await expectRefused('kept', 'It is read-only');
  });
});
