import { describe, expect, test } from 'vitest';
import { classic, miss, newDevice, RANDOM, win } from './device.ts';

test("a new record is not its last holder's, and can be named after a reload until the next game's first move", async () => {
  const device = newDevice();
  const bob = device.newWindow();
  await bob.nameRecord((await win(bob.start(RANDOM), 5)).record.claim, 'Bob');
  const carol = device.newWindow().start(RANDOM);
  await win(carol, 3);

  const reloaded = device.newWindow();
  const next = reloaded.open(RANDOM);
  expect(reloaded.record(classic)).toEqual({ name: 'Anonymous', score: 3 });
  expect(reloaded.latestClaim()).toMatchObject({ gameId: carol.game.id, isNamed: false });
  await reloaded.nameRecord(reloaded.latestClaim(), 'Carol');
  expect([reloaded.record(classic).name, reloaded.latestClaim().isNamed]).toEqual(['Carol', true]);
  await miss(next);
  expect(reloaded.latestClaim()).toBeUndefined();
});

test('a tie with an Anonymous record claims nothing', async () => {
  const referee = newDevice().newWindow();
  await win(referee.start(RANDOM), 3);
  expect([(await win(referee.start(RANDOM), 3)).record, referee.latestClaim()]).toEqual([undefined, undefined]);
});

test('a name that comes late goes on its own record, and on no better one', async () => {
  const device = newDevice();
  const slow = device.newWindow();
  const { claim } = (await win(slow.start(RANDOM), 4)).record;
  const other = await miss(device.newWindow().start(RANDOM));
  expect((await slow.nameRecord(claim, 'Ada')).saved).toBe(true);
  await win(other);
  expect(await slow.nameRecord(claim, 'Ada L')).toMatchObject({
    saved: false,
    record: { name: 'Anonymous', score: 2 },
  });
});

describe('what is not saved', () => {
  test('is reported each time, as what the player lost, and the game goes on', async () => {
    const referee = newDevice().newWindow();
    referee.faults.refuses = () => true;
    for (const round of [1, 2]) {
      const session = referee.start(RANDOM);
      await win(session, 3);
      expect([session.game.status, session.isUnsaved]).toEqual(['won', true]);
      expect(referee.reports.splice(0).map(({ unsaved }) => unsaved)).toEqual(['move', 'move', 'game', 'record']);
      expect(JSON.parse(referee.store.exportData()).games).toHaveLength(round);
    }
  });

  test('cannot be resumed as a first attempt once its code has been shown', async () => {
    const device = newDevice();
    const referee = device.newWindow();
    const session = await miss(referee.start(RANDOM));
    const stale = device.newWindow().open(RANDOM);
    referee.faults.refuses = () => true;
    await session.giveUp();
    expect([device.newWindow().waiting(), (await win(stale)).record]).toEqual([[], undefined]);
  });

  test('is caught up on by the next move that can be saved', async () => {
    const device = newDevice();
    const referee = device.newWindow();
    const session = await miss(referee.start(RANDOM));
    referee.faults.refuses = () => true;
    await miss(session, 2);
    referee.faults.refuses = undefined;
    await miss(session);
    expect(device.newWindow().waiting()).toMatchObject([{ origin: 'random', hinted: false, clues: { length: 4 } }]);
  });
});
