import { formatCode, parseBoard, parseCode, seededRandom } from '@codebreaker/engine';
import { JOBS as solver } from '../src/jobs.ts';
import { createStore, exportData, importData, StorageError } from '@codebreaker/storage';
import { ADAPTERS, fileOf } from '../../storage/test/places.ts';
import { createReferee } from '../src/index.ts';

export const [mini, classic] = [parseBoard('mini'), parseBoard('classic')];
export const RANDOM = { origin: 'random', rules: classic };
export const DODGER = { origin: 'dodger', rules: classic };
export const challenge = (code) => ({ origin: 'challenge', rules: classic, secret: parseCode(classic, code) });
export const daily = (date) => ({ origin: 'daily', rules: classic, daily: date });

/** Stands for the end of a process: nothing catches it, and nothing is written after it. */
export class Killed extends Error {}

const asCoach = (jobs) =>
  Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, async (...args) => job(...args)]));

/** A clock that all devices share, which moves on a little whenever it is read. */
export function newClock(start = '2026-12-25T12:00') {
  let time = new Date(start).getTime();
  return { now: () => new Date(++time), set: (moment) => (time = new Date(moment).getTime()) };
}

let ids = 0;

/** One browser or data folder, in which any number of windows can be opened. */
export function newDevice({ adapter = ADAPTERS.browser(), clock = newClock(), seed = 1 } = {}) {
  const platform = { now: clock.now, newId: () => `game-${++ids}`, random: seededRandom(seed) };

  /** A tab or a terminal. */
  function newWindow(coach = solver, grader = undefined) {
    const reports = [];
    const report = (fault) => reports.push(fault);
    const faults = { writesLeft: Infinity, refuses: undefined };
    const faulty = (name) => [
      name,
      (...args) => {
        if (faults.writesLeft-- <= 0) throw new Killed();
        if (faults.refuses?.(args[0]) && name !== 'remove' && name !== 'rename')
          throw new StorageError('full', 'It is full.');
        return adapter[name](...args);
      },
    ];
    const writers = Object.fromEntries(['write', 'remove', 'append', 'rename'].map(faulty));
    const store = createStore({ ...adapter, ...writers }, report);
    const referee = createReferee({ store, platform, coach: asCoach(coach), grader: grader && asCoach(grader) });
    return { ...referee, ...referee.games, record: referee.records.read, store, reports, faults };
  }

  return {
    adapter,
    clock,
    newWindow,
    history: (dodged = false) => newWindow().history(dodged),
    export: () => exportData(newWindow().store),
    import: (text) => importData(newWindow().store, fileOf(text)),
  };
}

export const secretOf = ({ state: { game } }) => game.snapshot().secret;
export const rowsOf = (game) => game.clues.map(({ guess }) => formatCode(game.rules, guess)).join(' ');

/** A wrong guess; each `shift` from 1 to 4 gives another. */
export const missOf = (session, shift = 1) =>
  secretOf(session).map((peg) => (peg + shift) % session.state.game.rules.colors.length);

export const guess = (session, code) => session.play({ kind: 'guess', code });
export const giveUp = (session) => session.play({ kind: 'give-up' });

export async function miss(session, times = 1, shift = 1) {
  for (let row = 0; row < times; row++) await guess(session, missOf(session, shift));
  return session;
}

export async function win(session, guesses = 1) {
  await miss(session, guesses - 1);
  return { ...(await guess(session, secretOf(session))), record: session.state.record };
}

export function twoDevices() {
  const clock = newClock();
  return [newDevice({ clock }), newDevice({ clock, seed: 2 })];
}
