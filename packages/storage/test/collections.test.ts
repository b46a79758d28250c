import { formatPuzzleId, parseBoard, parseClue } from '@codebreaker/engine';
import { textOf } from '@codebreaker/messages';
import { describe, expect, test } from 'vitest';
import { describeImport } from '../src/index.ts';
import { ADAPTERS, fileOf, memoryStorage, openStore } from './places.ts';

const rules = parseBoard('classic');
const clues = ['YYNB=0,1', 'RNGB=1,0', 'RBOG=0,2', 'YORO=1,2'].map((clue) => parseClue(rules, clue));
const id = formatPuzzleId({ rules, clues });
const hintAt = (minute) => ({ at: `2026-12-25T12:0${minute}:00.000Z`, kind: 'hint' });
const puzzleWith = (...moves) => ({ id, level: 3, techniques: [], moves });

describe.each(Object.keys(ADAPTERS))('a collection over the %s adapter', (place) => {
  test('travels in an export, is merged, and is counted once', async () => {
    const [here, there] = [openStore(ADAPTERS[place]()), openStore(ADAPTERS[place]())];
    here.puzzles.save(puzzleWith(hintAt(2)));
    there.puzzles.save(puzzleWith(hintAt(1)));
    const file = fileOf(there.exportData());
    expect(textOf(describeImport(await here.importData(file)))).toContain('1 puzzle and 0 records');
    expect(here.puzzles.read()).toEqual([puzzleWith(hintAt(1), hintAt(2))]);
    expect(textOf(describeImport(await here.importData(file)))).toMatch(/^Nothing new/);
  });

  test('is read again only once some window has changed it', () => {
    const adapter = ADAPTERS[place]();
    const [here, there] = [openStore(adapter), openStore(adapter)];
    here.puzzles.save(puzzleWith());
    expect(here.puzzles.read()).toBe(here.puzzles.read());
    there.puzzles.save(puzzleWith(hintAt(1)));
    expect(here.puzzles.read()).toEqual([puzzleWith(hintAt(1))]);
  });

  test('counts an item once, though its file has been copied', () => {
    const adapter = ADAPTERS[place]();
    const puzzles = openStore(adapter).puzzles;
    puzzles.save(puzzleWith());
    adapter.write(`puzzles/${id} (conflicted copy).json`, adapter.read(adapter.list('puzzles/')[0]));
    puzzles.save(puzzleWith(hintAt(1)));
    expect(puzzles.read()).toEqual([puzzleWith(hintAt(1))]);
  });

  test('sets a damaged item aside, and leaves a newer one as it is', () => {
    const adapter = ADAPTERS[place]();
    const store = openStore(adapter);
    store.puzzles.save(puzzleWith());
    const [name] = adapter.list('puzzles/');
    adapter.write(name, '{"version":1,"id":"PUZ"}');
    expect(store.exportData()).not.toContain('puzzles');
    expect(store.puzzles.save(puzzleWith())).toBe(true);
    expect(adapter.read(`${name}.damaged-1`)).toContain('"PUZ"');
    adapter.write(name, '{"version":99}');
    expect(store.puzzles.save(puzzleWith())).toBe(false);
    expect(adapter.read(name)).toBe('{"version":99}');
  });
});

test('what could not be saved is said, read back and exported', () => {
  const storage = Object.assign(memoryStorage(), { isFull: true });
  const store = openStore(ADAPTERS.browser(storage));
  expect(store.puzzles.save(puzzleWith(hintAt(1)), 'progress')).toBe(false);
  expect(store.reports).toMatchObject([{ fault: 'full', unsaved: 'progress' }]);
  expect(store.puzzles.read(id)).toEqual([puzzleWith(hintAt(1))]);
  expect(store.exportData()).toContain(id);
});

test('an import with a bad item changes nothing, and names it', async () => {
  const store = openStore(ADAPTERS.browser());
  const puzzles = [puzzleWith(), puzzleWith({ ...hintAt(1), kind: 'answer', code: 'RGB' })];
  const data = { ...JSON.parse(store.exportData()), puzzles: puzzles.map((puzzle) => ({ version: 1, ...puzzle })) };
  await expect(store.importData(fileOf(JSON.stringify(data)))).rejects.toThrow('Entry 2 of "puzzles"');
  expect(store.puzzles.read()).toEqual([]);
});
