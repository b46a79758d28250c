import { plural, type Game, type PastGame } from '@codebreaker/engine';
import * as v from 'valibot';
import type { Adapter } from './adapter.ts';
import { parseAt } from './document.ts';
import { decodePast, encodeGame, Loss } from './saved-game.ts';
import { keyOf } from './sequels.ts';
import { StorageError, tolerate, type Report } from './storage-error.ts';
import { parseJson, parseVersioned, VERSION } from './versioned.ts';

/** Only the daily games: those of one date, or with `true` of all dates. */
export interface Scope {
  readonly daily: string | true;
}

export interface History {
  /** Finished games, oldest first. A bad entry is reported and passed over. */
  read(scope?: Scope): PastGame[];
  add(games: readonly PastGame[]): void;
  addLoss(game: Game, loss: number): void;
}

/** A game is saved the moment it ends and its review comes later, so the loss is an entry of its own. */
const LossEntry = v.object({ lossOf: v.string(), loss: Loss });

/** Each date has its own log, so that starting a daily game need not read the whole history. */
const logOf = (daily: string | undefined) => (daily ? `daily-${daily}` : 'games');

const prefixOf = (scope?: Scope) => (scope ? `daily-${scope.daily === true ? '' : scope.daily}` : '');

export function createHistory(adapter: Adapter, report: Report): History {
  return {
    read(scope) {
      const games = new Map<string, PastGame>();
      const losses = new Map<string, number>();
      const faults: StorageError[] = [];
      const take = (data: unknown) => {
        if (typeof data === 'object' && data !== null && 'lossOf' in data) {
          const { lossOf, loss } = parseVersioned(LossEntry, data);
          losses.set(lossOf, loss);
        } else {
          const past = decodePast(data);
          games.set(keyOf(past.game), past);
        }
      };
      for (const { where, text } of adapter.entries(prefixOf(scope))) {
        tolerate(
          (fault) => faults.push(fault),
          () => parseAt(where, () => take(parseJson(text))),
        );
      }
      summarize(faults).forEach(report);
      return Array.from(games, ([key, { game, finishedAt, loss }]) => ({
        game,
        finishedAt,
        loss: loss ?? losses.get(key),
      })).sort(byFinish);
    },

    add(games) {
      const logs = new Map<string, string[]>();
      for (const past of games) {
        const log = logOf(past.game.daily);
        if (!logs.has(log)) logs.set(log, []);
        logs.get(log)!.push(JSON.stringify(encodeGame(past)));
      }
      for (const [log, texts] of logs) adapter.append(log, texts);
    },

    addLoss(game, loss) {
      adapter.append(logOf(game.daily), [JSON.stringify({ version: VERSION, lossOf: keyOf(game), loss })]);
    },
  };
}

function byFinish(a: PastGame, b: PastGame): number {
  return a.finishedAt < b.finishedAt ? -1 : a.finishedAt > b.finishedAt ? 1 : 0;
}

/** One message for each kind of fault, however many entries have it. */
function summarize(faults: readonly StorageError[]): StorageError[] {
  return [...new Set(faults.map(({ fault }) => fault))].map((kind) => {
    const [first, ...others] = faults.filter(({ fault }) => fault === kind);
    const more = others.length > 0 ? ` The same goes for ${plural(others.length, 'other')}.` : '';
    const outcome = kind === 'damaged' ? ' That entry is kept, but not counted.' : '';
    return new StorageError(kind, first!.message + outcome + more);
  });
}
