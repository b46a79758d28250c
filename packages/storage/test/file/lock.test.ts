import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import timers from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { spyOnBuiltin, startTaker, temporaryFolder } from '../places.ts';
import { fileAdapter } from '../../src/file/adapter.ts';
import { scratchPath } from '../../src/file/scratch.ts';

function setUp() {
  const folder = temporaryFolder();
  return { folder, adapter: fileAdapter(folder), sleep: spyOnBuiltin(timers, 'setTimeout') };
}

const date = (path, seconds) => utimesSync(path, 0, Date.now() / 1000 + seconds);

/** Changes to the owner that a claim of this process names. */
const OWNERS = {
  elsewhere: ([, ...rest]) => ['00000000', ...rest],
  withoutStartTime: ([scope, pid, , ...rest]) => [scope, pid, '', ...rest],
  earlierWithOurId: ([scope, pid, start, ...rest]) => [scope, pid, start - 1, ...rest],
};

function plantClaim(folder, owner, seconds) {
  const parts = scratchPath('', 'lock').slice(1).split('-');
  const claim = join(folder, `count.${OWNERS[owner](parts).join('-')}`);
  writeFileSync(claim, '');
  date(claim, seconds);
  return claim;
}

async function expectNoWait({ folder, adapter, sleep }) {
  expect(await adapter.lock('count', () => 7)).toBe(7);
  expect([sleep.mock.calls, readdirSync(folder)]).toEqual([[], []]);
}

async function expectWaitUntil({ adapter, sleep }, release) {
  const work = vi.fn();
  const done = adapter.lock('count', work);
  expect([sleep.mock.calls.length, work.mock.calls]).toEqual([1, []]);
  release();
  await done;
  expect(work).toHaveBeenCalledOnce();
}

test('several processes that meet at a stale lock lose no update', async () => {
  const { folder, adapter } = setUp();
  const takers = Array.from({ length: 4 }, startTaker);
  for (let trial = 0; trial < 25; trial++) {
    plantClaim(folder, 'elsewhere', -60);
    await Promise.all(takers.map((taker) => taker.ask(folder, 'count')));
  }
  expect([adapter.read('count'), readdirSync(folder)]).toEqual(['100', ['count']]);
});

test.skipIf(process.platform === 'win32')("a killed holder's lock is taken without a wait", async () => {
  const place = setUp();
  await startTaker().ask(place.folder, 'dieInLock');
  expect(readdirSync(place.folder)).toHaveLength(1);
  await expectNoWait(place);
});

test.each([
  ['elsewhere', -21],
  ['elsewhere', 3600],
  ['withoutStartTime', -601],
])('a claim whose owner is %s, dated %i seconds from now, causes no wait', async (owner, seconds) => {
  const place = setUp();
  plantClaim(place.folder, owner, seconds);
  await expectNoWait(place);
});

test.each([
  ['elsewhere', 0],
  ['withoutStartTime', -300],
])('a claim whose owner is %s, dated %i seconds from now, is waited for', async (owner, seconds) => {
  const place = setUp();
  const claim = plantClaim(place.folder, owner, seconds);
  await expectWaitUntil(place, () => rmSync(claim));
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  const UNSHARE = ['unshare', '--map-root-user', '--pid', '--fork', '--kill-child'];
  const canUnshare = spawnSync(UNSHARE[0], [...UNSHARE.slice(1), '--mount-proc', 'true']).status === 0;

  /** Starts a process under another program, and returns its claim once it holds the lock, which it never gives up. */
  async function holdUnder([program, ...args], folder) {
    const script = `
      import { writeSync } from 'node:fs';
      import { withLock } from ${JSON.stringify(new URL('../../src/file/lock.ts', import.meta.url))};
      await withLock(process.argv[1], () => {
        writeSync(1, String(process.pid));
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      });`;
    const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, join(folder, 'count')];
    const child = spawn(program, [...args, ...node]);
    onTestFinished(() => child.kill('SIGKILL'));
    const [pid] = await once(child.stdout, 'data');
    return { pid: Number(pid), claim: join(folder, readdirSync(folder)[0]) };
  }

  test('a live holder keeps its lock however long it works', async () => {
    const place = setUp();
    const { pid, claim } = await holdUnder(['env'], place.folder);
    date(claim, -86_400);
    await expectWaitUntil(place, () => process.kill(pid, 'SIGKILL'));
  });

  test('a dead holder is known for dead though a later process has its ID', async () => {
    const place = setUp();
    plantClaim(place.folder, 'earlierWithOurId', 0);
    await expectNoWait(place);
  });

  test('a dead holder is known for dead though its parent has not noticed', async () => {
    const place = setUp();
    const { pid } = await holdUnder(['sh', '-c', '"$@" & exec sleep 600', 'sh'], place.folder);
    process.kill(pid, 'SIGKILL');
    await expect.poll(() => readFileSync(`/proc/${pid}/stat`, 'utf8'), { timeout: 30_000 }).toContain(') Z ');
    await expectNoWait(place);
  });

  test.runIf(canUnshare).each([
    ['its own', ['--mount-proc']],
    ['the outer', []],
  ])('a holder in another PID namespace, with %s /proc, is judged by age alone', async (_, flags) => {
    const place = setUp();
    // Using up IDs gives the holder one that no process has out here.
    let unused = 100;
    while (existsSync(`/proc/${unused}`)) unused++;
    const script = `until [ "$(sh -c 'echo $$')" -ge ${unused - 1} ]; do :; done; "$@"; exit`;
    const { pid, claim } = await holdUnder([...UNSHARE, ...flags, 'sh', '-c', script, 'sh'], place.folder);
    expect(pid).toBe(unused);
    await expectWaitUntil(place, () => date(claim, -21));
  });
});

test('locks of different names do not wait for each other, and work that throws leaves nothing behind', async () => {
  const { folder, adapter, sleep } = setUp();
  const inner = () => adapter.lock('count', () => JSON.parse('?'));
  await expect(adapter.lock('count.txt', inner)).rejects.toThrow(SyntaxError);
  expect([sleep.mock.calls, readdirSync(folder)]).toEqual([[], []]);
});
