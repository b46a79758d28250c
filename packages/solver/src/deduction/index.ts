export { findConflict, type Conflict } from './conflict.ts';
export { findContradiction, type Contradiction } from './contradiction.ts';
export { findFacts, nextFact, type Fact } from './facts.ts';
