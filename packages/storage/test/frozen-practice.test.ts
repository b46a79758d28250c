import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileAdapter } from '../src/file/adapter.ts';
import { keyOfGame, keyOfPosition } from '../src/index.ts';
import { ADAPTERS, fileOf, openStore, temporaryFolder } from './places.ts';

const sample = (name) => new URL(`frozen/v1-practice/${name}`, import.meta.url);
const exported = () => readFileSync(sample('export.json'), 'utf8');

function fromFolder() {
  const folder = temporaryFolder();
  cpSync(sample('folder'), folder, { recursive: true });
  return openStore(fileAdapter(folder));
}

async function fromExport(text = exported()) {
  const store = openStore(ADAPTERS.browser());
  await store.importData(fileOf(text));
  return store;
}

test.each([fromFolder, fromExport])('version 1 of practice opens whole: $name', async (open) => {
  const store = await open();
  const positions = store.practice.read();
  expect(positions.map(keyOfPosition)).toEqual(['2xpyojwm2szl1', 'z63vntvpn89q']);
  expect(positions[0]).toEqual({
    board: 'classic',
    secret: 'GOYR',
    rows: ['GBRY'],
    played: 'NNOO',
    habit: 'dropped-finds',
    better: 'GNBO',
    since: '2026-12-25T16:47:19.715Z',
    tries: [{ on: '2026-12-25', passed: false, at: '2026-12-25T16:47:19.715Z' }],
  });
  expect(store.reports).toEqual([]);
});

test('version 1 of the index of slips opens', () => {
  const store = fromFolder();
  const [{ game, slips }] = store.slips.read().games;
  expect(game).toBe(keyOfGame(store.history()[0].game));
  expect(slips).toEqual([
    { row: 5, habit: 'missed-certain', better: 'GOYR' },
    { row: 2, habit: 'dropped-finds', better: 'GNBO' },
  ]);
});

test.each([
  ['a guess that is no code', { better: 'GNB' }],
  ['a row that had already won', { rows: ['GOYR'] }],
  ['a row past the limit', { board: 'classic-g1' }],
  ['a try on no date', { tries: [{ on: 'soon', passed: true }] }],
])('a position with %s is refused', async (_, change) => {
  const data = JSON.parse(exported());
  Object.assign(data.practice[0], change);
  await expect(fromExport(JSON.stringify(data))).rejects.toThrow('Entry 1 of "practice"');
});
