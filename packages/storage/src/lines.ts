import { isReplay, kindOf } from '@codebreaker/engine/game-kind';
import { groupBy } from '@codebreaker/engine/lists';
import { codeNameOf, Sightings } from '@codebreaker/engine/results/sightings';
import { compare, sortedGroups } from './collections/union.ts';
import { notationOf, type SavedGame } from './saved-game.ts';

// A line of play is a game's ID and its guesses so far. A game has one line, unless it was played on in two places that
// could not see each other, such as two devices. Then both are kept, and this file works out what each counts for.

/** The hash before the first guess and after each. Keys are stored, so this hash (32-bit FNV-1a) is frozen. */
function hashesOf({ board, guesses }: SavedGame): number[] {
  const { codeOf } = notationOf(board);
  let hash = 0x811c9dc5;
  const hashes = [hash];
  for (const guess of guesses) {
    for (const peg of codeOf(guess)) hash = Math.imul(hash ^ peg, 0x01000193);
    hashes.push(hash);
  }
  return hashes;
}

const keyFor = ({ id }: SavedGame, hash: number) => `${id}.${(hash >>> 0).toString(36)}`;

export const keyOfLine = (game: SavedGame): string => keyFor(game, hashesOf(game).at(-1)!);

const hasRowsOf = (later: SavedGame, game: SavedGame) =>
  game.guesses.every((guess, row) => guess === later.guesses[row]);

/** Whether `later` is the same line as `game`, played on or not. */
export const continues = (later: SavedGame, game: SavedGame): boolean => later.id === game.id && hasRowsOf(later, game);

/** Whether it was only opened, so that there is nothing to lose. */
export const isBlank = (game: SavedGame): boolean =>
  !(game.guesses.length > 0 || game.hinted || game.hintedRows || game.finishedAt);

export const asReplay = (game: SavedGame): SavedGame => ({ ...game, origin: kindOf(game).onceSeen });

/** Picks out the unfinished copies that one of `games` has left behind, by another guess or by ending. */
export function leftBehind(copies: readonly SavedGame[], games: readonly SavedGame[]): (copy: SavedGame) => boolean {
  const ids = new Set(copies.map(({ id }) => id));
  const passed = new Set<string>();
  for (const game of games.filter(({ id }) => ids.has(id))) {
    for (const hash of hashesOf(game).slice(0, game.finishedAt ? undefined : -1)) passed.add(keyFor(game, hash));
  }
  return (copy) => !copy.finishedAt && passed.has(keyOfLine(copy));
}

const isHelped = ({ hinted, hintedRows }: SavedGame) => hinted ?? hintedRows !== undefined;

/**
 * Gives a line the hints in all these copies of its game. A hint belongs to the rows that it was asked about, and so to every
 * line that goes on from them, whether or not the copy that took it does.
 */
function hintsAmong(copies: readonly SavedGame[]): (line: SavedGame) => SavedGame {
  const helped = groupBy(copies.filter(isHelped), ({ id }) => id);
  return (line) => {
    const others = helped.get(line.id)?.filter((copy) => copy !== line) ?? [];
    const rows = others.flatMap(({ guesses, hintedRows = [] }) =>
      hintedRows.filter((row) => guesses.slice(0, row - 1).every((guess, at) => guess === line.guesses[at])),
    );
    // A hint before the first row is free, and the first release did not say which row one was for.
    const hinted = rows.some((row) => row > 1) || others.some((copy) => copy.hinted && hasRowsOf(line, copy));
    return hinted || rows.length > 0 ? withHints(line, hinted, rows) : line;
  };
}

function withHints(line: SavedGame, hinted: boolean, rows: readonly number[]): SavedGame {
  const hintedRows = [...new Set([...(line.hintedRows ?? []), ...rows])].sort((a, b) => a - b);
  return {
    ...line,
    hinted: line.hinted ?? (hinted || undefined),
    hintedRows: hintedRows.length > 0 ? hintedRows : undefined,
  };
}

/** The lines among these unfinished copies that are still in play, each once. Those whose code has been shown are replays. */
export function linesInPlay(copies: readonly SavedGame[], ended: readonly SavedGame[]): SavedGame[] {
  if (copies.length === 0) return [];
  const isBehind = leftBehind(copies, [...copies, ...ended]);
  const hinted = hintsAmong([...copies, ...ended]);
  const seen = new Sightings(ended);
  const replays = new Set(copies.filter(isReplay).map(({ id }) => id));
  const known = copies.map((copy) => (replays.has(copy.id) || seen.hasShown(copy) ? asReplay(copy) : copy));

  return sortedGroups(known, codeNameOf).flatMap((sameCode) => {
    const inPlay = sameCode.filter((copy) => !isBehind(copy));
    const ahead = sortedGroups(inPlay, keyOfLine).map(earliest);
    return (sameCode.every(isBlank) ? ahead : ahead.filter((line) => !isBlank(line))).map(hinted);
  });
}

/**
 * What another line against the same code has shown helps the next guess as a hint does. That depends on which lines have
 * met, so it is worked out for the player, and is stored only with a move that they then make.
 */
export function withHelpOfForks(lines: readonly SavedGame[]): SavedGame[] {
  const forks = groupBy(lines, codeNameOf);
  return lines.map((line) => {
    const helps = (other: SavedGame) => other !== line && (other.hinted ?? !hasRowsOf(line, other));
    return forks.get(codeNameOf(line))!.some(helps) ? withHints(line, true, [line.guesses.length + 1]) : line;
  });
}

const earliest = (twins: SavedGame[]) =>
  twins.toSorted((a, b) => Number(isBlank(a)) - Number(isBlank(b)) || compare(a.startedAt, b.startedAt))[0]!;

/**
 * Finished games, oldest first and each line once, with the hints of any copy, those `inPlay` too. Whatever a device believed,
 * only the first against a code counts. A replay is never that first, whatever the clock said.
 */
export function linesEnded(copies: readonly SavedGame[], inPlay: readonly SavedGame[] = []): SavedGame[] {
  const lines = new Map<string, SavedGame>();
  for (const copy of copies) {
    const key = keyOfLine(copy);
    const twin = lines.get(key);
    lines.set(key, twin ? joinTwins(twin, copy) : copy);
  }
  const hinted = hintsAmong([...copies, ...inPlay]);
  const seen = new Sightings();
  return [...lines.values()].sort(byFinish).map((game) => {
    if (seen.hasShown(game)) return hinted(asReplay(game));
    if (!isReplay(game)) seen.add(game);
    return hinted(game);
  });
}

/** Of two copies of one finished line, the one that ended first stands, with the fuller of their reviews. */
function joinTwins(one: SavedGame, other: SavedGame): SavedGame {
  const [first, second] = byFinish(other, one) < 0 ? [other, one] : [one, other];
  if (fullerReview(first, second) === first) return first;
  const { loss, habits, rowLosses, byShortestWin } = second;
  return { ...first, loss, habits, rowLosses, byShortestWin };
}

export type Reviewed = Pick<SavedGame, 'loss' | 'habits' | 'rowLosses' | 'byShortestWin'>;

/**
 * The one that graded the dodger by its answers, or else the one with habits, or else with each row's loss, or else with a loss. Two versions can
 * differ on a loss, and then either will do, if it is always the same.
 */
export function fullerReview(one: Reviewed, other: Reviewed | undefined): Reviewed {
  if (other?.loss === undefined) return one;
  const order =
    Number(!other.byShortestWin) - Number(!one.byShortestWin) ||
    Number(!other.habits) - Number(!one.habits) ||
    Number(!other.rowLosses) - Number(!one.rowLosses) ||
    other.loss - (one.loss ?? Infinity) ||
    compare(String([other.habits, other.rowLosses]), String([one.habits, one.rowLosses]));
  return order < 0 ? other : one;
}

/** Storage lists entries in no set order, so even a tie must not be left to it. */
function byFinish(a: SavedGame, b: SavedGame): number {
  return (
    compare(a.finishedAt!, b.finishedAt!) ||
    Number(isReplay(a)) - Number(isReplay(b)) ||
    compare(a.startedAt, b.startedAt) ||
    compare(a.id, b.id) ||
    a.guesses.reduce((order, guess, row) => order || compare(guess, b.guesses[row] ?? ''), 0) ||
    a.guesses.length - b.guesses.length ||
    Number(!a.hinted) - Number(!b.hinted) ||
    compare(String(a.hintedRows), String(b.hintedRows))
  );
}
