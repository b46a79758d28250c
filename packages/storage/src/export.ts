import { isDodged } from '@codebreaker/engine/game-kind';
import { say } from '@codebreaker/messages';
import { KINDS } from './collections/table.ts';
import { batchesOf } from './history.ts';
import { isBlank } from './lines.ts';
import { SETTINGS_FORMAT } from './preferences.ts';
import { formatGame, type SavedGame } from './saved-game.ts';
import { StorageError } from './storage-error.ts';
import type { Store } from './store.ts';

/** The version is that of the wrapping alone: each entry has its own, and a new list needs none. */
export const BACKUP = { format: 'codebreaker', version: 1, maxBytes: 50_000_000 };

const SEPARATOR = ',\n    ';
const ALWAYS_LISTED = ['records', 'unfinished', 'games'];

/** The list of an export that a game belongs in. */
export function listOfGame(game: SavedGame): 'dodger' | 'unfinished' | 'unplayed' | 'games' {
  return isDodged(game) ? 'dodger' : !game.finishedAt ? 'unfinished' : game.unplayed ? 'unplayed' : 'games';
}

/** JSON with one entry on each line: easy to read, and smaller than the indented kind. What cannot be read is reported. */
export function exportData(store: Store): string {
  const { records, games, report } = store;
  const played = [...games.saved.unfinished().filter((game) => !isBlank(game)), ...games.saved.ended()];
  const gamesIn = (list: string) => {
    const batches = batchesOf(played.filter((game) => listOfGame(game) === list));
    return [list, batches.map((batch) => batch.map(formatGame).join(SEPARATOR))] as const;
  };
  const boards = records.boards().flatMap((rules) => {
    const [record, ...beaten] = records.holders(rules, true);
    return record
      ? JSON.stringify({ board: rules.key, ...record, beaten: beaten.length > 0 ? beaten : undefined })
      : [];
  });
  const lists = [
    ['records', boards] as const,
    ...['unfinished', 'unplayed', 'dodger'].map(gamesIn),
    ...KINDS.map(([name, { format }]) => [name, store[name].read().map(format.stringify)] as const),
    gamesIn('games'),
  ];
  const settings = store.settings.read();
  // Joined once, since each step would hold another copy of the whole text.
  const pieces = [`{\n  "format": "${BACKUP.format}",\n  "version": ${BACKUP.version}`];
  if (settings) pieces.push(`,\n  "settings": ${SETTINGS_FORMAT.stringify(settings)}`);
  for (const [name, entries] of lists.filter(([name, { length }]) => length > 0 || ALWAYS_LISTED.includes(name))) {
    pieces.push(`,\n  "${name}": [`);
    entries.forEach((entry, place) => pieces.push(place === 0 ? '\n    ' : SEPARATOR, entry));
    pieces.push(entries.length > 0 ? '\n  ]' : ']');
  }
  const text = [...pieces, '\n}\n'].join('');
  if (text.length > BACKUP.maxBytes) {
    const warning = say('storage.hugeExport', { megabytes: BACKUP.maxBytes / 1e6 });
    report(new StorageError('too-large', warning));
  }
  return text;
}
