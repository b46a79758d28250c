// Rules out guesses by their pegs alone, for the search for the smallest largest part. In any order, the same pegs get the
// same number of key pegs from a code, and the codes that give t key pegs fall into at most t + 1 parts. Few choices of
// pegs spread the codes well enough, and there are far fewer choices than guesses.

import { sizeParts } from './rate';
import { LANES, pegs } from './score';
import { sizeOf } from './tally';

const KEYS = 1 << 14;
/** For each key, whether some pegs with that key could beat the best guess. A shared key only lets more guesses through. */
const IS_HOPEFUL = memory.data(KEYS, 16);
/** For each byte of a packed code, the sum of an arbitrary number for each of its two pegs. */
const PAIR_KEYS = memory.data(256 * 4, 16);
const BLOCK = memory.data(LANES * 4, 16);

function scramble(color: u32): u32 {
  return ((color + 1) * (color + 7) * 0x9e3779b1 * (color * 0x85ebca6b + 1)) >> 18;
}
for (let pair = 0; pair < 256; pair++) store<u32>(PAIR_KEYS + pair * 4, scramble(pair & 15) + scramble(pair >> 4));

function pairKey(code: i32, shift: i32): i32 {
  return load<i32>(((code >> shift) & 255) * 4, PAIR_KEYS);
}

/** The same for every order of a code's pegs. */
function keyOf(code: i32): i32 {
  return (pairKey(code, 0) + pairKey(code, 8) + pairKey(code, 16) + pairKey(code, 24)) & (KEYS - 1);
}

/** The next code whose pegs never fall, or −1. */
function nextSorted(code: i32, colors: i32): i32 {
  let shift = 0;
  while (((code >> shift) & 15) == colors - 1) shift += 4;
  if (shift == pegs * 4) return -1;
  const head = (code >> shift) + 1;
  return (head << shift) | (((head & 15) * 0x1111111) & ((1 << shift) - 1));
}

function couldBeat(lane: i32, toBeat: i32): bool {
  for (let keyPegs = 0, feedback = 0; keyPegs <= pegs; keyPegs++) {
    let codes = 0;
    for (let correct = 0; correct <= keyPegs; correct++) codes += sizeOf(feedback++, lane);
    if (codes > (keyPegs + 1) * (toBeat - 1)) return false;
  }
  return true;
}

/** Finds the choices of pegs that could leave only parts smaller than `toBeat`. */
export function markHopeful(colors: i32, secrets: usize, count: i32, toBeat: i32): void {
  memory.fill(IS_HOPEFUL, 0, KEYS);
  for (let code = 0; code >= 0;) {
    let lanes = 0;
    for (; lanes < LANES && code >= 0; code = nextSorted(code, colors)) store<i32>(BLOCK + lanes++ * 4, code);
    sizeParts(BLOCK, secrets, count);
    for (let lane = 0; lane < lanes; lane++)
      if (couldBeat(lane, toBeat)) store<u8>(IS_HOPEFUL + keyOf(load<i32>(BLOCK + lane * 4)), 1);
  }
}

/** Moves to the front the guesses whose pegs were marked, and returns how many there are. */
export function keepHopeful(guesses: usize, count: i32): i32 {
  let kept = 0;
  for (let at = guesses; at < guesses + count * 4; at += 4) {
    const guess = load<i32>(at);
    store<i32>(guesses + kept * 4, guess);
    kept += load<u8>(inline.always(keyOf(guess)), IS_HOPEFUL);
  }
  return kept;
}
