import type { Code, Feedback, Rules } from '@codebreaker/engine';
import { requireCode } from '@codebreaker/engine/code';
import { requireFeedback } from '@codebreaker/engine/feedback';

/** A code as one number, four bits to a peg and the first slot highest, so that numeric order is board order. */
export type Packed = number;

export type PackedCodes = Int32Array;

/** A set of colors, one bit for each. */
export type ColorSet = number;

/** Checks a caller's code on its way in. */
export function pack(rules: Rules, code: Code): Packed {
  return requireCode(rules, code).reduce((packed, peg) => (packed << 4) | peg, 0);
}

export function unpack({ pegs }: Rules, code: Packed): Code {
  const unpacked = new Array<number>(pegs);
  for (let slot = 0; slot < pegs; slot++) unpacked[slot] = pegAt(pegs, code, slot);
  return unpacked;
}

export const unpackAll = (rules: Rules, codes: PackedCodes): Code[] => Array.from(codes, (code) => unpack(rules, code));

export function pegAt(pegs: number, code: Packed, slot: number): number {
  return (code >> (4 * (pegs - 1 - slot))) & 15;
}

/** In how many slots two codes differ. */
export function slotsApart(one: Packed, other: Packed): number {
  let slots = 0;
  for (let difference = one ^ other; difference !== 0; difference >>= 4) if (difference & 15) slots++;
  return slots;
}

export function colorsOf(pegs: number, code: Packed): ColorSet {
  let colors = 0;
  for (let shift = 0; shift < 4 * pegs; shift += 4) colors |= 1 << ((code >> shift) & 15);
  return colors;
}

export function allColors(rules: Rules): ColorSet {
  return (1 << rules.colors.length) - 1;
}

/** The guess with its pegs of these colors blanked. Guesses that agree so score alike on codes without the colors. */
export function withoutColors(pegs: number, guess: Packed, colors: ColorSet): Packed {
  for (let shift = 0; shift < 4 * pegs; shift += 4) if ((colors >> ((guess >> shift) & 15)) & 1) guess |= 15 << shift;
  return guess;
}

/** Where a code is in a list in board order, or −1. */
export function placeOf(codes: PackedCodes, code: Packed): number {
  let low = 0;
  let high = codes.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (codes[middle]! < code) low = middle + 1;
    else high = middle;
  }
  return codes[low] === code ? low : -1;
}

const triangular = (count: number) => (count * (count + 1)) / 2;

/** Packed feedback is numbered from 0 by key pegs in all and then by correct pegs, so the win comes last. */
export function feedbackCount(pegs: number): number {
  return triangular(pegs + 1);
}

/** Checks a caller's feedback on its way in. */
export function packFeedback(rules: Rules, feedback: Feedback): number {
  const { correct, misplaced } = requireFeedback(rules, feedback);
  return triangular(correct + misplaced) + correct;
}

export function unpackFeedback(packed: number): Feedback {
  let keyPegs = 0;
  while (triangular(keyPegs + 1) <= packed) keyPegs++;
  const correct = packed - triangular(keyPegs);
  return { correct, misplaced: keyPegs - correct };
}
