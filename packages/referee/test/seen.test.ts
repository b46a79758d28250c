import { parseBoard } from '@codebreaker/engine';
import { dailyCode } from '@codebreaker/engine/daily';
import { statsOf } from '@codebreaker/engine/results/stats';
import { seededRequests } from '@codebreaker/engine/game-request';
import { describe, expect, test } from 'vitest';
import { challenge, classic, daily, giveUp, miss, newDevice, RANDOM, secretOf, twoDevices, win } from './device.ts';

describe('a hint taken on another device', () => {
  test.each([0, 2])('rules out a record here, %i rows on, once it is imported', async (rowsOn) => {
    const [here, there] = twoDevices();
    const session = await miss(here.newWindow().open(RANDOM));
    await there.import(here.export());
    await there.newWindow().open(RANDOM).hint();
    await miss(session, rowsOn);
    expect(await here.import(there.export())).toMatchObject({ unfinished: 1 });
    expect(await here.import(there.export())).toMatchObject({ unfinished: 0 });
    expect([(await win(session)).record, session.state.game.hinted]).toEqual([undefined, true]);
  });

  test.each([0, 1])('stays with a game that was won here meanwhile, whichever imports first (%i)', async (first) => {
    const devices = twoDevices();
    const session = await miss(devices[0].newWindow().open(RANDOM));
    await devices[1].import(devices[0].export());
    await devices[1].newWindow().open(RANDOM).hint('guess');
    await win(session);
    for (const at of [first, 1 - first]) await devices[at].import(devices[1 - at].export());
    for (const device of devices) {
      expect(device.history()).toMatchObject([{ game: { status: 'won', hinted: true, hintedRows: [2] } }]);
      expect([device.newWindow().record(classic), device.newWindow().waiting()]).toEqual([undefined, []]);
    }
  });

  test('counts in a daily that was begun separately on each', async () => {
    const [here, there] = twoDevices();
    const session = await miss(here.newWindow().open('today'));
    await (await miss(there.newWindow().open('today'))).hint();
    await here.import(there.export());
    expect((await win(session)).record).toBeUndefined();
  });
});

describe('a daily begun here and ended on another device', () => {
  test.each([
    ['won there and given up here', (session) => win(session, 5), (session) => giveUp(session), 1],
    ['won there and won here', (session) => win(session, 5), win, 1],
    ['given up there and won here', async (session) => giveUp(await miss(session)), win, 0],
    ['given up there with no guess and won here', (session) => giveUp(session), win, 0],
  ])('goes on as a replay: %s', async (_, endThere, endHere, streak) => {
    const [here, there] = twoDevices();
    const referee = here.newWindow();
    const session = await miss(referee.open('today'));
    await endThere(there.newWindow().open('today'));
    await here.import(there.export());
    expect((await endHere(session)).record).toBeUndefined();
    expect([session.state.game.origin, referee.dailyStreak().current]).toEqual(['daily-replay', streak]);
  });

  test('counts once if both had ended before they met', async () => {
    const [here, there] = twoDevices();
    const session = await miss(here.newWindow().open('today'));
    await win(there.newWindow().open('today'), 4);
    await win(session);
    await here.import(there.export());
    expect(statsOf(here.history())).toMatchObject({ played: 2, won: 1, meanGuesses: 4 });
  });
});

describe('a challenge', () => {
  test('that is finished opens on its result, and another go is a replay', async () => {
    const device = newDevice();
    await win(device.newWindow().open(challenge('ROGG')), 4);
    const referee = device.newWindow();
    const { game } = referee.open(challenge('ROGG')).state;
    expect(game.status).toBe('won');
    for (const again of [() => referee.replay(game), () => referee.start(challenge('ROGG'))]) await win(again());
    expect(statsOf(device.history())).toMatchObject({ played: 3, replays: 2, won: 1, meanGuesses: 4 });
  });

  test("that is the player's own finished game is a replay, which does not take the ordinary game's place", async () => {
    const referee = newDevice().newWindow();
    const own = referee.open(RANDOM);
    await win(own, 3);
    const again = await miss(referee.open({ origin: 'challenge', rules: classic, secret: secretOf(own) }));
    expect([again.state.game.origin, referee.open(RANDOM).state.game.origin]).toEqual(['replay', 'random']);
  });

  test("that holds today's code is today's daily, and extends the streak", async () => {
    const referee = newDevice().newWindow();
    const session = referee.open(challenge('GOGN'));
    await win(session, 2);
    expect([session.state.game.daily, referee.dailyStreak().current]).toEqual(['2026-12-25', 1]);
  });

  test("that holds a past day's code leaves that daily a replay, but not a day that is still to come", async () => {
    const device = newDevice();
    const referee = device.newWindow();
    const dates = ['2026-12-20', '2026-12-27'];
    for (const date of dates) await giveUp(referee.open({ ...challenge('GGGG'), secret: dailyCode(date) }));
    device.clock.set('2026-12-27T12:00');
    expect(dates.map((date) => referee.open(daily(date)).state.game.origin)).toEqual(['daily-replay', 'daily']);
  });

  test("counts if it matches an earlier day's game only by chance, and not if the player made it", async () => {
    const device = newDevice();
    const referee = device.newWindow();
    const own = referee.open(RANDOM);
    await win(own, 3);
    device.clock.set('2026-12-26T12:00');
    const request = { ...challenge('GGGG'), secret: secretOf(own) };
    expect(referee.open(request).state.game.origin).toBe('challenge');
    await referee.noteShared(own.state.game);
    expect(referee.open(request).state.game).toMatchObject({ origin: 'replay', status: 'playing' });
    expect(device.history()).toHaveLength(1);
  });
});

describe('a game given up with no guess', () => {
  test.each([RANDOM, 'today', challenge('ROGG')])('is not played, but its code has been seen: %o', async (wish) => {
    const device = newDevice();
    const first = device.newWindow().open(wish);
    first.keepNotes({ draft: [0, null, null, null], held: [] });
    const second = device.newWindow().open(wish);
    await giveUp(first);
    expect(await win(second)).toEqual({ result: 'ended', news: 'ended' });
    expect([device.history(), JSON.parse(device.export()).games]).toEqual([[], []]);
  });
});

test('two random games that share a code by chance both count', async () => {
  const device = newDevice();
  for (const game of [1, 2]) await win(device.newWindow().start({ ...RANDOM, drawn: { secret: [0, 0, 0, 0] } }), game);
  expect(statsOf(device.history())).toMatchObject({ won: 2, replays: 0 });
});

describe("a seed's code", () => {
  const seeded = (seed, rules = classic) => seededRequests(seed)({ ...RANDOM, rules });

  test.each([giveUp, miss, win])(
    'sets no record once it has been played, whatever the guess limit: %#',
    async (play) => {
      const device = newDevice();
      await play(device.newWindow().start(seeded(1)));
      for (const rules of [classic, parseBoard('classic', { limit: 5 })]) {
        const again = device.newWindow().start(seeded(1, rules));
        expect([(await win(again)).record, again.state.game.origin]).toEqual([undefined, 'replay']);
      }
      expect(device.newWindow().start(seeded(2)).state.game.origin).toBe('random');
    },
  );

  test.each([
    ['a game on another board', (referee) => giveUp(referee.start(seeded(5, parseBoard('7x6'))))],
    ['a match or a puzzle', (referee) => referee.noteSeed(5)],
  ])('sets none, nor does its next, after %s', async (_, use) => {
    const device = newDevice();
    await use(device.newWindow());
    const draw = seededRequests(5);
    const origins = [draw(RANDOM), draw(RANDOM)].map((request) => device.newWindow().start(request).state.game.origin);
    expect(origins).toEqual(['replay', 'replay']);
  });

  test('counts for each of its draws on one board', async () => {
    const device = newDevice();
    const draw = seededRequests(5);
    for (const rows of [3, 2]) await win(device.newWindow().start(draw(RANDOM)), rows);
    expect(statsOf(device.history())).toMatchObject({ won: 2, replays: 0 });
  });
});

test.each([0, 1])(
  'a daily won after it was given up on another device sets no record on either (%i)',
  async (first) => {
    const devices = twoDevices();
    const [gaveUp, won] = devices;
    const winner = won.newWindow();
    await winner.records.name((await win(winner.start(RANDOM), 4)).record, 'Bob');
    await giveUp(gaveUp.newWindow().open('today'));
    expect((await win(winner.open('today'))).record.score).toBe(1);
    const exports = devices.map((device) => device.export());
    for (const at of [first, 1 - first, first]) await devices[at].import(exports[1 - at]);
    expect(devices.map((device) => device.newWindow().record(classic))).toEqual(
      Array(2).fill({ name: 'Bob', score: 4 }),
    );
  },
);
