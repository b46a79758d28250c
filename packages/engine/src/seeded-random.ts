import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Random } from './code.ts';

/** The same seed gives the same numbers. */
export function seededRandom(seed: number): Random {
  const low = twister(seed);
  const highBits = Math.floor(seed / 2 ** 32);
  if (!highBits) return low;
  // A twister takes 32 bits, so the rest seed a second. It runs a step ahead, or the two halves could swap unnoticed.
  const high = twister(highBits);
  high(2);
  return (bound) => (low(bound) + high(bound)) % bound;
}

function twister(seed: number): Random {
  const generator = mersenne(seed);
  return (bound) => uniformInt(generator, 0, bound - 1);
}
