import { afterEach, describe, expect, test, vi } from 'vitest';
import { DAILY_RULES, dailyCode } from '../src/daily.ts';
import { dailyStreak } from '../src/results/daily-streak.ts';
import { formatCode, startGame } from '../src/index.ts';
import { requestDaily } from '../src/game-request.ts';

afterEach(() => vi.unstubAllEnvs());

// Everyone must get the same code for a date, in every release.
test.each([
  ['1969-12-31', 'BGOO'],
  ['2024-02-29', 'BGYB'],
  ['2026-01-01', 'YYBY'],
  ['2026-12-25', 'GOGN'],
  ['2026-12-26', 'GYOY'],
  ['2038-01-19', 'GRYY'],
  ['2100-03-01', 'BYYY'],
])('the code of %s is %s', (date, code) => {
  expect(formatCode(DAILY_RULES, dailyCode(date))).toBe(code);
});

test('over sixty years every code comes up, and no week of codes comes twice', () => {
  const codes = Array.from({ length: 22_000 }, (_, day) =>
    dailyCode(new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10)).join(''),
  );
  const weeks = codes.slice(7).map((_, day) => codes.slice(day, day + 7).join());
  expect(new Set(codes).size).toBe(1296);
  expect(new Set(weeks).size).toBe(weeks.length);
});

test.each([
  ['America/New_York', '2026-03-08T04:59:00Z', '2026-03-07'],
  ['America/New_York', '2026-03-09T04:01:00Z', '2026-03-09'],
  ['America/New_York', '2026-11-02T04:30:00Z', '2026-11-01'],
  ['Europe/London', '2026-03-29T23:30:00Z', '2026-03-30'],
  ['America/Santiago', '2026-09-06T04:00:00Z', '2026-09-06'],
  ['Australia/Lord_Howe', '2026-10-04T13:10:00Z', '2026-10-05'],
  ['Pacific/Kiritimati', '2026-06-01T10:00:00Z', '2026-06-02'],
  ['Pacific/Pago_Pago', '2026-06-01T10:00:00Z', '2026-05-31'],
])('in %s at %s it is %s, clock changes or not', (zone, moment, date) => {
  vi.stubEnv('TZ', zone);
  expect(requestDaily(new Date(moment)).daily).toBe(date);
});

test('a date is refused until it has begun somewhere', () => {
  expect(() => requestDaily(new Date('2026-06-01T09:59:59Z'), '2026-06-02')).toThrow('not begun anywhere');
  expect(requestDaily(new Date('2026-06-01T10:00:00Z'), '2026-06-02').daily).toBe('2026-06-02');
  for (const text of ['2026-02-30', '1/2/2026', '2026-13-01'])
    expect(() => requestDaily(new Date('2027-06-01'), text)).toThrow('not a date');
});

describe.each(['UTC', 'America/New_York', 'Asia/Kolkata', 'Pacific/Auckland'])('the daily streak in %s', (zone) => {
  /** A daily game begun at a local time. */
  function attempt(time, { date = undefined, won = true, attempted = false } = {}) {
    vi.stubEnv('TZ', zone);
    const now = new Date(time);
    const game = startGame(requestDaily(now, date), { now: () => now, newId: () => time }, attempted);
    const finishedAt = new Date(now.getTime() + 600_000).toISOString();
    return { game: won ? game.guess(dailyCode(game.daily)) : game.giveUp(), finishedAt };
  }

  test('counts a game begun at 23:59 for its own date, and runs across a clock change', () => {
    const history = ['2026-03-07T23:59', '2026-03-08T00:15', '2026-03-09T00:01'].map((time) => attempt(time));
    expect(history.map(({ game }) => game.daily)).toEqual(['2026-03-07', '2026-03-08', '2026-03-09']);
    expect(dailyStreak(history, '2026-03-09')).toEqual({ current: 3, best: 3 });
  });

  test('lives while today is open, and ends with a missed or lost day', () => {
    const history = [attempt('2026-04-04T12:00'), attempt('2026-04-05T12:00')];
    expect(dailyStreak(history, '2026-04-06').current).toBe(2);
    expect(dailyStreak(history, '2026-04-07')).toEqual({ current: 0, best: 2 });
    expect(dailyStreak([...history, attempt('2026-04-06T12:00', { won: false })], '2026-04-06').current).toBe(0);
  });

  test('takes only the first attempt, begun on its date', () => {
    const lost = attempt('2026-04-04T09:00', { won: false });
    const replay = attempt('2026-04-04T10:00', { attempted: true });
    const onAnotherDevice = attempt('2026-04-04T11:00');
    const late = attempt('2026-04-04T12:00', { date: '2026-04-03' });
    expect(dailyStreak([onAnotherDevice, lost, replay, late], '2026-04-04').best).toBe(0);
  });
});
