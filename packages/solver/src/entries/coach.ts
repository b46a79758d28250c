// The coach as the apps use it. Its sentences are data, where index.ts gives a program English.

export { advise, type AdviceOptions } from '../coach/advice.ts';
export { findConflict, type Conflict } from '../coach/conflict.ts';
export { findContradiction, type Contradiction } from '../coach/contradiction.ts';
export { explain, type ExplainOptions, type Explanation } from '../coach/explain.ts';
export { findFacts, type Fact } from '../coach/facts.ts';
export type { Hint, HintRequest } from '../coach/hint.ts';
export { giveHint } from '../coach/hints.ts';
export { review } from '../coach/review.ts';
export { countCandidates, listCandidates } from '../codes/candidates.ts';
export type { Level, Technique } from '../deduction/techniques/table.ts';
export type { Review } from '../grading/grade-game.ts';
export type { Advice } from '../grading/recommend.ts';
export type { ReviewRow } from '../grading/review-row.ts';
export { generatePuzzle } from '../puzzle/generate.ts';
export { gradePuzzle, type Puzzle } from '../puzzle/grade.ts';
export type { Bot } from '../search/bot.ts';
export { playStrategy, type PlayOptions, type StrategyResult } from '../search/play-strategy.ts';
export type { Strategy } from '../search/strategy.ts';
export { SolverError } from '../solver-error.ts';
export type { Step } from '../words/proof/steps.ts';
export { listTechniques } from '../words/proof/techniques.ts';
