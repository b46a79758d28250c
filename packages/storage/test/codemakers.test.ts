import { cpSync, readFileSync } from 'node:fs';
import { textOf } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { fileAdapter } from '../src/file/adapter.ts';
import { decodeMatch, describeImport } from '../src/index.ts';
import { ADAPTERS, fileOf, openStore, temporaryFolder } from './places.ts';

// The samples are what players have stored. Never edit one: a new format gets a new folder beside it.

const sample = (name) => new URL(`frozen/v1-codemakers/${name}`, import.meta.url);
const EXPORT = readFileSync(sample('export.json'), 'utf8');

function fromFolder() {
  const folder = temporaryFolder();
  cpSync(sample('folder'), folder, { recursive: true });
  return openStore(fileAdapter(folder));
}

async function fromExport() {
  const store = openStore(ADAPTERS.browser());
  expect(textOf(describeImport(await store.importData(fileOf(EXPORT))))).toContain('4 matches, 2 dodger games');
  return store;
}

test.each([fromFolder, fromExport])('version 1 opens whole, and holds no ordinary game: $name', async (open) => {
  const store = await open();
  expect(store.history()).toMatchObject([
    {
      game: { status: 'given-up', hinted: true, clues: [{ misplaced: 1 }, { misplaced: 0 }] },
      loss: undefined,
    },
  ]);
  // Its cost was worked out as if the code were random, so it is kept but not believed.
  expect(store.games.saved.ended()).toMatchObject([{ loss: expect.closeTo(0.07) }]);
  expect(store.games.unfinished()).toMatchObject([{ origin: 'dodger', clues: [{ guess: [0, 4, 1] }] }]);

  const matches = store.matches.read().map(decodeMatch);
  expect(matches.map(({ match, isAbandoned }) => [match.players[1], match.score, match.awaits, isAbandoned])).toEqual([
    [{ name: 'computer', strength: 'beginner' }, [11, 0], 'guess', true],
    [{ name: 'computer B', strength: 'steady' }, [3, 4], 'nothing', false],
    [{ name: 'Zoë' }, [3, 11], 'nothing', false],
    [{ name: 'Ada' }, [11, 4], 'guess', false],
  ]);

  expect(store.reports).toEqual([]);
  const [before, after] = [EXPORT, store.exportData()].map((text) =>
    JSON.parse(text, (key, value) => (key === 'reasons' ? undefined : value)),
  );
  expect(after).toEqual({ ...before, dodger: expect.arrayContaining(before.dodger) });
  expect(textOf(describeImport(await store.importData(fileOf(EXPORT))))).toMatch(/^Nothing new/);
});

test.each([
  ['"length":4', '"length":2', 'Entry 4 of "matches": No move can follow'],
  ['"RRR","RGG","RGB"', '"RGB","RGG"', 'Entry 3 of "matches": No move can follow'],
  ['"name":"Zoë"', '"name":"\\u001b[2J"', 'control characters'],
  ['"gaveUp":true,"finishedAt"', '"finishedAt"', 'do not end the game'],
])('an export with %s turned into %s is refused whole', async (good, bad, cause) => {
  const store = openStore(ADAPTERS.browser());
  await expect(store.importData(fileOf(EXPORT.replace(good, bad)))).rejects.toThrow(cause);
  expect(store.exportData()).not.toMatch(/dodger|matches/);
});
