// The public entry, and what only this repository needs. Unlike index.ts, this is not published and promises nothing.

export * from './index.ts';
export { breakCode } from './coach/codebreaker.ts';
export { tryAgain, type Retry } from './coach/try-again.ts';
export { dodge } from './codes/dodge.ts';
export { listLessons, workExample } from './puzzle/lessons.ts';
export { MAX_PUZZLE_CODES } from './puzzle/room.ts';
export { describeHabits, listHabits } from './words/habit-titles.ts';
export { listLevels } from './words/levels.ts';
export { shownFigures } from './words/review-sum.ts';
export { describeTakeaway } from './words/takeaway.ts';
