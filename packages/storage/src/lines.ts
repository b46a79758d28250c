import { Sightings, type Game } from '@codebreaker/engine/parts';

// A line of play is a game's ID and its guesses so far. A game has one line, unless it was played on in two places that
// could not see each other, such as two devices. Then both are kept.

/** The key of each stage that a game has been through. Keys are stored, so this hash (32-bit FNV-1a) is frozen. */
function hashesOf(game: Game): number[] {
  let hash = 0x811c9dc5;
  const hashes = [hash];
  for (const { guess } of game.clues) {
    for (const peg of guess) hash = Math.imul(hash ^ peg, 0x01000193);
    hashes.push(hash);
  }
  return hashes;
}

const keyFor = (game: Game, hash: number) => `${game.id}.${(hash >>> 0).toString(36)}`;

export function keyOf(game: Game): string {
  return keyFor(game, hashesOf(game).at(-1)!);
}

/** Whether `later` has every row that `game` has. */
export function hasRowsOf(later: Game, game: Game): boolean {
  return game.clues.every(({ guess }, row) => String(guess) === String(later.clues[row]?.guess));
}

/** Whether `later` is the same line as `game`, played on or not. */
export function continues(later: Game, game: Game): boolean {
  return later.id === game.id && hasRowsOf(later, game);
}

/** Picks out the stages that one of `games` has left behind, by another guess or by ending. */
export function leftBehind(stages: readonly Game[], games: readonly Game[]): (stage: Game) => boolean {
  const ids = new Set(stages.map(({ id }) => id));
  const passed = new Set<string>();
  for (const game of games) {
    if (!ids.has(game.id)) continue;
    for (const hash of hashesOf(game).slice(0, game.status === 'playing' ? -1 : undefined))
      passed.add(keyFor(game, hash));
  }
  return (stage) => passed.has(keyOf(stage));
}

/** The lines among these stages that are still in play, each once, allowing for all that the player has seen. */
export function linesInPlay(stages: readonly Game[], ended: readonly Game[]): Game[] {
  if (stages.length === 0) return [];
  const known = [...stages, ...ended];
  const [isBehind, seen] = [leftBehind(stages, known), new Sightings(known)];
  const lines = new Map<string, Game>();
  for (const stage of stages) if (!isBehind(stage) && !lines.has(keyOf(stage))) lines.set(keyOf(stage), stage);
  return Array.from(lines.values(), (line) => seen.allowFor(line));
}
