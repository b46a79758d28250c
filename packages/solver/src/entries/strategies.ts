// What it takes to play a strategy on several cores.

export { checkJob } from '../search/play-strategy.ts';
export { STRATEGIES } from '../search/strategy.ts';
export { createPieces } from '../spread/pieces.ts';
export { playOnCores } from '../spread/play-on-cores.ts';
export type { Core } from '../spread/scheduler.ts';
export { roughSeconds } from '../spread/sizes.ts';
