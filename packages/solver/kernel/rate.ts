// Finds the guess that a heuristic rates best. Lower is better, and the first of equals wins.

import { feedbacks, LANES, scoreBlock, SECRET_BYTES } from './score';
import { addBatch, BATCH, MAX_SCORES, SCORES, sizeOf, tallyFour } from './tally';

/** Sums of weights that differ by less than this differ only by rounding. */
const TOLERANCE = 1e-6;

let rating: f64 = 0;

/** The rating of the guess that was found last. */
export function bestRating(): f64 {
  return rating;
}

export function sizeParts(block: usize, secrets: usize, count: i32): void {
  for (let first = 0; first < count; first += BATCH) {
    const batch = min(BATCH, count - first);
    scoreBlock(block, secrets + first * SECRET_BYTES, batch, SCORES, LANES);
    addBatch(batch, first == 0);
  }
}

/** Whether every guess of the block has a part of at least `size`. Tallies are bytes, so that is at most 255. */
function allReach(block: usize, secrets: usize, count: i32, size: i32): bool {
  scoreBlock(block, secrets, count, SCORES, LANES);
  let largest = i8x16.splat(0);
  for (let first = 0; first < feedbacks; first += 4) {
    largest = i8x16.max_u(largest, tallyFour(first, count));
    if (i8x16.all_true(i8x16.ge_u(largest, i8x16.splat(<i8>size)))) return true;
  }
  return false;
}

/** The place of the guess whose largest part is smallest, or −1 if none is below `toBeat`. */
export function leastLargest(guesses: usize, guessCount: i32, secrets: usize, count: i32, toBeat: f64): i32 {
  let best = -1;
  let least = <i32>min(toBeat, <f64>(count + 1));
  for (let first = 0; first < guessCount && least > 1; first += LANES) {
    const block = guesses + first * 4;
    if (count <= MAX_SCORES && least <= min(count, 255) && allReach(block, secrets, count, least)) continue;
    sizeParts(block, secrets, count);
    for (let lane = 0; lane < min(LANES, guessCount - first); lane++) {
      let largest = 0;
      for (let feedback = 0; feedback < feedbacks; feedback++) largest = max(largest, sizeOf(feedback, lane));
      if (largest < least) {
        least = largest;
        best = first + lane;
      }
    }
  }
  rating = least;
  return best;
}

/** `weights` holds an f64 for each size of part; the part that is a win weighs `winWeight`. */
function weigh(lane: i32, weights: usize, winWeight: f64): f64 {
  let sum = winWeight * sizeOf(feedbacks - 1, lane);
  for (let feedback = 0; feedback < feedbacks - 1; feedback++) sum += load<f64>(weights + sizeOf(feedback, lane) * 8);
  return sum;
}

/** The place of the guess whose parts weigh least, or −1 if none is below `toBeat`. */
export function leastWeight(
  guesses: usize,
  guessCount: i32,
  secrets: usize,
  count: i32,
  toBeat: f64,
  weights: usize,
  winWeight: f64,
): i32 {
  let best = -1;
  rating = toBeat;
  for (let first = 0; first < guessCount; first += LANES) {
    sizeParts(guesses + first * 4, secrets, count);
    for (let lane = 0; lane < min(LANES, guessCount - first); lane++) {
      const sum = weigh(lane, weights, winWeight);
      if (sum < rating - TOLERANCE) {
        rating = sum;
        best = first + lane;
      }
    }
  }
  return best;
}

/** Writes an f64 for each guess: what its parts weigh. */
export function weighEach(
  guesses: usize,
  guessCount: i32,
  secrets: usize,
  count: i32,
  weights: usize,
  winWeight: f64,
  out: usize,
): void {
  for (let first = 0; first < guessCount; first += LANES) {
    sizeParts(guesses + first * 4, secrets, count);
    for (let lane = 0; lane < LANES; lane++) store<f64>(out + (first + lane) * 8, weigh(lane, weights, winWeight));
  }
}
