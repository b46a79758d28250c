import { parseCode, parsePuzzleId } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import { isUntouched } from '@codebreaker/engine/game';
import { seededRequests } from '@codebreaker/engine/game-request';
import { isDodged, isReplay } from '@codebreaker/engine/game-kind';
import { canSetRecord } from '@codebreaker/engine/results/high-score';
import { decodeMatch, encodeMatch, exportData, importData, movesOfMatch } from '@codebreaker/storage';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ADAPTERS, fileOf } from '../../storage/test/places.ts';
import { bookmarkOf, markOf } from '../src/index.ts';
import { JOBS } from '../src/jobs.ts';
import { retryOf } from '../src/exercise/retry.ts';
import { isClean } from '../src/puzzles/puzzle-state.ts';
import {
  challenge,
  classic,
  DODGER,
  Killed,
  mini,
  miss,
  missOf,
  newClock,
  newDevice,
  RANDOM,
  rowsOf,
  secretOf,
} from './device.ts';

// Two windows on one device and a third on another play every mode, reload, get killed and swap exports in any order.
// The model is the player: it remembers only what the windows have shown, and holds what is stored to that.

const PUZZLE = parsePuzzleId('PUZPJKSGXS4Z4FPH3AH');
const POSITION = {
  board: 'mini',
  secret: 'WBY',
  rows: ['YBG'],
  played: 'GYG',
  habit: 'other',
  better: 'WBY',
  tries: [],
};
const PLAYERS = [{ name: 'Ada' }, { name: 'Computer', strength: 'steady' }];

/** What a hint says is not under test here, and proving it would take most of the time. */
const COACH = { ...JOBS, giveHint: (_, { length }) => ({ kind: 'look', row: length, text: [] }), explain: () => ({}) };

const gameMode = (choice) => ({
  open: (referee, state) => referee.open(choice, state && bookmarkOf(state.game)),
  move: (session, action, shift) =>
    action === 'give-up'
      ? { kind: action }
      : { kind: 'guess', code: action === 'win' ? secretOf(session) : missOf(session, shift) },
  /** The moves that a state shows, and the lines of them that storage holds. */
  shown: ({ game }) => game.clues.map((clue, row) => `${game.id} ${row} ${clue.guess}`),
  stored: (referee) => [...referee.waiting(), ...referee.history().map(({ game }) => game)].map((game) => ({ game })),
});

const MODES = {
  random: gameMode(RANDOM),
  seeded: gameMode(seededRequests(7)(RANDOM)),
  seededOnMini: gameMode(seededRequests(7)({ ...RANDOM, rules: mini })),
  daily: gameMode('today'),
  challenge: gameMode(challenge('ROGG')),
  dodger: gameMode(DODGER),
  match: {
    open({ matches }, state) {
      const found = (state && matches.find(state.match.id, markOf(state))) ?? matches.unfinished();
      return found ? matches.open(found) : matches.prepare({ rules: mini, players: PLAYERS, length: 2 })();
    },
    move({ state: { match } }, action, shift) {
      if (action === 'give-up') return { kind: match.awaits === 'guess' && shift > 1 ? action : 'abandon' };
      if (match.players[match.turn].strength) return { kind: 'computer' };
      const secret = match.awaits === 'guess' && action === 'win' && match.games.at(-1).game.snapshot().secret;
      return { kind: 'code', code: secret || [shift, 0, 1] };
    },
    shown: (state) => movesOfMatch(encodeMatch(state)).map((move) => `${state.match.id} ${move}`),
    stored: ({ store }) => store.matches.read().map(decodeMatch),
  },
  puzzle: {
    open: ({ puzzles }, _, shift) =>
      puzzles.open({ kind: 'rows', ...PUZZLE, clues: shift > 1 ? PUZZLE.clues : PUZZLE.clues.toReversed() }),
    move: (_, action, shift) =>
      action === 'give-up'
        ? { kind: action }
        : { kind: 'answer', code: action === 'win' ? parseCode(classic, 'OOGY') : [shift, 0, 0, 0] },
    shown: ({ moves }) => moves.map((move) => JSON.stringify(move)),
    stored: ({ puzzles }) => puzzles.all(),
  },
  practice: {
    open: async ({ train }, _, shift) =>
      (await train()).exercises.open(retryOf({ ...POSITION, since: `2026-12-2${shift}T00:00:00.000Z` })),
    move: ({ state }, action) => (action === 'win' ? { kind: 'guess', code: state.better } : { kind: 'show' }),
    shown: ({ position }) => position.tries.map(({ at, passed }) => `${at} ${passed}`),
    stored: ({ store }) => store.practice.read().map((position) => ({ position })),
  },
  drill: {
    async open(referee, state, shift) {
      const { exercises, lesson } = await referee.train();
      return exercises.open(await exercises.drill(lesson('fit-every-row'), { id: state?.saved?.id, place: shift }));
    },
    move: ({ state: { saved } }, action) =>
      action === 'give-up'
        ? { kind: 'show' }
        : { kind: 'guess', code: parseCode(classic, action === 'win' ? saved.secret : saved.rows[0]) },
    shown: ({ saved: { id, moves } }) => moves.map(({ at, code, passed }) => `${id} ${at} ${code} ${passed}`),
    stored: ({ store }) => store.drills.read().map((saved) => ({ saved })),
  },
};

const stepsIn = (modes) =>
  fc.array(
    fc.record({
      window: fc.nat(2),
      action: fc.constantFrom(
        ...'miss miss miss miss win win hint give-up reload open open next import import midnight clock-back'.split(
          ' ',
        ),
      ),
      mode: fc.constantFrom(...modes),
      shift: fc.integer({ min: 1, max: 3 }),
      /** How many writes the window gets before it is killed. */
      killAfter: fc.oneof({ arbitrary: fc.constant(Infinity), weight: 3 }, { arbitrary: fc.nat(7), weight: 1 }),
    }),
    { minLength: 15, maxLength: 45 },
  );

/** What the player knows a game's code by. */
const nameOf = (game) =>
  game.daily ?? (game.seed && 'the seed') ?? (String(game.snapshot().secret) === '2,5,0,0' ? 'the challenge' : game.id);

async function newWorld(adapter, mode) {
  const clock = newClock();
  const places = [adapter, ADAPTERS.browser()].map((own, index) => ({
    ...newDevice({ adapter: own, clock, seed: index + 1 }),
    /** What has been shown on this device, or imported to it. */
    shown: { codes: new Set(), hints: new Set(), hinted: [], games: [], lines: [] },
  }));
  const windows = [0, 0, 1].map((at) => ({ place: places[at], mode }));
  for (const window of windows) await reload(window);
  return { clock, places, windows };
}

async function reload(window, shift = 1) {
  window.referee = window.place.newWindow(COACH);
  await window.referee.recover();
  window.session = await MODES[window.mode].open(window.referee, window.session?.state, shift);
}

/** The rules of games: when one ends, what it counts as, its record and its date. */
async function checkGame(world, { session, referee, place }, action, play) {
  const [before, best] = [session.state.game, referee.record(session.state.game.rules)?.score ?? Infinity];
  const isThisLine = ({ game }) => game.id === before.id && rowsOf(game).startsWith(rowsOf(before));
  const hasEnded = referee.store.games.endings().some(isThisLine) && !isUntouched(before);
  const { result, news, hint } = await play();
  const { game } = session.state;
  const name = nameOf(game);
  const isMade = result === 'made';

  if (hasEnded) expect(isMade).toBe(false);
  // An unaided move was made on top of every row that this device has shown of the game.
  if (isMade && !game.hinted && !isReplay(game) && !isDodged(game)) {
    for (const line of place.shown.games.filter(({ id }) => id === game.id))
      expect(rowsOf(game).slice(0, rowsOf(line).length)).toBe(rowsOf(line));
  }
  if (isMade && game.status === 'won' && !isDodged(game)) {
    if (place.shown.codes.has(name)) expect(isReplay(game)).toBe(true);
    else if (place.shown.hints.has(name)) expect(game.hinted || isReplay(game)).toBe(true);
    const earns = ['random', 'daily'].includes(game.origin) && !game.hinted && game.clues.length < best;
    expect(referee.record(game.rules)?.score ?? Infinity).toBe(earns ? game.clues.length : best);
    expect(referee.records.latest()?.gameId === game.id).toBe(earns);
  }
  if (isMade && isUntouched(before) && !news && action === 'miss' && game.hintedRows.length === 0)
    expect(game.startedOn).toBe(localDate(world.clock.now()));

  place.shown.games.push(game);
  if (game.status !== 'playing') place.shown.codes.add(name);
  if (hint && game.clues.length > 0 && !isReplay(game)) place.shown.hints.add(name);
  if (hint && game.clues.length > 0) place.shown.hinted.push(game);
}

async function move(world, window, action, shift) {
  const { session, place, mode } = window;
  if (action === 'hint' && ['match', 'practice', 'drill'].includes(mode)) return;
  // A player who types the code means the game in front of them, not one that midnight has put in its place.
  if (action === 'win' && mode === 'daily') session.catchUp();
  const play = () => (action === 'hint' ? session.hint() : session.play(MODES[mode].move(session, action, shift)));
  if (session.state.game) await checkGame(world, window, action, play);
  else await play();
  place.shown.lines.push({ mode, moves: MODES[mode].shown(session.state) });
}

async function act(world, { window: index, action, mode, shift, killAfter }) {
  const window = world.windows[index];
  const { place, referee, session } = window;
  const other = world.places.find((candidate) => candidate !== place);
  const counted = countedIn(place.newWindow());
  referee.faults.writesLeft = killAfter;
  try {
    if (action === 'reload') await reload(window, shift);
    else if (action === 'midnight') world.clock.set(world.clock.now().getTime() + 86_400_000);
    else if (action === 'clock-back') world.clock.set(world.clock.now().getTime() - (session.state.game ? 300_000 : 0));
    else if (action === 'next' && session.state.game) {
      const next = referee.next(session.state.game, classic);
      Object.assign(window, { session: next, mode: isDodged(next.state.game) ? 'dodger' : 'random' });
    } else if (action === 'open' || action === 'next') {
      Object.assign(window, { session: await MODES[mode].open(referee, undefined, shift), mode });
    } else if (action === 'import') {
      await importData(referee.store, fileOf(other.export()));
      for (const kind of ['codes', 'hints']) other.shown[kind].forEach((name) => place.shown[kind].add(name));
      for (const kind of ['games', 'lines', 'hinted'])
        place.shown[kind] = [...new Set([...place.shown[kind], ...other.shown[kind]])];
    } else await move(world, window, action, shift);
    // Storage refused nothing, so nothing was reported.
    expect(referee.reports).toEqual([]);
  } catch (error) {
    if (!(error instanceof Killed)) throw error;
    await reload(window, shift);
    // A killed import is made again, as its player would.
    if (action === 'import') await act(world, { window: index, action, killAfter: Infinity });
  }
  referee.faults.writesLeft = Infinity;
  checkRecord(place.newWindow());
  // Only news from another device takes a result away.
  if (action !== 'import') expect(countedIn(place.newWindow())).toEqual(expect.arrayContaining(counted));
}

const countedIn = ({ history }) =>
  history(false).flatMap(({ game }) => (isReplay(game) ? [] : `${game.id} ${game.hinted}`));

/** The record is the best win that counts: none is lost to a kill, and none outlives the news that its code was known. */
function checkRecord({ history, record }) {
  const wins = history().flatMap(({ game }) => (game.status === 'won' && canSetRecord(game) ? game : []));
  for (const rules of [classic, mini]) {
    const scores = wins.flatMap((game) => (game.rules.key === rules.key ? game.clues.length : []));
    expect(record(rules)?.score ?? Infinity).toBe(Math.min(...scores));
  }
}

function check({ newWindow, shown }) {
  const referee = newWindow();
  // Nothing that was shown is lost.
  for (const { mode, moves } of shown.lines.filter(({ moves }) => moves.length > 0)) {
    expect(MODES[mode].stored(referee).map(MODES[mode].shown)).toContainEqual(expect.arrayContaining(moves));
  }
  // A hint stays with every line that goes on from the rows that it was about.
  const lines = [...referee.waiting(), ...referee.history().map(({ game }) => game)];
  for (const asked of shown.hinted) {
    const onward = lines.filter((game) => game.id === asked.id && rowsOf(game).startsWith(rowsOf(asked)));
    expect(onward.map(({ hinted }) => hinted)).toEqual(Array(Math.max(1, onward.length)).fill(true));
  }
  // Each code counts once, and none that has been shown is still there to be won.
  const endings = referee.store.games.endings().map(({ game }) => game);
  const counted = endings.filter((game) => !isReplay(game) && !isDodged(game)).map(nameOf);
  expect(counted).toEqual([...new Set(counted)]);
  for (const game of referee.waiting())
    if (counted.includes(nameOf(game)) && !isDodged(game)) expect(isReplay(game)).toBe(true);
  // The puzzle is one, in whichever order it was opened, and is clean only if its first move anywhere solved it.
  const first = shown.lines.flatMap(({ mode, moves }) => (mode === 'puzzle' ? moves : [])).sort()[0];
  if (first) expect(referee.puzzles.all().map(isClean)).toEqual([first.includes('OOGY')]);
}

/** Imports in any order, any grouping and any number of times all end in the same export. */
async function checkMergeLaws(exports) {
  async function merged(...texts) {
    const { store } = newDevice().newWindow();
    for (const text of texts) await importData(store, fileOf(text));
    return exportData(store);
  }
  const [a, b, c] = exports;
  const all = await merged(a, b, c);
  for (const order of [
    [c, b, a],
    [b, c, a],
    [c, a, b],
  ])
    expect(await merged(...order)).toBe(all);
  expect(await merged(a, await merged(b, c))).toBe(all);
  expect(await merged(all, a, b, c, all)).toBe(all);
}

const GAMES = ['random', 'seeded', 'seededOnMini', 'daily', 'challenge'];

test.each([
  ['games', 'browser', GAMES, 150],
  ...['dodger', 'match', 'puzzle', 'practice', 'drill'].map((mode) => [mode, 'browser', [mode], 30]),
  ['every mode', 'file', Object.keys(MODES), 15],
])(
  'the rules hold in %s over the %s adapter, through moves, reloads, kills and imports',
  async (_, kind, modes, numRuns) => {
    await fc.assert(
      fc.asyncProperty(stepsIn(modes), async (steps) => {
        const world = await newWorld(ADAPTERS[kind](), modes[0]);
        let halfway;
        for (const [place, step] of steps.entries()) {
          await act(world, step);
          if (place === 10) halfway = world.places[0].export();
        }
        world.places.forEach(check);
        await checkMergeLaws([halfway, ...world.places.map((place) => place.export())]);
      }),
      { numRuns },
    );
  },
);

test('one game that goes three ways merges alike in any order, and so do the wins around it', async () => {
  const moves = fc.array(
    fc.tuple(fc.constantFrom('miss', 'miss', 'hint', 'win', 'give-up'), fc.integer({ min: 1, max: 2 })),
    { maxLength: 6 },
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...GAMES), fc.tuple(moves, moves, moves), async (mode, forks) => {
      const clock = newClock();
      const first = newDevice({ clock });
      await miss(MODES[mode].open(first.newWindow(COACH)));
      const exports = [];
      for (const [seed, fork] of forks.entries()) {
        const device = newDevice({ clock, seed: seed + 2 });
        await device.import(first.export());
        const referee = device.newWindow(COACH);
        let session = MODES[mode].open(referee);
        for (const [action, shift] of fork) {
          if (session.isOver) session = referee.start(RANDOM);
          await (action === 'hint' ? session.hint() : session.play(MODES[mode].move(session, action, shift)));
        }
        exports.push(device.export());
      }
      await checkMergeLaws(exports);
      for (const text of exports) await first.import(text);
      checkRecord(first.newWindow());
    }),
    { numRuns: 100 },
  );
});
