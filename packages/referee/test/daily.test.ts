import { explainNoStreak } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { readCalendar, timeToNextDay } from '../src/index.ts';
import { daily, miss, newClock, newDevice, win } from './device.ts';

function at(moment) {
  const device = newDevice({ clock: newClock(moment) });
  return { ...device, streak: () => device.newWindow().dailyStreak() };
}

test("tomorrow's code, opened this evening and played tomorrow, counts", async () => {
  const { newWindow, clock, streak } = at('2026-12-25T22:00');
  const { bookmark, game } = newWindow().open(daily('2026-12-26'));
  expect(explainNoStreak(game)).toContain('not 2026-12-26 here yet');
  clock.set('2026-12-26T08:00');
  const session = newWindow().open(daily('2026-12-26'), bookmark);
  expect(explainNoStreak(session.game)).toBeUndefined();
  await win(session);
  expect(streak().current).toBe(1);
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
  expect([looked.game.status, streak()]).toEqual(['won', { current: 1, best: 1 }]);
});

test.each([miss, (session) => session.hint()])('a daily begun before midnight keeps its date: %#', async (begin) => {
  const { newWindow, clock, streak } = at('2026-12-25T23:59');
  const first = newWindow().open('today');
  await begin(first);
  clock.set('2026-12-26T00:05');
  const session = newWindow().open('today', first.bookmark);
  expect([session.game.daily, session.isOvertaken]).toEqual(['2026-12-25', true]);
  await win(session);
  expect(streak().current).toBe(1);
});

test("a window left open overnight plays today's code, and yesterday's leaves nothing behind", async () => {
  const { newWindow, clock, adapter } = at('2026-12-25T22:00');
  const session = newWindow().open('today');
  clock.set('2026-12-26T08:00');
  expect((await session.guess([0, 0, 0, 0])).news).toBe('new-day');
  expect(session.game).toMatchObject({ daily: '2026-12-26', startedOn: '2026-12-26', clues: { length: 1 } });
  expect(adapter.list('unfinished/')).toHaveLength(1);
});

test("a window left open overnight leads to today's, though yesterday's was finished in another", async () => {
  const { newWindow, clock } = at('2026-12-25T22:00');
  const session = newWindow().open('today');
  await win(newWindow().open('today'));
  clock.set('2026-12-26T08:00');
  expect(session.catchUp()).toBe('new-day');
  expect(session.game).toMatchObject({ daily: '2026-12-26', status: 'playing' });
});

test("a guess in a window left open overnight is not made, if today's has been finished in another", async () => {
  const { newWindow, clock } = at('2026-12-25T22:00');
  const session = newWindow().open('today');
  clock.set('2026-12-26T08:00');
  await win(newWindow().open('today'));
  expect((await session.guess([0, 0, 0, 0])).news).toBe('ended');
  expect(session.game).toMatchObject({ daily: '2026-12-26', status: 'won' });
});

test.each([() => {}, win])("a reload the next morning leads to today's: %#", async (play) => {
  const { newWindow, clock } = at('2026-12-25T22:00');
  const session = newWindow().open('today');
  await play(session);
  clock.set('2026-12-26T08:00');
  expect(newWindow().open('today', session.bookmark)).toMatchObject({ isToday: true, game: { daily: '2026-12-26' } });
});

test("the calendar tells each date's first attempt, and what is still open", async () => {
  const { newWindow, clock } = at('2026-12-21T12:00');
  await win(newWindow().open('today'));
  clock.set('2026-12-22T12:00');
  await (await miss(newWindow().open('today'))).giveUp();
  await win(newWindow().start('today'));
  clock.set('2026-12-26T12:00');
  await win(newWindow().open(daily('2026-12-23')));
  await miss(newWindow().open(daily('2026-12-24')));
  newWindow().open(daily('2026-12-25'));
  const { weeks, streak } = readCalendar(newWindow().equipment);
  expect(weeks[3].map(({ code }) => code).join(' ')).toBe('won missed won-late begun open open to-come');
  expect(streak).toEqual({ current: 0, best: 1 });
});

test.each([
  ['2026-12', '2026-11-30', '2027-01-03'],
  ['2027-02', '2027-02-01', '2027-02-28'],
  ['2026-03', '2026-02-23', '2026-04-05'],
])('%s runs in whole weeks from %s to %s', (month, first, last) => {
  const days = readCalendar(at('2027-03-01T12:00').newWindow().equipment, month).weeks.flat();
  expect([days[0].date, days.at(-1).date]).toEqual([first, last]);
});

test.each([
  ['2026-12-25T16:55:30', '7 h 5 min'],
  ['2026-12-31T23:59:59', '1 min'],
])('at %s the next day is %s away', (moment, time) => {
  expect(timeToNextDay(new Date(moment))).toBe(time);
});
