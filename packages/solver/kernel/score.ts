// A code is packed four bits to a peg. Feedback is one byte: with t key pegs in all, it is t(t + 1) / 2 + correct.

export const LANES = 16;

/** A prepared secret: how often each color occurs in it (16 bytes), and then its pegs. */
export const SECRET_BYTES = 32;

const SCORES = memory.data(LANES, 16);

let pegs = 0;

/** How many values feedback has. The last one is the win. */
export let feedbacks = 0;

export function setPegs(count: i32): void {
  pegs = count;
  feedbacks = ((count + 1) * (count + 2)) / 2;
}

export function prepareSecrets(codes: usize, count: i32, secrets: usize): void {
  for (let at = 0; at < count; at++) {
    const code = load<i32>(codes + at * 4);
    const secret = secrets + at * SECRET_BYTES;
    v128.store(secret, i8x16.splat(0));
    for (let slot = 0; slot < pegs; slot++) {
      const color = (code >> (slot * 4)) & 15;
      store<u8>(secret + color, load<u8>(secret + color) + 1);
      store<u8>(secret + slot, color, 16);
    }
  }
}

/** One byte, so two pegs, of each of 16 codes. */
function pegPairs(codes: usize, shift: i32): v128 {
  const byte = i32x4.splat(255);
  const a = v128.and(i32x4.shr_u(v128.load(codes, 0), shift), byte);
  const b = v128.and(i32x4.shr_u(v128.load(codes, 16), shift), byte);
  const c = v128.and(i32x4.shr_u(v128.load(codes, 32), shift), byte);
  const d = v128.and(i32x4.shr_u(v128.load(codes, 48), shift), byte);
  return i8x16.narrow_i16x8_u(i16x8.narrow_i32x4_u(a, b), i16x8.narrow_i32x4_u(c, d));
}

/** Adds one to each lane of `count` in which `a` and `b` agree. A comparison gives −1 for true. */
function countEqual(count: v128, a: v128, b: v128): v128 {
  return i8x16.sub(count, i8x16.eq(a, b));
}

/** A peg earns a key peg if the secret has more of its color than the guess has used in earlier slots. */
function countKeyPeg(count: v128, colorCounts: v128, peg: v128, used: v128): v128 {
  return i8x16.sub(count, i8x16.gt_s(i8x16.swizzle(colorCounts, peg), used));
}

/**
 * Scores a block of guesses against each secret, and writes one vector of feedback every `stride` bytes.
 * The slots are written out so that pegs (`p`) and earlier uses of their colors (`u`) stay in registers.
 */
export function scoreBlock(guesses: usize, secrets: usize, count: i32, out: usize, stride: usize): void {
  const slots = pegs;
  const zero = i8x16.splat(0);
  const nibble = i8x16.splat(15);
  const triangular = i8x16(0, 1, 3, 6, 10, 15, 21, 28, 0, 0, 0, 0, 0, 0, 0, 0);

  const p01 = inline.always(pegPairs(guesses, 0));
  const p23 = inline.always(pegPairs(guesses, 8));
  const p45 = inline.always(pegPairs(guesses, 16));
  const p0 = v128.and(p01, nibble);
  const p1 = v128.and(i16x8.shr_u(p01, 4), nibble);
  const p2 = v128.and(p23, nibble);
  const p3 = v128.and(i16x8.shr_u(p23, 4), nibble);
  const p4 = v128.and(p45, nibble);
  const p5 = v128.and(i16x8.shr_u(p45, 4), nibble);
  const p6 = slots > 6 ? inline.always(pegPairs(guesses, 24)) : zero;

  const u1 = countEqual(zero, p1, p0);
  const u2 = countEqual(countEqual(zero, p2, p0), p2, p1);
  const u3 = countEqual(countEqual(countEqual(zero, p3, p0), p3, p1), p3, p2);
  const u4 = countEqual(countEqual(countEqual(countEqual(zero, p4, p0), p4, p1), p4, p2), p4, p3);
  let u5 = zero;
  let u6 = zero;
  if (slots > 5) {
    u5 = countEqual(countEqual(countEqual(u5, p5, p0), p5, p1), p5, p2);
    u5 = countEqual(countEqual(u5, p5, p3), p5, p4);
    u6 = countEqual(countEqual(countEqual(u6, p6, p0), p6, p1), p6, p2);
    u6 = countEqual(countEqual(countEqual(u6, p6, p3), p6, p4), p6, p5);
  }

  const end = secrets + count * SECRET_BYTES;
  for (let secret = secrets; secret < end; secret += SECRET_BYTES, out += stride) {
    const colors = v128.load(secret);
    let total = countKeyPeg(countKeyPeg(zero, colors, p0, zero), colors, p1, u1);
    let correct = countEqual(countEqual(zero, p0, v128.load8_splat(secret, 16)), p1, v128.load8_splat(secret, 17));
    if (slots > 2) {
      total = countKeyPeg(total, colors, p2, u2);
      correct = countEqual(correct, p2, v128.load8_splat(secret, 18));
    }
    if (slots > 3) {
      total = countKeyPeg(total, colors, p3, u3);
      correct = countEqual(correct, p3, v128.load8_splat(secret, 19));
    }
    if (slots > 4) {
      total = countKeyPeg(total, colors, p4, u4);
      correct = countEqual(correct, p4, v128.load8_splat(secret, 20));
    }
    if (slots > 5) {
      total = countKeyPeg(total, colors, p5, u5);
      correct = countEqual(correct, p5, v128.load8_splat(secret, 21));
    }
    if (slots > 6) {
      total = countKeyPeg(total, colors, p6, u6);
      correct = countEqual(correct, p6, v128.load8_splat(secret, 22));
    }
    v128.store(out, i8x16.add(i8x16.swizzle(triangular, total), correct));
  }
}

/** Fills a table that has a row of `stride` bytes for each secret and a column for each guess. */
export function scoreAll(guesses: usize, columns: i32, secrets: usize, rows: i32, table: usize, stride: usize): void {
  for (let column = 0; column < columns; column += LANES) {
    scoreBlock(guesses + column * 4, secrets, rows, table + column, stride);
  }
}

/** Moves to the front the codes that get this feedback against one prepared code, and returns how many there are. */
export function keepMatching(codes: usize, count: i32, prepared: usize, feedback: i32): i32 {
  let kept = 0;
  for (let first = 0; first < count; first += LANES) {
    scoreBlock(codes + first * 4, prepared, 1, SCORES, 0);
    let lanes = i8x16.bitmask(i8x16.eq(v128.load(SCORES), i8x16.splat(<i8>feedback)));
    for (; lanes != 0 && first + ctz(lanes) < count; lanes &= lanes - 1) {
      store<i32>(codes + kept++ * 4, load<i32>(codes + (first + ctz(lanes)) * 4));
    }
  }
  return kept;
}
