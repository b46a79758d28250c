// Lower bounds for the exact search, read from a table of scores. A set of secrets is a list of the table's rows as u16,
// and a "total" is the number of guesses summed over the set.

import { feedbacks, LANES } from './score';
import { addBatch, BATCH, SCORES, SIZES } from './tally';

/** A guess is listed as the f64 `bound * KEY_BASE + column`, so that a list sorts by bound. */
const KEY_BASE = <f64>(1 << 24);
export const IMPOSSIBLE = 1 << 24;

const BITS = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0], 16);
const BOUNDS = memory.data(LANES * 4, 16);

let table: usize = 0;
let stride: i32 = 0;
let columns = 0;
/** For each row, the column in which its own code is the guess. */
let ownColumns: usize = 0;
/** A byte for each column: the parts that it makes of the set, the win aside, plus 2 if it can win. */
let credits: usize = 0;

/** Of the set that `boundGuesses` saw last: the most parts that any guess makes, the win aside. */
export let mostParts = 0;
/** Its least bound, and the first column that has it. */
export let leastBound = 0;
export let leadColumn = 0;

/** `rowBytes` is a multiple of four blocks, and `creditsAt` has room for as many bytes. */
export function useTable(at: usize, rowBytes: i32, count: i32, ownAt: usize, creditsAt: usize): void {
  table = at;
  stride = rowBytes;
  columns = count;
  ownColumns = ownAt;
  credits = creditsAt;
}

export function rowOf(set: usize, member: i32): usize {
  return table + <i32>load<u16>(set + member * 2) * stride;
}

function columnOf(set: usize, member: i32): i32 {
  return load<i32>(ownColumns + <i32>load<u16>(set + member * 2) * 4);
}

/** The most parts that a member of the set makes of it, the win included. */
export function mostMemberParts(set: usize, size: i32): i32 {
  let most = 0;
  for (let guess = 0; guess < size && most < size; guess++) {
    const column = columnOf(set, guess);
    let seen: u64 = 0;
    for (let secret = 0; secret < size; secret++) seen |= (<u64>1) << load<u8>(rowOf(set, secret) + column);
    most = max(most, <i32>popcnt(seen));
  }
  return most;
}

/** For each guess of the block at this address, a bit for its feedback if that is one of the eight from `base` on. */
function bitsAt(at: usize, base: v128, bits: v128): v128 {
  return i8x16.swizzle(bits, i8x16.sub(v128.load(at), base));
}

function addCredits(at: usize, seen: v128): void {
  v128.store(at, i8x16.add(v128.load(at), i8x16.popcnt(seen)));
}

/** Counts which of the eight feedbacks from `first` on occur, by ORing their bits across the set. Four blocks fill a cache line. */
function countFeedbacks(set: usize, size: i32, column: i32, first: i32): void {
  const base = i8x16.splat(<i8>first);
  const bits = v128.load(BITS);
  const start = table + column;
  const rowBytes = stride;
  let a = i8x16.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let member = set, end = set + size * 2; member < end; member += 2) {
    const at = start + <i32>load<u16>(member) * rowBytes;
    a = v128.or(a, inline.always(bitsAt(at, base, bits)));
    b = v128.or(b, inline.always(bitsAt(at + 16, base, bits)));
    c = v128.or(c, inline.always(bitsAt(at + 32, base, bits)));
    d = v128.or(d, inline.always(bitsAt(at + 48, base, bits)));
  }
  addCredits(credits + column, a);
  addCredits(credits + column + 16, b);
  addCredits(credits + column + 32, c);
  addCredits(credits + column + 48, d);
}

function creditMembers(set: usize, size: i32, amount: i32): void {
  for (let member = 0; member < size; member++) {
    const credit = credits + columnOf(set, member);
    store<u8>(credit, load<u8>(credit) + amount);
  }
}

function findCredits(set: usize, size: i32): void {
  memory.fill(credits, 0, stride);
  for (let column = 0; column < stride; column += 4 * LANES) {
    for (let first = 0; first < feedbacks; first += 8) countFeedbacks(set, size, column, first);
  }
  memory.fill(credits + columns, 0, stride - columns);
  creditMembers(set, size, -1);
  let most = i8x16.splat(0);
  for (let column = 0; column < stride; column += LANES) most = i8x16.max_u(most, v128.load(credits + column));
  v128.store(BOUNDS, most);
  mostParts = 0;
  for (let lane = 0; lane < LANES; lane++) mostParts = max(mostParts, <i32>load<u8>(BOUNDS + lane));
  creditMembers(set, size, 2);
}

function sizeParts(set: usize, size: i32, column: i32): void {
  for (let first = 0; first < size; first += BATCH) {
    const batch = min(BATCH, size - first);
    for (let at = 0; at < batch; at++) v128.store(SCORES + at * LANES, v128.load(rowOf(set, first + at) + column));
    addBatch(batch, first == 0);
  }
}

/** Adds to each guess's bound the secrets by which its parts exceed `reach`, or IMPOSSIBLE if they must not. */
function addExcess(reach: i32, isForbidden: bool): void {
  const zero = i32x4.splat(0);
  const reaches = i32x4.splat(reach);
  for (let quarter = 0; quarter < LANES * 4; quarter += 16) {
    let excess = zero;
    for (let at = SIZES + quarter, end = at + feedbacks * LANES * 4; at < end; at += LANES * 4) {
      excess = i32x4.add(excess, i32x4.max_s(zero, i32x4.sub(v128.load(at), reaches)));
    }
    if (isForbidden) excess = v128.and(i32x4.ne(excess, zero), i32x4.splat(IMPOSSIBLE));
    v128.store(BOUNDS + quarter, i32x4.add(v128.load(BOUNDS + quarter), excess));
  }
}

/**
 * Lists in `out` the guesses whose bound is below `limit`, and returns how many there are. If `out` is 0, it
 * looks only for the least bound.
 *
 * Why the bound is safe: the guess itself costs `size`. In each part, one more guess finds at most one secret and
 * the others need two or more, which gives 3 * size − credit. No guess makes more than k parts of a subset if none
 * does of the set, so d more guesses reach at most 1 + k + … + k^(d − 1) secrets of a part, and each secret beyond
 * that reach costs one guess more. A part beyond the reach of the guesses that `depth` leaves cannot be solved.
 */
export function boundGuesses(set: usize, size: i32, depth: i32, limit: i32, out: usize): i32 {
  findCredits(set, size);
  const k = mostParts;
  // No secret takes more than `depth` guesses.
  limit = min(limit, size * depth + 1);
  leastBound = IMPOSSIBLE;
  leadColumn = 0;
  let listed = 0;
  for (let column = 0; column < columns; column += LANES) {
    // A credit of 1 is a guess that neither splits the set nor can win.
    const needed = min(max(3 * size - limit + 1, 2), 127);
    let lanes = i8x16.bitmask(i8x16.ge_s(v128.load(credits + column), i8x16.splat(<i8>needed)));
    if (lanes == 0) continue;

    for (let at = 0; at < LANES * 4; at += 16) v128.store(BOUNDS + at, i32x4.splat(3 * size));
    if (depth == 2 || size > k + 2) sizeParts(set, size, column);
    if (depth == 2) addExcess(1, true);
    for (let d = 2, reach = 1 + k; d < depth && reach < size - 1; d++, reach = 1 + k * reach) {
      addExcess(reach, d == depth - 1);
    }

    for (; lanes != 0; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      const bound = load<i32>(BOUNDS + lane * 4) - load<u8>(credits + column + lane);
      if (bound >= limit) continue;
      if (out) store<f64>(out + listed++ * 8, bound * KEY_BASE + (column + lane));
      else {
        limit = leastBound = bound;
        leadColumn = column + lane;
      }
    }
  }
  return listed;
}
