// The solver's sentences that an app puts on its own screens.

export { describeRow, describeTerms } from '../words/commentary.ts';
export { amount, capitalize } from '../words/grammar.ts';
export { describeHabits, listHabits } from '../words/habit-titles.ts';
export { listLevels } from '../words/levels.ts';
export { sumLines } from '../words/review-sum.ts';
export type { SplitChart, SplitLine, SplitPicture } from '../words/splits.ts';
