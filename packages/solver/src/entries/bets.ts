// A guess that is being built, and what each row makes of it.

export * from '../bets/draft.ts';
export type * from '../bets/question.ts';
export * from '../bets/tally.ts';
export type { Mark } from '../deduction/marks.ts';
