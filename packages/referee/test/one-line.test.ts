import { statsOf } from '@codebreaker/engine/results/stats';
import { describe, expect, test } from 'vitest';
import { ADAPTERS, memoryStorage } from '../../storage/test/places.ts';
import { bookmarkOf } from '../src/index.ts';
import {
  challenge,
  classic,
  giveUp,
  guess,
  Killed,
  miss,
  missOf,
  newDevice,
  RANDOM,
  rowsOf,
  secretOf,
  win,
} from './device.ts';

const WISHES = { random: RANDOM, daily: 'today', challenge: challenge('ROGG') };

describe.each(Object.entries(ADAPTERS))('over the %s adapter', (_, makeAdapter) => {
  describe.each(Object.entries(WISHES))('a %s game in two windows', (_, wish) => {
    async function inTwo() {
      const device = newDevice({ adapter: makeAdapter() });
      const first = await miss(device.newWindow().open(wish));
      return { device, first, second: device.newWindow().open(wish) };
    }

    test('catches up before a stale move', async () => {
      const { device, first, second } = await inTwo();
      await miss(first, 4);
      expect((await win(second)).news).toBe('moved-on');
      expect(device.history()).toMatchObject([{ game: { status: 'won', clues: { length: 6 } } }]);
    });

    test('ends once, however the second goes on', async () => {
      for (const move of [
        win,
        (session) => giveUp(session),
        (session) => session.hint(),
        (session) => guess(session, missOf(session)),
      ]) {
        const { device, first, second } = await inTwo();
        await win(first);
        expect(await move(second)).toMatchObject({ result: 'ended', news: 'ended' });
        expect([second.state.game.status, second.state.game.hinted, rowsOf(second.state.game)]).toEqual([
          'won',
          false,
          rowsOf(first.state.game),
        ]);
        expect(statsOf(device.history())).toMatchObject({ played: 1, won: 1 });
        expect(device.adapter.list('unfinished/')).toEqual([]);
      }
    });

    test('ends once when both move at the same moment', async () => {
      const { device, first, second } = await inTwo();
      await Promise.all([win(first), giveUp(second)]);
      expect(device.history()).toHaveLength(1);
      expect(first.state.game.status).toBe(second.state.game.status);
    });

    test('is not given up by leaving the window that fell behind', async () => {
      const { device, first, second } = await inTwo();
      await miss(first);
      await device.newWindow().abandon(second.state.game);
      expect(device.history()).toEqual([]);
    });

    test('is either unfinished, or over with its record, after a kill at any write of its ending', async () => {
      const outcomes = new Set();
      for (let writes = 0; !outcomes.has('survived'); writes++) {
        const { device, second } = await inTwo();
        const doomed = device.newWindow();
        const session = doomed.open(wish);
        doomed.faults.writesLeft = writes;
        await win(session).then(
          () => outcomes.add('survived'),
          (error) => expect(error).toBeInstanceOf(Killed),
        );
        await device.newWindow().recover();
        const isOver = device.history().length === 1;
        outcomes.add(isOver);
        expect(doomed.record(classic)?.score).toBe(isOver && wish !== WISHES.challenge ? 2 : undefined);
        device.adapter.remove('highscore-classic.txt');
        await device.newWindow().recover();
        expect(doomed.record(classic)).toBeUndefined();
        expect(second.catchUp()).toBe(isOver ? 'ended' : undefined);
        expect(device.newWindow().waiting()).toHaveLength(isOver ? 0 : 1);
        await win(second);
        expect(statsOf(device.history())).toMatchObject({ played: 1, won: 1, meanGuesses: 2 });
        await win(device.newWindow().start(RANDOM));
        expect(device.adapter.list('unfinished/')).toEqual([]);
      }
      expect([...outcomes]).toEqual([false, true, 'survived']);
    });
  });

  test('a daily that two windows have only opened is one game', async () => {
    const device = newDevice({ adapter: makeAdapter() });
    const [first, second] = [device.newWindow().open('today'), device.newWindow().open('today')];
    await win(first);
    await win(second);
    expect([device.history().length, device.newWindow().dailyStreak().current]).toEqual([1, 1]);
  });
});

describe('what the release stored', () => {
  const entry = (fields) =>
    JSON.stringify({
      version: 1,
      id: 'a',
      board: 'classic',
      origin: 'random',
      startedAt: '2026-12-25T09:00:00.000Z',
      startedOn: '2026-12-25',
      secret: 'GOGN',
      ...fields,
    });
  const holding = (items) =>
    newDevice({
      adapter: ADAPTERS.browser(
        memoryStorage(new Map(items.map(([name, fields]) => [`codebreaker:${name}`, entry(fields)]))),
      ),
    });

  test('keeps its streak whichever of two equal endings storage lists first', () => {
    const won = { daily: '2026-12-25', guesses: ['GOGN'] };
    const twins = [
      ['history/daily-2026-12-25/x', { ...won, origin: 'daily', finishedAt: '2026-12-25T09:01:00.000Z' }],
      ['history/daily-2026-12-25/y', { ...won, origin: 'daily-replay', finishedAt: '2026-12-25T09:02:00.000Z' }],
    ];
    for (const items of [twins, twins.toReversed()]) expect(holding(items).newWindow().dailyStreak().current).toBe(1);
  });

  test('lists both endings of one game, and counts the first', () => {
    const device = holding([
      ['history/games/x', { origin: 'challenge', guesses: ['GOGN'], finishedAt: '2026-12-25T09:02:00.000Z' }],
      ['history/games/y', { origin: 'challenge', guesses: ['RRRR', 'GOGN'], finishedAt: '2026-12-25T09:01:00.000Z' }],
    ]);
    expect(statsOf(device.history())).toMatchObject({ played: 2, replays: 1, won: 1, meanGuesses: 2 });
  });

  test("opens both lines of a fork, each after a reload too, and neither profits from the other's rows", async () => {
    const device = holding([
      ['unfinished/a.1.json', { guesses: ['RRRR', 'BBBB'] }],
      ['unfinished/a.2.json', { guesses: ['RRRR', 'YYYY', 'NNNN'] }],
    ]);
    const referee = device.newWindow();
    const sessions = referee.waiting().map(referee.resume);
    for (const { game } of sessions.map(({ state }) => state))
      expect(rowsOf(device.newWindow().open(RANDOM, bookmarkOf(game)).state.game)).toBe(rowsOf(game));
    for (const session of sessions) await guess(session, secretOf(session));
    expect(device.history().map(({ game }) => `${game.origin} ${rowsOf(game)}`)).toEqual([
      'random RRRR YYYY NNNN GOGN',
      'replay RRRR BBBB GOGN',
    ]);
    expect(referee.record(classic)).toBeUndefined();
  });

  test('does not resume a game that a kill left both in the history and unfinished', () => {
    const device = holding([
      ['unfinished/a.1.json', { guesses: ['RRRR'] }],
      ['history/games/x', { guesses: ['RRRR', 'GOGN'], finishedAt: '2026-12-25T09:01:00.000Z' }],
    ]);
    expect(device.newWindow().resumable(RANDOM, false)).toBeUndefined();
  });
});
