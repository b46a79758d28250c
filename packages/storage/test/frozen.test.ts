import { cpSync, readFileSync } from 'node:fs';
import { formatCode, parseBoard } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { fileAdapter } from '../src/file/adapter.ts';
import { ADAPTERS, fileOf, memoryStorage, openStore, temporaryFolder } from './places.ts';

// The samples are what players have stored. Never edit one: a new format gets a new folder beside it.

const sample = (name) => new URL(`frozen/v1/${name}`, import.meta.url);

function fromFolder() {
  const folder = temporaryFolder();
  cpSync(sample('folder'), folder, { recursive: true });
  return openStore(fileAdapter(folder));
}

function fromLocalStorage() {
  const items = new Map(Object.entries(JSON.parse(readFileSync(sample('local-storage.json'), 'utf8'))));
  return openStore(ADAPTERS.browser(memoryStorage(items)));
}

async function fromExport() {
  const store = openStore(ADAPTERS.file());
  await store.importData(fileOf(readFileSync(sample('export.json'))));
  return store;
}

function summary(game) {
  const codes = [game.snapshot().secret, ...game.clues.map(({ guess }) => guess)].map((code) =>
    formatCode(game.rules, code),
  );
  return [game.rules.key, game.origin, game.daily, game.status, game.hinted && 'hinted', ...codes]
    .filter(Boolean)
    .join(' ');
}

test.each([fromFolder, fromLocalStorage, fromExport])('version 1 opens whole: $name', async (open) => {
  const store = await open();
  expect(store.history().map(({ game, loss }) => [summary(game), loss])).toEqual([
    ['classic challenge won ROGG NRGO NBRG NYOR RGRO ROGG', 0.3211],
    ['classic daily 2026-12-25 won GOGN GGBR GOGN', 0.25],
    ['classic daily-replay 2026-12-25 given-up GOGN GGGG', undefined],
    ['4x7-norepeats-g2 picked lost hinted PONY GBRY NOPG', undefined],
  ]);
  expect(store.history()[0]).toMatchObject({
    game: { id: 'sample-1', startedAt: '2026-12-25T09:00:00.000Z', startedOn: '2026-12-25' },
    finishedAt: '2026-12-25T09:01:00.000Z',
  });
  expect(store.games.unfinished().map(summary)).toEqual(['bulls random playing 4826 1234 5678']);
  expect(store.records.read(parseBoard('mini'))).toEqual({ name: 'Ada Lovelace', score: 4 });
  expect(store.records.read(parseBoard('classic'))).toEqual({ name: 'Zoë, 7', score: 2 });
  expect(store.settings.read()).toEqual({ board: 'bulls', warn: true, name: 'Zoë, 7' });
  expect(store.reports).toEqual([]);
});

describe('version 1 with habits', () => {
  const withHabits = (name) => new URL(`frozen/v1-habits/${name}`, import.meta.url);
  const reviewsIn = (store) => store.history().map(({ loss, habits }) => [loss.toFixed(2), habits]);
  const REVIEWS = [
    ['0.67', ['few-colors']],
    ['0.00', []],
  ];

  test('opens from a folder', () => {
    const folder = temporaryFolder();
    cpSync(withHabits('folder'), folder, { recursive: true });
    expect(reviewsIn(openStore(fileAdapter(folder)))).toEqual(REVIEWS);
  });

  test('is imported, also onto the same games without habits', async () => {
    const text = readFileSync(withHabits('export.json'), 'utf8');
    const without = JSON.stringify(JSON.parse(text), (key, value) => (key === 'habits' ? undefined : value));
    for (const files of [[text], [without, text], [text, without]]) {
      const store = openStore(ADAPTERS.file());
      for (const file of files) await store.importData(fileOf(file));
      expect(reviewsIn(store)).toEqual(REVIEWS);
    }
  });
});

describe("version 1 with hints, notes and the player's own symbols", () => {
  const coached = (name) => new URL(`frozen/v1-coached/${name}`, import.meta.url);

  function expectGames(store) {
    expect(store.games.endings().map(({ game, unplayed }) => [summary(game), game.hintedRows, unplayed])).toEqual([
      ['classic daily 2026-12-25 given-up GOGN', [], true],
      ['lock picked won hinted 042 682 042', [2], undefined],
      ['lock random won 042 123 042', [], undefined],
    ]);
    expect(store.games.unfinished().map(summary)).toEqual(['box picked playing hinted RRWK BBYY']);
    expect(store.records.read(parseBoard('lock'))).toEqual({ name: 'Anonymous', score: 2 });
    expect(store.reports).toEqual([]);
  }

  test('opens from a folder', () => {
    const folder = temporaryFolder();
    cpSync(coached('folder'), folder, { recursive: true });
    const store = openStore(fileAdapter(folder));
    const [game] = store.games.unfinished();
    expect(store.hints(game.id).read().questions).toMatchObject([
      { row: 1, ask: 'step' },
      { row: 1, ask: 'step' },
    ]);
    expect(store.notes(game.id).read().grid.crossed).toEqual([[1, 2], [1], [1], [1]]);
    expect(store.latestRecord.read()).toMatchObject({ game: 'sample-7', board: 'lock', isNamed: false });
    expectGames(store);
  });

  test('is imported', async () => {
    const store = openStore(ADAPTERS.browser());
    await store.importData(fileOf(readFileSync(coached('export.json'))));
    expectGames(store);
  });
});

test('version 1 notes open', () => {
  const store = fromLocalStorage();
  expect(store.notes(store.games.unfinished()[0].id).read()).toEqual({
    draft: [0, null, 9, null],
    held: [0],
    grid: { out: [], crossed: Array(4).fill([4, 5]), placed: [] },
  });
});
