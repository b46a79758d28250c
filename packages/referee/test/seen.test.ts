import { statsOf } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { challenge, classic, miss, newClock, newDevice, RANDOM, secretOf, win } from './device.ts';

function twoDevices() {
  const clock = newClock();
  return [newDevice({ clock }), newDevice({ clock, seed: 2 })];
}

describe('a hint taken on another device', () => {
  test.each([0, 2])('rules out a record here, %i rows on, once it is imported', async (rowsOn) => {
    const [here, there] = twoDevices();
    const session = await miss(here.newWindow().open(RANDOM));
    await there.import(here.export());
    await there.newWindow().open(RANDOM).hint();
    await miss(session, rowsOn);
    expect(await here.import(there.export())).toMatchObject({ unfinished: 1 });
    expect(await here.import(there.export())).toMatchObject({ unfinished: 0 });
    expect([(await win(session)).record, session.game.hinted]).toEqual([undefined, true]);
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
    ['won there and given up here', (session) => win(session, 5), (session) => session.giveUp(), 1],
    ['won there and won here', (session) => win(session, 5), win, 1],
    ['given up there and won here', async (session) => (await miss(session)).giveUp(), win, 0],
    ['given up there with no guess and won here', (session) => session.giveUp(), win, 0],
  ])('goes on as a replay: %s', async (_, endThere, endHere, streak) => {
    const [here, there] = twoDevices();
    const referee = here.newWindow();
    const session = await miss(referee.open('today'));
    await endThere(there.newWindow().open('today'));
    await here.import(there.export());
    expect((await endHere(session)).record).toBeUndefined();
    expect([session.game.origin, referee.dailyStreak().current]).toEqual(['daily-replay', streak]);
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
    const { game } = referee.open(challenge('ROGG'));
    expect(game.status).toBe('won');
    for (const again of [() => referee.replay(game), () => referee.start(challenge('ROGG'))]) await win(again());
    expect(statsOf(device.history())).toMatchObject({ played: 3, replays: 2, won: 1, meanGuesses: 4 });
  });

  test("that is the player's own finished game is a replay, which does not take the ordinary game's place", async () => {
    const referee = newDevice().newWindow();
    const own = referee.open(RANDOM);
    await win(own, 3);
    const again = await miss(referee.open({ origin: 'challenge', rules: classic, secret: secretOf(own) }));
    expect([again.game.origin, referee.open(RANDOM).game.origin]).toEqual(['replay', 'random']);
  });

  test("that shows the day's code leaves the daily a replay", async () => {
    const referee = newDevice().newWindow();
    await win(referee.open(challenge('GOGN')), 2);
    expect(referee.open('today').game.origin).toBe('daily-replay');
  });
});

describe('a game given up with no guess', () => {
  test.each([RANDOM, 'today', challenge('ROGG')])('is not played, but its code has been seen: %o', async (wish) => {
    const device = newDevice();
    const first = device.newWindow().open(wish);
    first.keepNotes({ draft: [], held: [], crossedOut: [] });
    const second = device.newWindow().open(wish);
    await first.giveUp();
    expect(await win(second)).toEqual({ news: 'ended' });
    expect([device.history(), JSON.parse(device.export()).games]).toEqual([[], []]);
  });
});

test('two random games that share a code by chance both count', async () => {
  const device = newDevice();
  for (const game of [1, 2])
    await win(
      device.newWindow().start(RANDOM, () => 0),
      game,
    );
  expect(statsOf(device.history())).toMatchObject({ won: 2, replays: 0 });
});
