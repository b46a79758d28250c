export { advise, type Advice } from './advice.ts';
export { countCandidates, listCandidates } from './candidates.ts';
export * from './deduction/index.ts';
export { partition, type Part } from './partition.ts';
export { playStrategy, type PlayOptions, type StrategyResult } from './play-strategy.ts';
export { describeSum, sumTerms, type SumTerm } from './review-sum.ts';
export { review, type Review, type ReviewRow, type Verdict } from './review.ts';
export { SolverError } from './solver-error.ts';
export { expectedGuesses, nextGuess, STRATEGIES, type SearchOptions, type Strategy } from './strategy.ts';
