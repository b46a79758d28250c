import { mkdirSync, readdirSync, rmdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { startTaker, temporaryFolder } from '../../test/places.ts';
import { fileAdapter } from './adapter.ts';
import { scratchPath } from './scratch.ts';

vi.mock('node:timers/promises', { spy: true });

function setUp() {
  const folder = temporaryFolder();
  sleep.mockClear();
  return { folder, adapter: fileAdapter(folder), gate: join(folder, 'count.lock') };
}

const date = (path, seconds) => utimesSync(path, 0, Date.now() / 1000 + seconds);

function claimOf(folder) {
  const claim = scratchPath(join(folder, 'count'), 'lock');
  writeFileSync(claim, '');
  return claim;
}

test('several processes that meet at a stale lock lose no update', async () => {
  const { folder, adapter, gate } = setUp();
  const takers = Array.from({ length: 4 }, startTaker);
  for (let trial = 0; trial < 25; trial++) {
    mkdirSync(gate);
    date(gate, -60);
    date(claimOf(folder), -60);
    await Promise.all(takers.map((taker) => taker.ask(folder, 'count')));
  }
  expect([adapter.read('count'), readdirSync(folder)]).toEqual(['100', ['count']]);
});

test.skipIf(process.platform === 'win32')("a killed holder's lock is taken without a wait", async () => {
  const { folder, adapter } = setUp();
  await startTaker().ask(folder, 'dieInLock');
  expect(readdirSync(folder)).toHaveLength(2);
  await adapter.lock('count', () => {});
  expect([sleep.mock.calls, readdirSync(folder)]).toEqual([[], []]);
});

test.each([
  ['an old folder', (gate) => (mkdirSync(gate), date(gate, -60)), []],
  ['a folder dated ahead', (gate) => (mkdirSync(gate), date(gate, 3600)), []],
  ['a claim dated ahead', (gate) => date(claimOf(join(gate, '..')), 3600), []],
  ['a file', (gate) => writeFileSync(gate, ''), ['count.lock']],
  ['a broken link', (gate) => symlinkSync('nowhere', gate), ['count.lock']],
  ['a folder of junk', (gate) => mkdirSync(`${gate}/junk`, { recursive: true }), ['count.lock', 'count.lock/junk']],
])("%s in the lock's place causes no wait", async (_, plant, left) => {
  const { folder, adapter, gate } = setUp();
  plant(gate);
  expect(await adapter.lock('count', () => 7)).toBe(7);
  expect([sleep.mock.calls, readdirSync(folder, { recursive: true })]).toEqual([[], left]);
});

test('version 1.0 is waited for, though it dates its lock a second ahead, and is then shut out', async () => {
  const { adapter, gate } = setUp();
  mkdirSync(gate);
  date(gate, 1);
  const work = vi.fn(() => expect(() => mkdirSync(gate)).toThrow('EEXIST'));
  const done = adapter.lock('count', work);
  expect([sleep.mock.calls.length, work.mock.calls]).toEqual([1, []]);
  rmdirSync(gate);
  await done;
  expect(work).toHaveBeenCalledOnce();
});

test('locks of different names do not wait for each other, and work that throws leaves nothing behind', async () => {
  const { folder, adapter } = setUp();
  const inner = () => adapter.lock('count', () => JSON.parse('?'));
  await expect(adapter.lock('count.txt', inner)).rejects.toThrow(SyntaxError);
  expect([sleep.mock.calls, readdirSync(folder)]).toEqual([[], []]);
});
