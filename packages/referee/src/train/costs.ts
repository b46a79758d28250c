import { isDodged, kindOf } from '@codebreaker/engine/game-kind';
import type { PastGame } from '@codebreaker/engine/results/stats';

// Hints are mostly taken in hard games, so leaving those games out would flatter a player, and so would counting the
// coach's rows as theirs. A hinted row is therefore charged what the player's own rows cost at that point of a game.

/** Later rows are too few to tell apart. */
const LAST_TURN = 5;

const turnOf = (row: number) => Math.min(row, LAST_TURN);

/** Whether a game says anything about its player's choices. Older hinted games do not say which rows were their own. */
export function isCounted({ game }: PastGame): boolean {
  const isTraceable = !game.hinted || game.hintedRows.length > 0;
  return kindOf(game).statistics && !isDodged(game) && game.status !== 'given-up' && isTraceable;
}

const rowsOf = ({ game, rowLosses = [] }: PastGame) =>
  rowLosses.map((loss, at) => ({
    loss,
    turn: turnOf(at + 1),
    next: at + 1 < rowLosses.length ? turnOf(at + 2) : undefined,
    isOwn: !game.hintedRows.includes(at + 1),
  }));

/** What each game would have cost without hints. One is left out if the player has no own row to stand for a hinted one. */
export function ownCosts(games: readonly PastGame[]): number[] {
  const own = games.flatMap(rowsOf).filter(({ isOwn }) => isOwn);
  /** What the rest of a game costs this player, from each turn on. It is NaN for a turn that they never played alone. */
  const toCome = new Map<number | undefined, number>();
  const known = (turn: number | undefined) => toCome.get(turn) || 0;
  for (let turn = LAST_TURN; turn >= 1; turn--) {
    const rows = own.filter((row) => row.turn === turn);
    const leaving = rows.filter(({ next }) => next !== turn);
    const total = sum(rows.map(({ loss }) => loss)) + sum(leaving.map(({ next }) => known(next)));
    toCome.set(turn, leaving.length > 0 ? total / leaving.length : NaN);
  }
  const chargeFor = ({ loss, turn, next, isOwn }: (typeof own)[number]) =>
    isOwn ? loss : toCome.get(turn)! - known(next);
  return games
    .map((past) => (!past.game.hinted ? past.loss : past.rowLosses && sum(rowsOf(past).map(chargeFor))) ?? NaN)
    .filter(Number.isFinite);
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
