// What the exact search knows of a set, or of a guess's parts, before it searches them. Most guesses get no further.

import { boundGuesses, IMPOSSIBLE, leastBound, leadColumn, mostMemberParts, mostParts, rowOf } from './bound';
import { Knowledge, recall } from './memo';
import { feedbacks } from './score';
import { MAX_FEEDBACKS } from './tally';

/** A `depth`, the number of guesses that a secret may take, that stands for no cap. */
const UNCAPPED = 255;

/** For each feedback, the size of its part and where that ends. */
const PART_SIZES = memory.data(MAX_FEEDBACKS * 4, 16);
const PART_ENDS = memory.data(MAX_FEEDBACKS * 4, 16);

/** Stands for any set with a plain total, which is quicker to find again than to look up. */
const PLAIN = changetype<Knowledge>(memory.data(offsetof<Knowledge>(), 16));

let rowsRead = 0;

/** How many rows of the table have been read in full since the last call. */
export function takeRowsRead(): i32 {
  const count = rowsRead;
  rowsRead = 0;
  return count;
}

/**
 * A lower bound on the total of a set from its size alone. If no guess makes more than k parts of a set, none does of
 * a subset, so the first guess finds at most 1 secret, the second at most k, the third at most k², and so on.
 */
function floorOf(size: i32, k: i32, depth: i32): i32 {
  let total = 0;
  for (let left = size, found = 1, guesses = 0; left > 0; left -= found, found *= k) {
    if (++guesses > depth && depth != UNCAPPED) return IMPOSSIBLE;
    total += left;
  }
  return total;
}

/** The total of a set if a glance at its own members settles it, and else 0. */
function plainTotal(set: usize, size: i32, depth: i32): i32 {
  if (depth < min(size, 2)) return IMPOSSIBLE;
  if (size > feedbacks) return 0;
  // One secret at most is found by the first guess, so nothing beats 2n − 1, which takes a member that tells all the
  // others apart. Failing that nothing beats 2n, which a member reaches if it leaves just one pair together.
  const parts = mostMemberParts(set, size);
  if (parts == size) return 2 * size - 1;
  return parts == size - 1 && depth > 2 ? 2 * size : 0;
}

export function assess(set: usize, size: i32, depth: i32): Knowledge {
  PLAIN.total = plainTotal(set, size, depth);
  PLAIN.isSolved = 1;
  PLAIN.mostParts = size;
  if (PLAIN.total > 0) return PLAIN;
  // Every useful guess removes a secret, so a cap of as many guesses as there are secrets does not bind.
  const known = recall(set, size, depth < size ? depth : UNCAPPED);
  if (known.total > 0) return known;
  rowsRead += size;
  boundGuesses(set, size, depth, IMPOSSIBLE, 0);
  known.total = leastBound;
  known.lead = leadColumn;
  known.mostParts = mostParts;
  return known;
}

/** Writes the parts that a guess makes of a set one after another, each in the set's order. */
function split(set: usize, size: i32, column: i32, parts: usize): void {
  memory.fill(PART_SIZES, 0, feedbacks * 4);
  for (let member = 0; member < size; member++) {
    const count = PART_SIZES + <i32>load<u8>(rowOf(set, member) + column) * 4;
    store<i32>(count, load<i32>(count) + 1);
  }
  for (let at = 0; at < feedbacks * 4; at += 4) {
    store<usize>(PART_ENDS + at, parts);
    parts += load<i32>(PART_SIZES + at) * 2;
  }
  for (let member = 0; member < size; member++) {
    const end = PART_ENDS + <i32>load<u8>(rowOf(set, member) + column) * 4;
    store<u16>(load<usize>(end), load<u16>(set + member * 2));
    store<usize>(end, load<usize>(end) + 2);
  }
}

/** Where the size of the smallest part of three or more is, the win aside; or −1. */
function smallestPart(): i32 {
  let smallest = -1;
  for (let at = 0, least = i32.MAX_VALUE; at < (feedbacks - 1) * 4; at += 4) {
    const size = load<i32>(PART_SIZES + at);
    if (size <= 2 || size >= least) continue;
    least = size;
    smallest = at;
  }
  return smallest;
}

/**
 * A lower bound on the total after a guess, where each part has `depth` guesses. The parts are bounded by their sizes, and
 * then assessed until the bound reaches the limit. A small part raises it about as much as a large one, for less work.
 * `parts` has room for the set.
 */
export function boundAfter(set: usize, size: i32, column: i32, k: i32, depth: i32, limit: i32, parts: usize): i32 {
  split(set, size, column, parts);
  let total = size;
  for (let at = 0; at < (feedbacks - 1) * 4; at += 4) total += floorOf(load<i32>(PART_SIZES + at), k, depth);
  for (let at = smallestPart(); at >= 0 && total < limit; at = smallestPart()) {
    const count = load<i32>(PART_SIZES + at);
    total += assess(load<usize>(PART_ENDS + at) - count * 2, count, depth).total - floorOf(count, k, depth);
    store<i32>(PART_SIZES + at, 0);
  }
  return total;
}
