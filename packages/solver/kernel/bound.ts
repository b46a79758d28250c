// Lower bounds for the exact search, read from a table of scores. A set of secrets is a list of the table's rows,
// and a "total" is the number of guesses summed over the set.

import { feedbacks, LANES } from './score';
import { addBatch, BATCH, SCORES, SIZES } from './tally';

/** A guess is listed as the f64 `bound * KEY_BASE + column`, so that a list sorts by bound. */
const KEY_BASE = <f64>(1 << 24);
const IMPOSSIBLE = 1 << 24;

const BOUNDS = memory.data(LANES * 4, 16);

let table: usize = 0;
let stride: i32 = 0;
let columns = 0;
/** For each row, the column in which its own code is the guess. */
let ownColumns: usize = 0;
/** The set under study: an i32 for each row. */
let set: usize = 0;
/** A byte for each column: the parts that it makes of the set, the win aside, plus 2 if it can win. */
let credits: usize = 0;
let mostPartsFound = 0;

/** `rowBytes` is a multiple of two blocks, and `creditsAt` has room for as many bytes. */
export function useTable(at: usize, rowBytes: i32, count: i32, ownAt: usize, setAt: usize, creditsAt: usize): void {
  table = at;
  stride = rowBytes;
  columns = count;
  ownColumns = ownAt;
  set = setAt;
  credits = creditsAt;
}

function rowOf(member: i32): usize {
  return table + load<i32>(set + member * 4) * stride;
}

function columnOf(member: i32): i32 {
  return load<i32>(ownColumns + load<i32>(set + member * 4) * 4);
}

/** The most parts that a member of the set makes of it, the win included. */
export function mostMemberParts(size: i32): i32 {
  let most = 0;
  for (let guess = 0; guess < size && most < size; guess++) {
    const column = columnOf(guess);
    let seen: u64 = 0;
    for (let secret = 0; secret < size; secret++) seen |= (<u64>1) << load<u8>(rowOf(secret) + column);
    most = max(most, <i32>popcnt(seen));
  }
  return most;
}

/** Counts, for two blocks, which of the 16 feedbacks from `first` on occur: it ORs a bit for each across the set. */
function countFeedbacks(size: i32, column: i32, first: i32): void {
  const lowBits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const highBits = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, -128);
  const base = i8x16.splat(<i8>first);
  const start = table + column;
  const rowBytes = stride;
  let lowA = i8x16.splat(0);
  let highA = lowA;
  let lowB = lowA;
  let highB = lowA;
  for (let member = set, end = set + size * 4; member < end; member += 4) {
    const at = start + load<i32>(member) * rowBytes;
    const a = i8x16.sub(v128.load(at), base);
    const b = i8x16.sub(v128.load(at, LANES), base);
    lowA = v128.or(lowA, i8x16.swizzle(lowBits, a));
    highA = v128.or(highA, i8x16.swizzle(highBits, a));
    lowB = v128.or(lowB, i8x16.swizzle(lowBits, b));
    highB = v128.or(highB, i8x16.swizzle(highBits, b));
  }
  const out = credits + column;
  v128.store(out, i8x16.add(v128.load(out), i8x16.add(i8x16.popcnt(lowA), i8x16.popcnt(highA))));
  v128.store(out, i8x16.add(v128.load(out, LANES), i8x16.add(i8x16.popcnt(lowB), i8x16.popcnt(highB))), LANES);
}

function creditMembers(size: i32, amount: i32): void {
  for (let member = 0; member < size; member++) {
    const credit = credits + columnOf(member);
    store<u8>(credit, load<u8>(credit) + amount);
  }
}

function findCredits(size: i32): void {
  memory.fill(credits, 0, stride);
  for (let column = 0; column < stride; column += 2 * LANES) {
    for (let first = 0; first < feedbacks; first += 16) countFeedbacks(size, column, first);
  }
  memory.fill(credits + columns, 0, stride - columns);
  creditMembers(size, -1);
  let most = i8x16.splat(0);
  for (let column = 0; column < stride; column += LANES) most = i8x16.max_u(most, v128.load(credits + column));
  v128.store(BOUNDS, most);
  mostPartsFound = 0;
  for (let lane = 0; lane < LANES; lane++) mostPartsFound = max(mostPartsFound, <i32>load<u8>(BOUNDS + lane));
  creditMembers(size, 2);
}

/** The most parts, the win aside, that any guess made of the set that `boundGuesses` saw last. */
export function mostParts(): i32 {
  return mostPartsFound;
}

function sizeParts(size: i32, column: i32): void {
  for (let first = 0; first < size; first += BATCH) {
    const batch = min(BATCH, size - first);
    for (let at = 0; at < batch; at++) v128.store(SCORES + at * LANES, v128.load(rowOf(first + at) + column));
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
 * Lists in `out` the guesses whose bound is below `limit`, and returns how many there are. With `narrowing`, each
 * guess listed becomes the limit, so the last is the first with the least bound.
 *
 * Why the bound is safe: the guess itself costs `size`. In each part, one more guess finds at most one secret and
 * the others need two or more, which gives 3 * size − credit. No guess makes more than k parts of a subset if none
 * does of the set, so d more guesses reach at most 1 + k + … + k^(d − 1) secrets of a part, and each secret beyond
 * that reach costs one guess more. A part beyond the reach of the guesses that `depth` leaves cannot be solved.
 */
export function boundGuesses(size: i32, depth: i32, limit: i32, narrowing: bool, out: usize): i32 {
  findCredits(size);
  const k = mostPartsFound;
  // No secret takes more than `depth` guesses.
  limit = min(limit, size * depth + 1);
  let listed = 0;
  for (let column = 0; column < columns; column += LANES) {
    // A credit of 1 is a guess that neither splits the set nor can win.
    const needed = min(max(3 * size - limit + 1, 2), 127);
    let lanes = i8x16.bitmask(i8x16.ge_s(v128.load(credits + column), i8x16.splat(<i8>needed)));
    if (lanes == 0) continue;

    for (let at = 0; at < LANES * 4; at += 16) v128.store(BOUNDS + at, i32x4.splat(3 * size));
    if (depth == 2 || size > k + 2) sizeParts(size, column);
    if (depth == 2) addExcess(1, true);
    for (let d = 2, reach = 1 + k; d < depth && reach < size - 1; d++, reach = 1 + k * reach) {
      addExcess(reach, d == depth - 1);
    }

    for (; lanes != 0; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      const bound = load<i32>(BOUNDS + lane * 4) - load<u8>(credits + column + lane);
      if (bound >= limit) continue;
      store<f64>(out + listed++ * 8, bound * KEY_BASE + (column + lane));
      if (narrowing) limit = bound;
    }
  }
  return listed;
}
