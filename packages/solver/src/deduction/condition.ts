import type { Clue, Code } from '@codebreaker/engine';
import type { Claim } from './claim.ts';
import { keyPegs } from './row.ts';

/** A test of a code that reads it one peg at a time, and remembers only a small whole number, at first 0. */
export interface Condition {
  /** Equal conditions have equal keys. */
  readonly key: string;
  readonly next: (state: number, slot: number, peg: number) => number;
  readonly accepts: (state: number) => boolean;
}

export const ANY_CODE: Condition = { key: 'any', next: () => 0, accepts: () => true };

/** The state has a bit for each color seen. After a repeat it is -1, which has every bit and so stays. */
export const NO_REPEATS: Condition = {
  key: 'no repeats',
  next: (seen, _, peg) => (seen & (1 << peg) ? -1 : seen | (1 << peg)),
  accepts: (seen) => seen !== -1,
};

export function countWithin(color: number, min: number, max: number): Condition {
  return {
    key: `${min} to ${max} of ${color}`,
    next: (count, _, peg) => count + Number(peg === color),
    accepts: (count) => count >= min && count <= max,
  };
}

export function slotAmong(slot: number, colors: readonly number[]): Condition {
  return {
    key: `${colors.join('')} in ${slot}`,
    next: (met, at, peg) => (at === slot ? Number(colors.includes(peg)) : met),
    accepts: (met) => met === 1,
  };
}

export function not({ key, next, accepts }: Condition): Condition {
  return { key: `not ${key}`, next, accepts: (state) => !accepts(state) };
}

/** A code fits the clue when it meets both. Apart they have far fewer states than they would as one condition. */
export function conditionsOf(clue: Clue): Condition[] {
  return [earnsKeyPegs(clue.guess, keyPegs(clue)), earnsCorrect(clue.guess, clue.correct)];
}

function earnsCorrect(guess: Code, correct: number): Condition {
  return {
    key: `${correct} correct in ${guess.join('')}`,
    next: (count, slot, peg) => count + Number(peg === guess[slot]),
    accepts: (count) => count === correct,
  };
}

/** The state has a bit for each peg of the guess that a peg of the code has matched by color. */
function earnsKeyPegs(guess: Code, count: number): Condition {
  return {
    key: `${count} key pegs for ${guess.toSorted().join('')}`,
    next(matched, _, peg) {
      let slot = guess.indexOf(peg);
      while (slot !== -1 && matched & (1 << slot)) slot = guess.indexOf(peg, slot + 1);
      return slot === -1 ? matched : matched | (1 << slot);
    },
    accepts: (matched) => guess.filter((_, slot) => matched & (1 << slot)).length === count,
  };
}

export function conditionOf(claim: Claim): Condition {
  const { kind, color } = claim;
  if ('slot' in claim) return kind === 'at' ? slotAmong(claim.slot, [color]) : not(slotAmong(claim.slot, [color]));
  return kind === 'atLeast' ? countWithin(color, claim.count, Infinity) : countWithin(color, 0, claim.count);
}
