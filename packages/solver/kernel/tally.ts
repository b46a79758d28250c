// Turns the feedback of one block of guesses into the sizes of their parts.

import { feedbacks, LANES } from './score';

export const MAX_FEEDBACKS = 36;

/** Secrets are counted in batches of as many as a byte can hold. */
export const BATCH = 255;

/** The input: a vector of feedback for each secret, of up to MAX_SCORES. */
export const MAX_SCORES = 2048;
export const SCORES = memory.data(MAX_SCORES * LANES, 16);

/** For each feedback, how many secrets of the batch give it: a byte for each guess. */
export const TALLIES = memory.data(MAX_FEEDBACKS * LANES, 16);

/** For each feedback, how many secrets of all batches give it: an i32 for each guess. */
export const SIZES = memory.data(MAX_FEEDBACKS * LANES * 4, 16);

/** Tallies the four feedbacks from `first` on, and returns the largest tally of each guess. A tally stops at 255. */
export function tallyFour(first: i32, count: i32): v128 {
  // Subtracting a comparison adds one where it holds. That saturates as a signed byte, so counting starts at −128.
  const start = i8x16.splat(-128);
  const feedbackA = i8x16.splat(<i8>first);
  const feedbackB = i8x16.splat(<i8>(first + 1));
  const feedbackC = i8x16.splat(<i8>(first + 2));
  const feedbackD = i8x16.splat(<i8>(first + 3));
  let a = start;
  let b = start;
  let c = start;
  let d = start;
  const end = SCORES + count * LANES;
  for (let at = SCORES; at < end; at += LANES) {
    const scores = v128.load(at);
    a = i8x16.sub_sat_s(a, i8x16.eq(scores, feedbackA));
    b = i8x16.sub_sat_s(b, i8x16.eq(scores, feedbackB));
    c = i8x16.sub_sat_s(c, i8x16.eq(scores, feedbackC));
    d = i8x16.sub_sat_s(d, i8x16.eq(scores, feedbackD));
  }
  const out = TALLIES + first * LANES;
  v128.store(out, i8x16.sub(a, start), 0);
  v128.store(out, i8x16.sub(b, start), 16);
  v128.store(out, i8x16.sub(c, start), 32);
  v128.store(out, i8x16.sub(d, start), 48);
  return i8x16.sub(i8x16.max_s(i8x16.max_s(a, b), i8x16.max_s(c, d)), start);
}

/** Adds the batch in SCORES to SIZES, which the first batch starts afresh. */
export function addBatch(count: i32, isFirst: bool): void {
  for (let first = 0; first < feedbacks; first += 4) tallyFour(first, count);
  const keep = i32x4.splat(isFirst ? 0 : -1);
  for (let lane = 0; lane < feedbacks * LANES; lane += 4) {
    const tallies = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(TALLIES + lane)));
    v128.store(SIZES + lane * 4, i32x4.add(v128.and(v128.load(SIZES + lane * 4), keep), tallies));
  }
}

export function sizeOf(feedback: i32, lane: i32): i32 {
  return load<i32>(SIZES + (feedback * LANES + lane) * 4);
}
