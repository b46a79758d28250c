import { isDodged, kindOf } from '@codebreaker/engine/game-kind';
import { sum } from '@codebreaker/engine/lists';
import type { PastGame } from '@codebreaker/engine/results/stats';

// Hints are mostly taken in hard games, so leaving those games out would flatter a player, and so would counting the
// coach's rows as theirs. A hinted row is therefore charged what the player's own rows cost at that point of a game.
// Only that game and those before it are asked, so that no later game changes what it cost, or whether it counts.

/** Later rows are too few to tell apart. */
const LAST_TURN = 5;

/** How many games are asked what the player's own rows cost. */
export const GAMES_ASKED = 40;

interface Row {
  readonly loss: number;
  readonly isOwn: boolean;
  readonly turn: number;
  /** The turn of the row after it, if the game went on. */
  readonly next?: number;
}

/** Whether a game says anything about its player's choices. Older hinted games do not say which rows were their own. */
export function isCounted({ game }: PastGame): boolean {
  const isTraceable = !game.hinted || game.hintedRows.length > 0;
  return kindOf(game).statistics && !isDodged(game) && game.status !== 'given-up' && isTraceable;
}

/** Whether a review has stored all that a game's cost is worked out from. */
export const isCosted = ({ game, loss, rowLosses }: PastGame): boolean =>
  (game.hinted ? rowLosses : loss) !== undefined;

/** What each game would have cost without hints, oldest first. One is left out if that cannot be told. */
export function ownCosts(games: readonly PastGame[]): number[] {
  return games.flatMap((past, at) => {
    if (!isCosted(past)) return [];
    if (!past.game.hinted) return past.loss!;
    const toCome = costsToCome(games.slice(0, at + 1).slice(-GAMES_ASKED));
    const charges = rowsOf(past).map((row) => chargeFor(row, toCome));
    return charges.every((charge) => charge !== undefined) ? sum(charges) : [];
  });
}

function rowsOf({ game, rowLosses = [] }: PastGame): Row[] {
  const turnOf = (row: number) => Math.min(row, LAST_TURN);
  return rowLosses.map((loss, at) => ({
    loss,
    isOwn: !game.hintedRows.includes(at + 1),
    turn: turnOf(at + 1),
    next: at + 1 < rowLosses.length ? turnOf(at + 2) : undefined,
  }));
}

/** What the rest of a game costs the player, from each turn on. A turn that they never played alone is missing. */
function costsToCome(games: readonly PastGame[]): Map<number | undefined, number> {
  const own = games.flatMap(rowsOf).filter(({ isOwn }) => isOwn);
  const toCome = new Map<number | undefined, number>();
  for (let turn = LAST_TURN; turn >= 1; turn--) {
    const rows = own.filter((row) => row.turn === turn);
    const leaving = rows.filter(({ next }) => next !== turn);
    const total = sum(rows.map(({ loss }) => loss)) + sum(leaving.map(({ next }) => toCome.get(next) ?? 0));
    if (leaving.length > 0) toCome.set(turn, total / leaving.length);
  }
  return toCome;
}

function chargeFor({ loss, isOwn, turn, next }: Row, toCome: Map<number | undefined, number>): number | undefined {
  if (isOwn) return loss;
  const fromHere = toCome.get(turn);
  return fromHere === undefined ? undefined : fromHere - (toCome.get(next) ?? 0);
}
