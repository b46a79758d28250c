import { addTo, groupBy } from '@codebreaker/engine/lists';

/**
 * The one rule for merging what was played: a copy is dropped only if another holds every one of its moves. So where
 * one copy's moves begin the other's, the longer stands, and where they part, both are kept. Of two with the same
 * moves, the one that sorts first as JSON stands. The result is thus the same in any order, and on repeating.
 */
export function union<Copy>(copies: readonly Copy[], movesOf: (copy: Copy) => readonly string[]): Copy[] {
  if (copies.length < 2) return [...copies];
  // At every move there are just these two: the play as it was, and as it is now.
  if (copies.length === 2) {
    const [before, after] = copies.map((copy) => movesOf(copy)) as [readonly string[], readonly string[]];
    if (isStartOf(before, after)) return copies.slice(1);
  }
  const longestFirst = copies
    .map((copy) => ({ copy, moves: new Set(movesOf(copy)), text: JSON.stringify(copy) }))
    .sort((a, b) => b.moves.size - a.moves.size || compare(a.text, b.text));

  // Only a copy that has this one's rarest move can hold it, which spares comparing every pair.
  const holders = new Map<string, Set<string>[]>();
  const kept = longestFirst.filter(({ moves }, place) => {
    const candidates = Array.from(moves, (move) => holders.get(move) ?? []).sort((a, b) => a.length - b.length)[0];
    if (candidates ? candidates.some((other) => [...moves].every((move) => other.has(move))) : place > 0) return false;
    for (const move of moves) addTo(holders, move, moves);
    return true;
  });
  return kept.map(({ copy }) => copy);
}

/** Whether the other moves begin with these, and go on to a new one. */
const isStartOf = (moves: readonly string[], others: readonly string[]) =>
  moves.length < others.length && moves.every((move, at) => move === others[at]) && !moves.includes(others.at(-1)!);

/** Unlike `localeCompare`, this is the same on every device. */
export const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** In the order of their keys, which is the same however storage listed the items. */
export function sortedGroups<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = groupBy(items, keyOf);
  return [...groups.keys()].sort().map((key) => groups.get(key)!);
}

/** The moves of several copies, each once. A move's text begins with its time, so they come in order of time. */
export function eachOnce<Move>(moves: readonly Move[], textOf: (move: Move) => string): Move[] {
  return sortedGroups(moves, textOf).map(([first]) => first!);
}
