import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ADAPTERS, fileOf, memoryStorage, openStore } from './places.ts';

const SAMPLE = JSON.parse(readFileSync(new URL('frozen/v1/export.json', import.meta.url), 'utf8'));
const exportWith = (members) => fileOf(JSON.stringify({ ...SAMPLE, ...members }));
const copies = (game, count) => Array.from({ length: count }, (_, index) => ({ ...game, id: `copy-${index}` }));

describe('an import', () => {
  test('takes all but what a newer version added, and says what it left out', async () => {
    const store = openStore(ADAPTERS.browser());
    const file = exportWith({ games: [...SAMPLE.games, { version: 99 }], settings: { version: 99 }, medals: [] });
    expect(await store.importData(file)).toEqual({ games: 4, unfinished: 1, records: 2 });
    expect(store.reports).toMatchObject([
      { message: expect.stringContaining('"medals", 1 item of "games" and 1 item of "settings"'), unsaved: 'import' },
    ]);
  });

  test('says that it set an unreadable record aside', async () => {
    const adapter = ADAPTERS.file();
    const store = openStore(adapter);
    adapter.write('highscore.txt', '7 4');
    await store.importData(exportWith());
    expect(store.reports).toMatchObject([{ message: expect.stringMatching(/kept as .*highscore\.txt\.damaged-1/) }]);
  });

  test('that is too large for a browser says what arrived, leaves room to play, and brings the rest once it can', async () => {
    const storage = memoryStorage();
    const { setItem } = storage;
    const used = () => [...storage.items].flat().join('').length;
    let quota = 300_000;
    storage.setItem = (key, value) => setItem.call({ isFull: used() + key.length + value.length > quota }, key, value);
    const store = openStore(ADAPTERS.browser(storage));
    const file = exportWith({ games: copies(SAMPLE.games[0], 1000) });
    const { message } = await store.importData(file).catch((error) => error);
    const arrived = store.history().length;
    expect(message).toMatch(`Only ${arrived} finished games, 1 unfinished game and 2 records arrived`);
    await expect(store.importData(file)).rejects.toThrow(/is full.*Nothing was imported/);
    expect([arrived > 0, quota - used() >= 250_000]).toEqual([true, true]);
    quota = Infinity;
    expect(await store.importData(file)).toEqual({ games: 1000 - arrived, unfinished: 0, records: 0 });
  });

  test('takes every unfinished game, however many, but none that was only opened', async () => {
    const store = openStore(ADAPTERS.browser());
    const [game] = SAMPLE.unfinished;
    const file = exportWith({ unfinished: [...copies(game, 2500), { ...game, guesses: [] }] });
    expect([(await store.importData(file)).unfinished, (await store.importData(file)).unfinished]).toEqual([2500, 0]);
    expect([store.games.unfinished().length, store.reports]).toEqual([2500, []]);
  });

  test.each(['[', '[],', '0,', '"":0,'])('of little but %s is refused before it is parsed', async (unit) => {
    const file = fileOf(`{"format":"codebreaker","games":[${unit.repeat(2_000_000)}`);
    await expect(openStore(ADAPTERS.browser()).importData(file)).rejects.toThrow('not a Codebreaker export');
  });

  test('of the densest games that can be played is not taken for such a file', async () => {
    const guesses = Array(999).fill('GB');
    const hintedRows = guesses.map((_, row) => row + 1);
    const game = { ...SAMPLE.games[0], board: '2x2', secret: 'BB', guesses, hinted: true, hintedRows };
    const file = exportWith({ games: copies(game, 1200) });
    expect((await openStore(ADAPTERS.browser()).importData(file)).games).toBe(1200);
  });
});

test('an export that is too large to import comes with a warning', () => {
  const game = { ...SAMPLE.games[0], board: '7x2', secret: 'GGGGGGG', guesses: Array(999).fill('BBBBBBB') };
  const entries = copies(game, 5000).map((copy) => ({ where: '', text: JSON.stringify(copy) }));
  const store = openStore({ ...ADAPTERS.browser(), entries: () => entries });
  expect(store.exportData().length).toBeGreaterThan(50_000_000);
  expect(store.reports).toMatchObject([{ message: expect.stringContaining('import will refuse it') }]);
});

test('a history of junk lines gets one report', () => {
  const adapter = ADAPTERS.file();
  adapter.append('games', ['x', '{}', '{"version"', '[]']);
  const store = openStore(adapter);
  expect(store.history()).toEqual([]);
  expect(store.reports).toMatchObject([{ message: expect.stringMatching(/line 2\..*The same goes for 3 others/) }]);
});
