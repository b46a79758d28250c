import type { Rules } from '@codebreaker/engine';
import { ANONYMOUS, canSetRecord, type HighScore } from '@codebreaker/engine/results/high-score';
import { compare } from './collections/union.ts';
import type { Backup } from './parse-backup.ts';
import { worthKeeping, type Holder } from './records.ts';
import type { SavedGame } from './saved-game.ts';
import type { Store } from './store.ts';

// A board's record is its best win that still counts. An import can bring a better one, or show that the code of ours had been
// seen or hinted at. The holders that were beaten are kept for their names, which the history does not have.

/** A record that an import has changed. */
export interface RecordChange {
  readonly rules: Rules;
  readonly record: HighScore | undefined;
  /** Whether the win behind the one before turned out not to count. */
  readonly hasFallen: boolean;
}

/** The finished games of each side, oldest first, and what they come to together. */
type Histories = Record<'ours' | 'theirs' | 'ended', readonly SavedGame[]>;

export function* mergeRecords(store: Store, imported: Backup['records'], games: Histories): Iterable<RecordChange> {
  const { records, report } = store;
  const boards = [...records.boards(), ...imported.map(({ rules }) => rules)];
  for (const rules of new Map(boards.map((rules) => [rules.key, rules])).values()) {
    const counting = winsOn(rules, games.ended);
    const own = records.holders(rules);
    const others = imported.flatMap((record) => (record.rules.key === rules.key ? record.holders : []));
    const ours = standing(own, winsOn(rules, games.ours), counting, records.since(rules));
    const holders = join(ours, standing(others, winsOn(rules, games.theirs), counting));
    if (JSON.stringify(holders) === JSON.stringify(own)) continue;

    records.write(rules, holders, report);
    const [record] = holders;
    if (record?.name === own[0]?.name && record?.score === own[0]?.score) continue;
    yield { rules, record, hasFallen: ours[0]?.score !== own[0]?.score };
  }
}

/** Each as the record that it would be. */
function winsOn({ key }: Rules, games: readonly SavedGame[]): Holder[] {
  return games
    .filter((game) => game.board === key && game.guesses.at(-1) === game.secret && canSetRecord(game))
    .map(({ id, guesses, finishedAt }) => ({ name: ANONYMOUS, score: guesses.length, game: id, setAt: finishedAt }));
}

/** One side's holders whose wins still count and, if its record is not among them, its other wins that do. */
function standing(holders: Holder[], wins: Holder[], counting: Holder[], since = ''): Holder[] {
  // A record that does not name its game is taken to be that of the first win that could have set it.
  const winOf = ({ score, game }: Holder, among: Holder[]) =>
    among.find((win) => win.score === score && win.game === (game ?? win.game));
  const stands = (holder: Holder) => !winOf(holder, wins) || winOf(holder, counting) !== undefined;
  const kept = holders.filter(stands).map((holder) => {
    const win = winOf(holder, wins) && winOf(holder, counting);
    return win ? { ...holder, game: win.game, setAt: holder.setAt ?? win.setAt } : holder;
  });
  const [record] = holders;
  if (!record || stands(record)) return kept;

  // A win that is better than the record shows that it was deleted afterward, even under a release that did not note that.
  const afterReset = wins.slice(wins.findLastIndex(({ score }) => score < record.score) + 1);
  const stillCounting = new Set(counting.map(({ game }) => game));
  return join(
    kept,
    afterReset.filter(({ game, setAt }) => stillCounting.has(game) && setAt! >= since),
  );
}

/** The best first: whoever set it first, under their latest name. Ours stands if nothing tells. */
function join(ours: readonly Holder[], theirs: readonly Holder[]): Holder[] {
  const ordered = [...ours, ...theirs].sort(
    (a, b) =>
      a.score - b.score ||
      (a.setAt && b.setAt && compare(a.setAt, b.setAt)) ||
      (a.setAt === b.setAt && compare(b.namedAt ?? '', a.namedAt ?? '')) ||
      Number(a.name === ANONYMOUS) - Number(b.name === ANONYMOUS),
  );
  const named = worthKeeping(ordered);
  const isSame = (one: Holder, other: Holder) =>
    one.score === other.score && (one.game ?? other.game) === (other.game ?? one.game);
  return named.filter((holder, place) => named.findIndex((other) => isSame(holder, other)) === place);
}
