import {
  formatCode,
  InputError,
  isReplay,
  plural,
  Sightings,
  type Game,
  type PastGame,
} from '@codebreaker/engine/parts';
import * as v from 'valibot';
import type { Adapter, LogEntry } from './adapter.ts';
import { faultAt } from './document.ts';
import { defineFormat, parseJson } from './format.ts';
import { keyOf } from './lines.ts';
import { decodePast, encodeGame, Habits, Loss, type Ending } from './saved-game.ts';
import { StorageError, type Report } from './storage-error.ts';

/** Part of the history. */
export interface Scope {
  /** Only the daily games: those of one date, or with `true` of all dates. */
  readonly daily?: string | true;
  readonly id?: string;
  /** Only the games that had the code of one of these. */
  readonly codesOf?: readonly Game[];
}

export interface History {
  /** Every ending, oldest first. A bad entry is reported and passed over. */
  read(scope?: Scope): Ending[];
  add(endings: readonly Ending[]): void;
  addLoss(game: Game, loss: number, habits?: readonly string[]): void;
}

/** A game is saved the moment it ends and its review comes later, so the loss is an entry of its own. */
const LOSS_FORMAT = defineFormat(v.object({ lossOf: v.string(), loss: Loss, habits: Habits }));

/** Each date has its own log, so that the streak need not read the whole history. */
const logOf = (daily: string | undefined) => (daily ? `daily-${daily}` : 'games');
const prefixOf = ({ daily }: Scope) => (daily ? `daily-${daily === true ? '' : daily}` : '');
const secretOf = (game: Game) => formatCode(game.rules, game.snapshot().secret);

/** Made once, since a damaged log can have a million such lines and errors are slow to make. */
const NO_ENTRY = new InputError('It is not a saved game, or it is cut short.');

export function createHistory(adapter: Adapter, report: Report): History {
  return {
    read(scope = {}) {
      const endings = new Map<string, Ending>();
      const losses = new Map<string, number>();
      const habitLists = new Map<string, readonly string[]>();
      const faults = new Map<string, { first: StorageError; count: number }>();

      function take(data: unknown): void {
        if (typeof data === 'object' && data !== null && 'lossOf' in data) {
          const { lossOf, loss, habits } = LOSS_FORMAT.decode(data);
          losses.set(lossOf, loss);
          if (habits) habitLists.set(lossOf, habits);
          return;
        }
        const ending = decodePast(data);
        const key = keyOf(ending.game);
        const twin = endings.get(key);
        if (!twin || byFinish(ending, twin) < 0) endings.set(key, ending);
        if (ending.loss !== undefined) losses.set(key, ending.loss);
        if (ending.habits) habitLists.set(key, ending.habits);
      }

      function noteFault(entry: LogEntry, error: unknown): void {
        if (!(error instanceof InputError || error instanceof StorageError)) throw error;
        const kind = error instanceof StorageError ? error.fault : 'damaged';
        if (!faults.has(kind)) faults.set(kind, { first: faultAt(entry.where, error), count: 0 });
        faults.get(kind)!.count++;
      }

      for (const entry of narrow(adapter.entries(prefixOf(scope)), scope)) {
        try {
          if (entry.text.includes('"version"')) take(parseJson(entry.text));
          else noteFault(entry, NO_ENTRY);
        } catch (error) {
          noteFault(entry, error);
        }
      }
      for (const { first, count } of faults.values()) report(summarize(first, count));

      // Whatever each device believed at the time, only the first game against a code was played without having seen it.
      const seen = new Sightings();
      return [...endings]
        .sort(([, a], [, b]) => byFinish(a, b))
        .map(([key, { game, finishedAt, unplayed }]) => {
          const ending = {
            game: seen.allowFor(game),
            finishedAt,
            loss: losses.get(key),
            habits: habitLists.get(key),
            ...(unplayed && { unplayed }),
          };
          seen.add(game);
          return ending;
        });
    },

    add(endings) {
      const logs = new Map<string, string[]>();
      for (const ending of endings) {
        const log = logOf(ending.game.daily);
        if (!logs.has(log)) logs.set(log, []);
        logs.get(log)!.push(JSON.stringify(encodeGame(ending)));
      }
      for (const [log, texts] of logs) adapter.append(log, texts);
    },

    addLoss(game, loss, habits) {
      const entry = { version: LOSS_FORMAT.version, lossOf: keyOf(game), loss, habits };
      adapter.append(logOf(game.daily), [JSON.stringify(entry)]);
    },
  };
}

export function isInScope({ daily, id, codesOf }: Scope, game: Game): boolean {
  if (daily && (daily === true ? !game.daily : game.daily !== daily)) return false;
  return (!id || game.id === id) && (!codesOf || codesOf.map(secretOf).includes(secretOf(game)));
}

/** Finds a few games and their losses by their text, which is many times faster than decoding them all. */
function narrow(entries: LogEntry[], { id, codesOf }: Scope): LogEntry[] {
  if (!id && !codesOf) return entries;
  const idIn = (text: string) => /"(?:id|lossOf)"\s*:\s*"([\w-]+)/.exec(text)?.[1];
  const secretIn = (text: string) => /"secret"\s*:\s*"([^"]*)/.exec(text)?.[1] ?? '';
  const secrets = new Set(codesOf?.map(secretOf));
  const ids = new Set(
    id ? [id] : entries.filter(({ text }) => secrets.has(secretIn(text))).map(({ text }) => idIn(text)),
  );
  return ids.size === 0 ? [] : entries.filter(({ text }) => ids.has(idIn(text)));
}

/** Storage lists entries in no set order, so even a tie must not be left to it. */
function byFinish(a: PastGame, b: PastGame): number {
  const compare = (x: string, y: string) => (x < y ? -1 : x > y ? 1 : 0);
  return (
    compare(a.finishedAt, b.finishedAt) ||
    Number(isReplay(a.game)) - Number(isReplay(b.game)) ||
    compare(a.game.startedAt, b.game.startedAt) ||
    compare(keyOf(a.game), keyOf(b.game))
  );
}

/** One message for each kind of fault, however many entries have it. */
function summarize({ fault, message }: StorageError, count: number): StorageError {
  const outcome = fault === 'damaged' ? ' That entry is kept, but not counted.' : '';
  const more = count > 1 ? ` The same goes for ${plural(count - 1, 'other')}.` : '';
  return new StorageError(fault, message + outcome + more);
}
