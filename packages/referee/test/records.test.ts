import { seededRequests } from '@codebreaker/engine/game-request';
import { textOf } from '@codebreaker/messages';
import { exportData } from '@codebreaker/storage';
import { describe, expect, test } from 'vitest';
import { ADAPTERS, memoryStorage } from '../../storage/test/places.ts';
import { describeDodgerResults } from '../src/index.ts';
import { classic, giveUp, miss, newDevice, RANDOM, twoDevices, win } from './device.ts';

test("a new record is not its last holder's, and can be named after a reload until the next game's first move", async () => {
  const device = newDevice();
  const bob = device.newWindow();
  await bob.records.name((await win(bob.start(RANDOM), 5)).record, 'Bob');
  const carol = device.newWindow().start(RANDOM);
  await win(carol, 3);

  const reloaded = device.newWindow();
  const next = reloaded.open(RANDOM);
  expect(reloaded.record(classic)).toEqual({ name: 'Anonymous', score: 3 });
  expect(reloaded.records.latest()).toMatchObject({ gameId: carol.state.game.id, isNamed: false });
  await reloaded.records.name(reloaded.records.latest(), 'Carol');
  expect([reloaded.record(classic).name, reloaded.records.latest().isNamed]).toEqual(['Carol', true]);
  await miss(next);
  expect(reloaded.records.latest()).toBeUndefined();
});

test('a tie with an Anonymous record claims nothing', async () => {
  const referee = newDevice().newWindow();
  await win(referee.start(RANDOM), 3);
  expect([(await win(referee.start(RANDOM), 3)).record, referee.records.latest()]).toEqual([undefined, undefined]);
});

test('a name that comes late goes on its own record, and on no better one', async () => {
  const device = newDevice();
  const slow = device.newWindow();
  const own = (await win(slow.start(RANDOM), 4)).record;
  const other = await miss(device.newWindow().start(RANDOM));
  expect(await slow.records.name(own, 'Ada')).toMatchObject({ name: 'Ada', score: 4 });
  await win(other);
  expect([await slow.records.name(own, 'Ada L'), slow.record(classic)]).toEqual([
    undefined,
    { name: 'Anonymous', score: 2 },
  ]);
});

test('its own game can name a record after a move in another window', async () => {
  const device = newDevice();
  const { gameId } = (await win(device.newWindow().start(RANDOM), 4)).record;
  await miss(device.newWindow().start(RANDOM));
  expect(device.newWindow().records.setIn(gameId, classic)).toMatchObject({ score: 4, isNamed: false });
});

test('a name that is given or corrected later travels by import, and an old export does not undo it', async () => {
  const [here, there] = twoDevices();
  const { records, start } = here.newWindow();
  const { record } = await win(start(RANDOM), 4);
  const exports = [here.export()];
  for (const name of ['Zed', 'Ada']) exports.push((await records.name(record, name), here.export()));
  const names = [];
  for (const text of [...exports, ...exports])
    names.push((await there.import(text), there.newWindow().record(classic).name));
  expect(names).toEqual(['Anonymous', 'Zed', 'Ada', 'Ada', 'Ada', 'Ada']);
});

describe('a record whose code had been seen on another device', () => {
  const seeded = () => seededRequests(1)(RANDOM);
  const FILE = 'highscore-classic.txt';

  /** A number wins a game in so many rows, and `seen` wins the code that the other device gave up, in two. */
  async function recordAfter(steps) {
    const [there, here] = twoDevices();
    await giveUp(there.newWindow().start(seeded()));
    for (const step of steps) {
      if (step === 'delete') here.adapter.remove(FILE);
      else if (step === 'older') here.adapter.remove('records/classic.json');
      else await win(here.newWindow().start(step === 'seen' ? seeded() : RANDOM), step === 'seen' ? 2 : step);
    }
    await here.import(there.export());
    expect(await here.import(there.export())).toMatchObject({ records: 0 });
    return here.newWindow().record(classic)?.score;
  }

  test.each([
    [['seen', 4, 3], 3],
    [[5, 'seen', 2], 2],
    [[3, 'seen'], 3],
    [['seen'], undefined],
    [[3, 'seen', 'older'], 3],
    [['seen', 3, 'delete'], undefined],
    [[3, 'delete', 'seen', 5], 5],
    [[1, 'delete', 'seen', 5, 'older'], 5],
  ])('gives way to the best win that counts since any reset: %j', async (steps, score) => {
    expect(await recordAfter(steps)).toBe(score);
  });
});

test("the dodger's best is not a hinted win", () => {
  const won = (length, hinted) => ({
    game: { rules: classic, origin: 'dodger', status: 'won', clues: { length }, hinted },
  });
  expect(textOf(describeDodgerResults(classic, [won(5, true), won(7, false)]))).toContain(
    '2 won, at best in 7 guesses',
  );
  expect(describeDodgerResults(classic, [won(5, true)])).not.toContain('at best');
});

describe('what is not saved', () => {
  test('is reported each time, as what the player lost, and the game goes on', async () => {
    const referee = newDevice().newWindow();
    referee.faults.refuses = () => true;
    for (const round of [1, 2]) {
      const session = referee.start(RANDOM);
      await win(session, 3);
      expect([session.state.game.status, session.isSaved]).toEqual(['won', false]);
      expect(referee.reports.splice(0).map(({ unsaved }) => unsaved)).toEqual(['move', 'move', 'record', 'game']);
      expect(JSON.parse(exportData(referee.store)).games).toHaveLength(round);
    }
  });

  test.each([
    ['won with the next row', win, 'random', 2],
    ['won after rows that were not saved either', (session) => win(session, 3), 'replay', undefined],
    ['given up', giveUp, 'replay', undefined],
  ])('keeps the saved game, as a replay if its code could now help: %s', async (_, end, origin, record) => {
    const device = newDevice();
    const referee = device.newWindow();
    const session = await miss(referee.start(RANDOM));
    const stale = device.newWindow().open(RANDOM);
    referee.faults.refuses = () => true;
    await end(session);
    expect(device.newWindow().waiting()).toMatchObject([{ origin, clues: { length: 1 } }]);
    expect((await win(stale)).record?.score).toBe(record);
    expect([device.history().length, device.adapter.list('unfinished/')]).toEqual([1, []]);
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

test('reviewing imported games leaves a browser its room to play', async () => {
  const storage = memoryStorage();
  const used = () => [...storage.items].flat().join('').length;
  let quota = Infinity;
  const { setItem } = storage;
  storage.setItem = (key, value) => setItem.call({ isFull: used() + key.length + value.length > quota }, key, value);
  const source = newDevice();
  await win(source.newWindow().start(RANDOM), 2);
  const device = newDevice({ adapter: ADAPTERS.browser(storage) });
  await device.import(source.export());
  const fillIn = () => device.newWindow().reviews.fillIn(device.history(), 10);

  quota = used() + 250_000;
  expect([await fillIn(), quota - used()]).toEqual([false, 250_000]);
  quota = Infinity;
  expect(await fillIn()).toBe(true);
});
