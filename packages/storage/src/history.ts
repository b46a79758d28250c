import { InputError } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { inBatches } from '@codebreaker/engine/lists';
import { seedOf } from '@codebreaker/engine/results/sightings';
import { say, sentences } from '@codebreaker/messages';
import * as v from 'valibot';
import type { Adapter, LogEntry } from './adapter.ts';
import { sortedGroups } from './collections/union.ts';
import { faultAt } from './document.ts';
import { defineFormat, parseJson } from './format.ts';
import { fullerReview, keyOfLine, type Reviewed } from './lines.ts';
import { decodeEnded, formatGame, Loss, REVIEW_FIELDS, type SavedGame } from './saved-game.ts';
import { StorageError, type Report } from './storage-error.ts';

/** Part of the history. */
export interface Scope {
  /** Only the daily games, or only those against the dodger. */
  readonly log?: 'daily' | 'dodger';
  readonly id?: string;
  /** Only the games that had one of these codes. */
  readonly secrets?: readonly string[];
  /** With `secrets`, also those that drew from one of these seeds. */
  readonly seeds?: readonly string[];
}

/** A game is saved the moment it ends and its review comes later, so the loss is an entry of its own. */
const LOSS_FORMAT = defineFormat(v.object({ lossOf: v.string(), ...REVIEW_FIELDS, loss: Loss }));

/** The daily games have logs of their own, so that the streak need not read the whole history. */
const logOf = (game: SavedGame) => (game.daily ? `daily-${game.daily}` : isDodged(game) ? 'dodger' : 'games');

/** For turning a long history into text, which takes much less memory a little at a time. */
export const batchesOf = (games: readonly SavedGame[]): SavedGame[][] => inBatches(games, 500);

/** Made once, since a damaged log can have a million such lines and errors are slow to make. */
const NO_ENTRY = new InputError(say('storage.notGame'));

/** The logs of finished games. They only ever grow, so a move never has to read them. */
export function createHistory(adapter: Adapter, report: Report) {
  return {
    /** Every copy, in no set order. A bad entry is reported and passed over. */
    read(scope: Scope = {}): SavedGame[] {
      const games: SavedGame[] = [];
      const reviews = new Map<string, Reviewed>();
      const faults = new Map<string, { first: StorageError; count: number }>();

      function take(data: unknown): void {
        if (typeof data !== 'object' || data === null || !('lossOf' in data)) return void games.push(decodeEnded(data));
        const { lossOf, ...review } = LOSS_FORMAT.decode(data);
        reviews.set(lossOf, fullerReview(review, reviews.get(lossOf)));
      }

      function noteFault(entry: LogEntry, error: unknown): void {
        if (!(error instanceof InputError || error instanceof StorageError)) throw error;
        const kind = error instanceof StorageError ? error.fault : 'damaged';
        if (!faults.has(kind)) faults.set(kind, { first: faultAt(entry.where, error), count: 0 });
        faults.get(kind)!.count++;
      }

      const entries = adapter.entries(scope.log ?? '');
      for (const entry of scope.id || scope.secrets ? narrow([...entries], scope) : entries) {
        try {
          if (entry.text.includes('"version"')) take(parseJson(entry.text));
          else noteFault(entry, NO_ENTRY);
        } catch (error) {
          noteFault(entry, error);
        }
      }
      for (const { first, count } of faults.values()) report(summarize(first, count));
      for (const game of games) Object.assign(game, fullerReview(game, reviews.get(keyOfLine(game))));
      return games;
    },

    add(games: readonly SavedGame[]): void {
      for (const batch of sortedGroups(games, logOf).flatMap(batchesOf))
        adapter.append(logOf(batch[0]!), batch.map(formatGame));
    },

    addReview(game: SavedGame): void {
      const { loss, habits, rowLosses, byShortestWin } = game;
      const entry = { lossOf: keyOfLine(game), loss: loss!, habits, rowLosses, byShortestWin };
      adapter.append(logOf(game), [LOSS_FORMAT.stringify(entry)]);
    },
  };
}

export function isInScope({ log, id, secrets, seeds }: Scope, game: SavedGame): boolean {
  const hasCode = !secrets || secrets.includes(game.secret) || !!seeds?.includes(seedOf(game)!);
  return logOf(game).startsWith(log ?? '') && (!id || game.id === id) && hasCode;
}

/** The part of the history that may have shown the codes of these games. */
export function scopeOfCodes(games: readonly SavedGame[]): Scope {
  return { secrets: games.map(({ secret }) => secret), seeds: games.flatMap((game) => seedOf(game) ?? []) };
}

/** Finds a few games and their losses by their text, which is many times faster than decoding them all. */
function narrow(entries: LogEntry[], scope: Scope): LogEntry[] {
  const idIn = (text: string) => /"(?:id|lossOf)"\s*:\s*"([\w-]+)/.exec(text)?.[1];
  const secretIn = (text: string) => /"secret"\s*:\s*"([^"]*)/.exec(text)?.[1] ?? '';
  const seedIn = (text: string) => /"seed"\s*:\s*"([^":]*)/.exec(text)?.[1] ?? '';
  const secrets = new Set(scope.secrets);
  const hasCode = ({ text }: LogEntry) =>
    secrets.has(secretIn(text)) || scope.seeds?.some((seed) => seed === seedIn(text));
  const ids = new Set(scope.id ? [scope.id] : entries.filter(hasCode).map(({ text }) => idIn(text)));
  return ids.size === 0 ? [] : entries.filter(({ text }) => ids.has(idIn(text)));
}

/** One message for each kind of fault, however many entries have it. */
function summarize({ fault, sentence }: StorageError, count: number): StorageError {
  const outcome = fault === 'damaged' && say('storage.entryKept');
  const more = count > 1 && say('storage.sameForOthers', { count: count - 1 });
  return new StorageError(fault, sentences(sentence, outcome, more));
}
