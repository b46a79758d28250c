import type { Game } from '@codebreaker/engine';

/**
 * Names one line of play. The ID alone would not do: a game resumed in two tabs, or on two devices, can go two ways,
 * and both are kept. The key is stored, so this hash (32-bit FNV-1a over the pegs) is frozen.
 */
export function keyOf(game: Game): string {
  let hash = 0x811c9dc5;
  for (const { guess } of game.clues) for (const peg of guess) hash = Math.imul(hash ^ peg, 0x01000193);
  return `${game.id}.${(hash >>> 0).toString(36)}`;
}

/** Returns a look-up from a game to those of `games` that are the same game, played on or not. */
export function indexSequels(games: readonly Game[]): (game: Game) => Game[] {
  const byId = new Map<string, Game[]>();
  for (const game of games) byId.set(game.id, [...(byId.get(game.id) ?? []), game]);
  return ({ id, clues }) =>
    (byId.get(id) ?? []).filter((later) =>
      clues.every(({ guess }, row) => String(guess) === String(later.clues[row]?.guess)),
    );
}
