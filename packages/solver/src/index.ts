// What docs/library.md promises. The apps use entries/, and only the referee imports by module.
export type { AdviceOptions } from './coach/advice.ts';
export type { ExplainOptions } from './coach/explain.ts';
export type { HintRequest } from './coach/hint.ts';
export { countCandidates, listCandidates } from './codes/candidates.ts';
export { partition, type Part } from './codes/partition.ts';
export type { Level, Technique } from './deduction/techniques/table.ts';
export * from './entries/english.ts';
export type { GameOptions as ReviewOptions } from './grading/grade-game.ts';
export type { Verdict } from './grading/verdict.ts';
export { generatePuzzle } from './puzzle/generate.ts';
export { gradePuzzle, type Puzzle } from './puzzle/grade.ts';
export type { Bot } from './search/bot.ts';
export { playStrategy, type PlayOptions, type StrategyResult } from './search/play-strategy.ts';
export { expectedGuesses, nextGuess, type SearchOptions, type Strategy } from './search/strategy.ts';
export type { StrategyTree } from './search/tree.ts';
export { SolverError } from './solver-error.ts';
