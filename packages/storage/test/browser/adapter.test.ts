import { parseBoard } from '@codebreaker/engine';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { memoryStorage, openStore } from '../places.ts';
import { browserAdapter } from '../../src/browser/adapter.ts';

const request = { origin: 'picked', rules: parseBoard('mini'), secret: [0, 4, 1] };

test('blocked storage is reported, and the game goes on', () => {
  const store = openStore(
    browserAdapter(() => {
      throw new DOMException('Denied', 'SecurityError');
    }),
  );
  expect(store.play(store.start(request), 'RRR RGB').status).toBe('won');
  expect(store.reports[0].message).toContain('blocks storage');
});

test('a game that full storage refuses can be exported, and is saved once there is room', () => {
  const storage = memoryStorage();
  const adapter = browserAdapter(() => storage);
  const store = openStore(adapter);
  storage.isFull = true;
  store.play(store.start(request), 'RRR RGB');
  expect(store.reports[0].fault).toBe('full');
  expect(JSON.parse(store.exportData()).games).toMatchObject([{ guesses: ['RRR', 'RGB'] }]);

  storage.isFull = false;
  store.play(store.start(request), 'RGB');
  expect(openStore(adapter).history()).toHaveLength(2);
});

test("keys are prefixed, and other sites' keys are left alone", () => {
  const storage = memoryStorage(new Map([['history/games/1', 'theirs']]));
  const store = openStore(browserAdapter(() => storage));
  store.play(store.start(request), 'RGB');
  expect([store.history().length, store.reports]).toEqual([1, []]);
  expect([...storage.items.keys()]).toEqual(['history/games/1', expect.stringMatching(/^codebreaker:/)]);
});

test("a browser's own storage is listed without key(index)", () => {
  const storage = Object.create({ [Symbol.toStringTag]: 'Storage' });
  Object.assign(storage, { 'codebreaker:unfinished/a.json': '', 'codebreaker:settings.json': '' });
  expect(browserAdapter(() => storage).list('unfinished/')).toEqual(['unfinished/a.json']);
});

describe('a lock', () => {
  afterEach(() => vi.unstubAllGlobals().useRealTimers());
  const { lock, write } = browserAdapter(memoryStorage);

  test('waits for its Web Lock', async () => {
    const grants = new Map();
    const request = (name, _, work) => new Promise((grant) => grants.set(name, grant)).then(work);
    vi.stubGlobal('navigator', { locks: { request } });
    const work = vi.fn(() => 7);
    const result = lock('games', work);
    await new Promise(setImmediate);
    expect(work).not.toHaveBeenCalled();
    grants.get('codebreaker:games')();
    expect(await result).toBe(7);
  });

  test('is kept from other tabs until a write has reached them, but not from this one', async () => {
    vi.useFakeTimers();
    const log = [];
    const request = (_name, _options, hold) => (log.push('taken'), hold().then(() => log.push('released')));
    vi.stubGlobal('navigator', { locks: { request } });
    await lock('games', () => log.push('read'));
    await vi.advanceTimersByTimeAsync(0);
    await lock('games', () => write('a', ''));
    await lock('games', () => log.push('read'));
    await vi.advanceTimersByTimeAsync(99);
    expect(log).toEqual(['taken', 'read', 'released', 'taken', 'read']);
    await vi.advanceTimersByTimeAsync(1);
    expect(log.at(-1)).toBe('released');
  });

  test.each([
    ['granted', { request: async (_name, _options, work) => work() }],
    ['refused', { request: () => Promise.reject(new DOMException('Denied', 'SecurityError')) }],
    ['missing', undefined],
  ])('that is %s runs the work once, and passes on its error', async (_, locks) => {
    vi.stubGlobal('navigator', { locks });
    const work = vi.fn(() => JSON.parse('?'));
    await expect(lock('games', work)).rejects.toThrow(SyntaxError);
    expect(work).toHaveBeenCalledOnce();
  });
});
