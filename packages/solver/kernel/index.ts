// The solver's inner loops, in AssemblyScript. Each vector holds one byte for each of 16 guesses, a "block".
// `pnpm kernel` compiles this folder into src/kernel/binary.ts, and src/kernel/ is its only caller.

export { assess, boundAfter, takeRowsRead } from './assess';
export { boundGuesses, useTable } from './bound';
export { useMemo } from './memo';
export { bestRating, leastLargest, leastWeight, weighEach } from './rate';
export { keepMatching, prepareSecrets, scoreAll, setPegs } from './score';
export { keepHopeful, markHopeful } from './sieve';

/** Memory from here on belongs to the caller. */
export function firstFreeByte(): usize {
  return __heap_base;
}
