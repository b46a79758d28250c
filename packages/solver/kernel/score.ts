// A code is packed four bits to a peg. Feedback is one byte: with t key pegs in all, it is t(t + 1) / 2 + correct.

export const LANES = 16;

/** A prepared secret: how often each color occurs in it (16 bytes), and then its pegs. */
export const SECRET_BYTES = 32;

const MAX_PEGS = 7;
const TRIANGULAR = memory.data<u8>([0, 1, 3, 6, 10, 15, 21, 28, 0, 0, 0, 0, 0, 0, 0, 0], 16);

/** For each slot of the block being scored: its pegs, and how often each one's color came in earlier slots. */
const PEGS = memory.data(MAX_PEGS * LANES, 16);
const USED = memory.data(MAX_PEGS * LANES, 16);

const SCORES = memory.data(LANES, 16);

export let pegs = 0;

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

/** Spreads a block of codes into PEGS and USED. */
function loadBlock(codes: usize): void {
  const nibble = i32x4.splat(15);
  for (let slot = 0; slot < pegs; slot++) {
    const a = v128.and(i32x4.shr_u(v128.load(codes, 0), slot * 4), nibble);
    const b = v128.and(i32x4.shr_u(v128.load(codes, 16), slot * 4), nibble);
    const c = v128.and(i32x4.shr_u(v128.load(codes, 32), slot * 4), nibble);
    const d = v128.and(i32x4.shr_u(v128.load(codes, 48), slot * 4), nibble);
    const peg = i8x16.narrow_i16x8_u(i16x8.narrow_i32x4_u(a, b), i16x8.narrow_i32x4_u(c, d));
    let used = i8x16.splat(0);
    for (let earlier = PEGS; earlier < PEGS + slot * LANES; earlier += LANES) {
      used = i8x16.sub(used, i8x16.eq(peg, v128.load(earlier)));
    }
    v128.store(PEGS + slot * LANES, peg);
    v128.store(USED + slot * LANES, used);
  }
}

/** −1 for each guess whose peg in this slot is correct. */
function isCorrect(slot: i32, secret: usize): v128 {
  return i8x16.eq(v128.load(PEGS + slot * LANES), v128.load8_splat(secret + 16 + slot));
}

/** −1 for each guess whose peg in this slot earns a key peg: the secret has more of its color than came before it. */
function isMatched(slot: i32, colorCounts: v128): v128 {
  return i8x16.gt_s(i8x16.swizzle(colorCounts, v128.load(PEGS + slot * LANES)), v128.load(USED + slot * LANES));
}

/** Scores a block of guesses against each secret, and writes one vector of feedback every `stride` bytes. */
export function scoreBlock(guesses: usize, secrets: usize, count: i32, out: usize, stride: usize): void {
  loadBlock(guesses);
  const slots = pegs;
  const end = secrets + count * SECRET_BYTES;
  for (let secret = secrets; secret < end; secret += SECRET_BYTES, out += stride) {
    const colorCounts = v128.load(secret);
    // A loop over the slots would take as long to run as its body does.
    let total = i8x16.add(isMatched(0, colorCounts), isMatched(1, colorCounts));
    let correct = i8x16.add(isCorrect(0, secret), isCorrect(1, secret));
    if (slots > 2) {
      total = i8x16.add(total, isMatched(2, colorCounts));
      correct = i8x16.add(correct, isCorrect(2, secret));
    }
    if (slots > 3) {
      total = i8x16.add(total, isMatched(3, colorCounts));
      correct = i8x16.add(correct, isCorrect(3, secret));
    }
    if (slots > 4) {
      total = i8x16.add(total, isMatched(4, colorCounts));
      correct = i8x16.add(correct, isCorrect(4, secret));
    }
    if (slots > 5) {
      total = i8x16.add(total, isMatched(5, colorCounts));
      correct = i8x16.add(correct, isCorrect(5, secret));
    }
    if (slots > 6) {
      total = i8x16.add(total, isMatched(6, colorCounts));
      correct = i8x16.add(correct, isCorrect(6, secret));
    }
    v128.store(out, i8x16.sub(i8x16.swizzle(v128.load(TRIANGULAR), i8x16.abs(total)), correct));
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
