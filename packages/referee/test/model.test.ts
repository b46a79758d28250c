import { isReplay, isUntouched, localDate, statsOf } from '@codebreaker/engine';
import * as solver from '@codebreaker/solver/parts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ADAPTERS } from '../../storage/test/places.ts';
import { challenge, classic, Killed, missOf, newClock, newDevice, RANDOM, rowsOf, secretOf } from './device.ts';

// Two windows on one device and a third on another make moves, reload, get killed and swap exports in any order. The
// model is the player: it remembers only what the windows have shown, and holds what is stored to that.

const WISHES = [RANDOM, 'today', challenge('ROGG')];
const MOVES = {
  miss: (session, shift) => session.guess(missOf(session, shift)),
  win: (session) => session.guess(secretOf(session)),
  hint: (session) => session.hint(),
  giveUp: (session) => session.giveUp(),
};

const step = fc.record({
  window: fc.nat(2),
  action: fc.constantFrom(
    ...'miss miss miss miss win win hint giveUp reload open open next import import midnight'.split(' '),
  ),
  choice: fc.nat(2),
  /** How many writes the window gets before it is killed. */
  killAfter: fc.oneof({ arbitrary: fc.constant(Infinity), weight: 3 }, { arbitrary: fc.nat(5), weight: 1 }),
});

/** What the player knows a game's code by. */
const nameOf = (game) => game.daily ?? (rowsOfSecret(game) === 'ROGG' ? 'the challenge' : game.id);
const rowsOfSecret = (game) => rowsOf({ rules: classic, clues: [{ guess: game.snapshot().secret }] });

function newWorld(adapter) {
  const clock = newClock();
  const places = [adapter, ADAPTERS.browser()].map((own, index) => ({
    ...newDevice({ adapter: own, clock, seed: index + 1 }),
    /** What has been shown on this device, or imported to it. */
    shown: { codes: new Set(), hints: new Set(), lines: [] },
  }));
  const windows = [0, 0, 1].map((at) => ({ place: places[at], wish: RANDOM }));
  windows.forEach(reload);
  return { clock, places, windows };
}

function reload(window) {
  window.referee = window.place.newWindow(solver);
  window.session = window.referee.open(window.wish, window.session?.bookmark);
}

async function move(window, action, choice) {
  const { session, referee, place } = window;
  const best = referee.record(classic)?.score ?? Infinity;
  // A player who types the code means the game in front of them, not one that midnight has put in its place.
  if (action === 'win' && session.isOvertaken) session.catchUp();
  const wasOver = session.game.status !== 'playing';
  const isThisLine = ({ game }) => game.id === session.game.id && rowsOf(game).startsWith(rowsOf(session.game));
  const hasEnded = referee.store.games.endings().some(isThisLine) && !isUntouched(session.game);
  const outcome = await MOVES[action](session, choice + 1);
  const { game } = session;
  const name = nameOf(game);
  const hasMoved = !wasOver && outcome.news !== 'ended';

  // Rule 1: a game ends once, and the move was made on top of every row that this device has shown of the line.
  if (hasEnded) expect(hasMoved).toBe(false);
  const sameGame = place.shown.lines.filter(({ id }) => id === game.id);
  if (hasMoved && !game.hinted && !isReplay(game)) {
    for (const line of sameGame) expect(rowsOf(game).slice(0, rowsOf(line).length)).toBe(rowsOf(line));
  }
  // Rules 2 and 4: a win sets a record if it is the best and was unaided, and never otherwise.
  if (hasMoved && game.status === 'won') {
    if (place.shown.codes.has(name)) expect(isReplay(game)).toBe(true);
    else if (place.shown.hints.has(name)) expect(game.hinted || isReplay(game)).toBe(true);
    const earns = ['random', 'daily'].includes(game.origin) && !game.hinted && game.clues.length < best;
    expect(referee.record(classic)?.score ?? Infinity).toBe(earns ? game.clues.length : best);
    expect(referee.latestClaim()?.gameId === game.id).toBe(earns);
  }

  place.shown.lines.push(game);
  if (game.status !== 'playing') place.shown.codes.add(name);
  if (outcome.hint && game.clues.length > 0 && !isReplay(game)) place.shown.hints.add(name);
  return outcome;
}

async function act(world, { window: index, action, choice, killAfter }) {
  const window = world.windows[index];
  const { place, referee, session } = window;
  const other = world.places.find((candidate) => candidate !== place);
  const today = localDate(world.clock.now());
  referee.faults.writesLeft = ['reload', 'midnight'].includes(action) ? Infinity : killAfter;
  try {
    if (action in MOVES) {
      const isFresh = isUntouched(session.game);
      const { news } = await move(window, action, choice);
      const { game } = session;
      // Rule 3: a game is dated by its first move.
      if (
        isFresh &&
        !news &&
        action === 'miss' &&
        game.clues.length === 1 &&
        game.hintedRows.length === 0 &&
        game.status === 'playing'
      )
        expect(game.startedOn).toBe(today);
    } else if (action === 'reload') reload(window);
    else if (action === 'open') window.session = referee.open((window.wish = WISHES[choice]));
    else if (action === 'midnight') world.clock.set(world.clock.now().getTime() + 86_400_000);
    else if (action === 'next') {
      const { session: next, forfeited } = await referee.next(session.game, classic);
      Object.assign(window, { session: next, wish: RANDOM });
      if (forfeited) place.shown.codes.add(nameOf(forfeited));
    } else {
      await referee.store.importData(new File([other.export()], 'backup.json'));
      for (const kind of ['codes', 'hints']) other.shown[kind].forEach((name) => place.shown[kind].add(name));
      place.shown.lines.push(...other.shown.lines);
    }
    // Rule 5: storage refused nothing, so nothing was reported.
    expect(referee.reports).toEqual([]);
  } catch (error) {
    if (!(error instanceof Killed)) throw error;
    reload(window);
  }
  referee.faults.writesLeft = Infinity;
}

function check({ newWindow, shown }) {
  const { store, waiting } = newWindow();
  const endings = store.games.endings().map(({ game }) => game);
  const stored = [...endings, ...waiting()];
  // Nothing that was shown is lost.
  for (const line of shown.lines.filter((game) => game.clues.length > 0)) {
    expect(stored.some((game) => game.id === line.id && rowsOf(game).startsWith(rowsOf(line)))).toBe(true);
  }
  // Each code counts once, and none that has been shown is still there to be won.
  const counted = endings.filter((game) => !isReplay(game)).map(nameOf);
  expect(counted).toEqual([...new Set(counted)]);
  for (const game of waiting()) if (counted.includes(nameOf(game))) expect(isReplay(game)).toBe(true);
  expect(statsOf(store.games.history()).won).toBeLessThanOrEqual(counted.length);
}

test.each([
  ['browser', 200],
  ['file', 25],
])('the rules hold through any mix of moves, reloads, kills and imports over the %s adapter', async (kind, numRuns) => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 45 }), async (steps) => {
      const world = newWorld(ADAPTERS[kind]());
      for (const next of steps) await act(world, next);
      world.places.forEach(check);
    }),
    { numRuns },
  );
});
