import { explainNoStreak } from '@codebreaker/engine/stakes';
import { textOf } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { bookmarkOf, describeNextDay } from '../src/index.ts';
import { challenge, daily, giveUp, guess, miss, newClock, newDevice, win } from './device.ts';

function at(moment) {
  const device = newDevice({ clock: newClock(moment) });
  return { ...device, streak: () => device.newWindow().dailyStreak() };
}

test("tomorrow's code, opened this evening and played tomorrow, counts", async () => {
  const { newWindow, clock, streak } = at('2026-12-25T22:00');
  const { game } = newWindow().open(daily('2026-12-26')).state;
  clock.set('2026-12-26T08:00');
  const session = newWindow().open(daily('2026-12-26'), bookmarkOf(game));
  expect(explainNoStreak(session.state.game)).toBeUndefined();
  await win(session);
  expect(streak().current).toBe(1);
});

test("tomorrow's code, from a friend in a time zone ahead, counts for its date", async () => {
  const { newWindow, clock, streak } = at('2026-12-24T22:00');
  await win(newWindow().open('today'));
  clock.set('2026-12-25T22:00');
  const early = newWindow().open(daily('2026-12-26'));
  expect(explainNoStreak(early.state.game)).toBeUndefined();
  await win(early);
  expect(streak().current).toBe(2);
  await win(newWindow().open('today'));
  clock.set('2026-12-27T08:00');
  expect(streak()).toEqual({ current: 3, best: 3 });
});

test.each([
  [win, 2],
  [giveUp, 0],
])("the streak lives after midnight for as long as yesterday's game can save it: %#", async (end, after) => {
  const { newWindow, clock, streak } = at('2026-12-24T12:00');
  await win(newWindow().open('today'));
  clock.set('2026-12-25T23:59');
  const session = await miss(newWindow().open('today'));
  clock.set('2026-12-26T00:05');
  expect([streak().current, newWindow().calendar().streak.current]).toEqual([1, 1]);
  await end(session);
  expect(streak().current).toBe(after);
});

test('a replay after the clock was set back takes nothing from the win', async () => {
  const { newWindow, clock, streak, history } = at('2026-12-25T12:00');
  const first = newWindow().open('today');
  await win(first, 3);
  clock.set('2026-12-25T11:55');
  await win(newWindow().replay(first.state.game));
  expect(history().map(({ game }) => game.origin)).toEqual(['daily-replay', 'daily']);
  expect([streak().current, newWindow().open('today').state.game.id]).toEqual([1, first.state.game.id]);
});

test('a day that was only looked at, and is played two days later, fills no gap', async () => {
  const { newWindow, clock, streak } = at('2026-12-23T12:00');
  await win(newWindow().open('today'));
  clock.set('2026-12-24T12:00');
  const looked = newWindow().open(daily('2026-12-24'));
  clock.set('2026-12-25T12:00');
  await win(newWindow().open('today'));
  clock.set('2026-12-26T12:00');
  await win(looked);
  expect([looked.state.game.status, streak()]).toEqual(['won', { current: 1, best: 1 }]);
});

test.each([miss, (session) => session.hint()])('a daily begun before midnight keeps its date: %#', async (begin) => {
  const { newWindow, clock, streak } = at('2026-12-25T23:59');
  const first = newWindow().open('today');
  await begin(first);
  clock.set('2026-12-26T00:05');
  const session = newWindow().open('today', bookmarkOf(first.state.game));
  expect([session.state.game.daily, session.state.wantsToday]).toEqual(['2026-12-25', true]);
  await win(session);
  expect(streak().current).toBe(1);
});

test("a window left open overnight plays today's code, and yesterday's leaves nothing behind", async () => {
  const { newWindow, clock, adapter } = at('2026-12-25T22:00');
  const session = newWindow().open('today');
  clock.set('2026-12-26T08:00');
  expect((await guess(session, [0, 0, 0, 0])).news).toBe('moved-on');
  expect(session.state.game).toMatchObject({ daily: '2026-12-26', startedOn: '2026-12-26', clues: { length: 1 } });
  expect(adapter.list('unfinished/')).toHaveLength(1);
});

test("a window left open overnight leads to today's, though yesterday's was finished in another", async () => {
  const { newWindow, clock } = at('2026-12-25T22:00');
  const session = newWindow().open('today');
  await win(newWindow().open('today'));
  clock.set('2026-12-26T08:00');
  expect(session.catchUp()).toBe('moved-on');
  expect(session.state.game).toMatchObject({ daily: '2026-12-26', status: 'playing' });
});

test("a guess in a window left open overnight is not made, if today's has been finished in another", async () => {
  const { newWindow, clock } = at('2026-12-25T22:00');
  const session = newWindow().open('today');
  clock.set('2026-12-26T08:00');
  await win(newWindow().open('today'));
  expect((await guess(session, [0, 0, 0, 0])).news).toBe('ended');
  expect(session.state.game).toMatchObject({ daily: '2026-12-26', status: 'won' });
});

test.each([() => {}, win])("a reload the next morning leads to today's: %#", async (play) => {
  const { newWindow, clock } = at('2026-12-25T22:00');
  const session = newWindow().open('today');
  await play(session);
  clock.set('2026-12-26T08:00');
  expect(newWindow().open('today', bookmarkOf(session.state.game)).state).toMatchObject({
    wantsToday: true,
    game: { daily: '2026-12-26' },
  });
});

test.each([false, true])(
  "giving up just after midnight leaves the new day's code alone (caught up: %s)",
  async (hasCaughtUp) => {
    const { newWindow, clock } = at('2026-12-25T23:59');
    const session = newWindow().open('today');
    const asked = session.state;
    clock.set('2026-12-26T00:00');
    if (hasCaughtUp) session.catchUp();
    expect((await session.play({ kind: 'give-up' }, asked)).result).toBe('stale');
    expect(newWindow().open('today').state.game).toMatchObject({
      daily: '2026-12-26',
      origin: 'daily',
      status: 'playing',
    });
  },
);

test('a daily or a challenge that was only opened is not exported, even with notes', () => {
  const device = at('2026-12-25T12:00');
  device.newWindow().open(challenge('ROGG'));
  device
    .newWindow()
    .open('today')
    .keepNotes({ draft: [0, null, null, null], held: [] });
  expect(device.newWindow().open('today').notebook.notes.draft).toEqual([0, null, null, null]);
  expect([JSON.parse(device.export()).unfinished, device.newWindow().waiting()]).toEqual([[], []]);
});

test("the calendar tells each date's first attempt, and what is still open", async () => {
  const { newWindow, clock } = at('2026-12-21T12:00');
  await win(newWindow().open('today'));
  clock.set('2026-12-22T12:00');
  await giveUp(await miss(newWindow().open('today')));
  await win(newWindow().start('today'));
  clock.set('2026-12-26T12:00');
  await win(newWindow().open(daily('2026-12-23')));
  await miss(newWindow().open(daily('2026-12-24')));
  newWindow().open(daily('2026-12-25'));
  const { weeks, streak } = newWindow().calendar();
  expect(weeks[3].map(({ code }) => code).join(' ')).toBe('won missed won-late begun open open to-come');
  expect(streak).toEqual({ current: 0, best: 1 });
});

test.each([
  ['2026-12', '2026-11-30', '2027-01-03'],
  ['2027-02', '2027-02-01', '2027-02-28'],
  ['2026-03', '2026-02-23', '2026-04-05'],
])('%s runs in whole weeks from %s to %s', (month, first, last) => {
  const days = at('2027-03-01T12:00').newWindow().calendar(month).weeks.flat();
  expect([days[0].date, days.at(-1).date]).toEqual([first, last]);
});

test.each([
  ['2026-12-25T16:55:30', '7 h 5 min'],
  ['2026-12-31T23:59:59', '1 min'],
])('at %s the next day is %s away', (moment, time) => {
  expect(textOf(describeNextDay(new Date(moment)))).toContain(` in ${time}`);
});
