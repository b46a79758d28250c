// For the referee and the apps alone, so that each loads only what it needs. Unlike index.ts, this promises nothing.

export { hasItems } from './collections/has-items.ts';
export { decodeMatch, encodeMatch, type MatchState } from './collections/matches.ts';
export { keyOfPosition, mergePositions, type SavedPosition } from './collections/practice.ts';
export { keyOfPuzzle } from './collections/puzzles.ts';
export { collectionOf, type ItemOf } from './collections/table.ts';
export { dodgerGames } from './dodger-games.ts';
export { createPlayStore, type PlayStore } from './play-store.ts';
export { openSlipIndex, type Slip } from './slip-index.ts';
export { withTransfer } from './store.ts';
