import { appendFileSync, lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseBoard } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { openStore, temporaryFolder } from '../../test/places.ts';
import { fileAdapter } from './adapter.ts';

const mini = parseBoard('mini');
const ada = { name: 'Ada', score: 4 };

function setUp() {
  const folder = temporaryFolder();
  return { folder, path: join(folder, 'highscore.txt'), store: openStore(fileAdapter(folder)) };
}

test('a record that is not UTF-8 is named as such, and its bytes are kept', async () => {
  const { path, store } = setUp();
  const bytes = Buffer.from('Zoë\n3\n', 'latin1');
  writeFileSync(path, bytes);
  expect(() => store.highScores.read(mini)).toThrow(`Cannot read ${path}. It is not UTF-8`);
  expect(readFileSync((await store.highScores.submit(mini, ada)).keptAt)).toEqual(bytes);
});

test.each([
  ['exists', 'Grace\n9\n'],
  ['is damaged', '???'],
  ['does not exist yet', undefined],
])('a linked record whose target %s stays a link', async (_, text) => {
  const { path, store } = setUp();
  const target = join(temporaryFolder(), 'shared.txt');
  if (text) writeFileSync(target, text);
  symlinkSync(target, path);
  await store.highScores.submit(mini, ada);
  expect([lstatSync(path).isSymbolicLink(), readFileSync(target, 'utf8')]).toEqual([true, 'Ada\n4\n']);
});

test('a line left half written does not swallow the next game', () => {
  const { folder, store } = setUp();
  const win = () => store.play(store.games.start({ origin: 'picked', rules: mini, secret: [0, 4, 1] }), 'RGB');
  win();
  appendFileSync(join(folder, 'history/games.jsonl'), Buffer.from('{"version":1,"id":"\xf0\x9f', 'latin1'));
  win();
  expect(store.games.history()).toHaveLength(2);
  expect(store.reports).toMatchObject([{ message: expect.stringContaining('games.jsonl, line 3') }]);
});

test('a data folder that is a file gets a plain message', async () => {
  const { path } = setUp();
  writeFileSync(path, '');
  await expect(openStore(fileAdapter(path)).highScores.submit(mini, ada)).rejects.toThrow('is a file, not a folder');
});
