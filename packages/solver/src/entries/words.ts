// The solver's sentences that an app puts on its own screens.
export { describeRow, describeTerms } from '../words/commentary.ts';
export { describeHabits, HABIT_IDS, titleOf } from '../words/habit-titles.ts';
export { listLevels } from '../words/levels.ts';
export { sumLines } from '../words/review-sum.ts';
export type { SplitChart, SplitLine, SplitPicture } from '../words/splits.ts';
