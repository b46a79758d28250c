export { readCalendar, shiftMonth, type Calendar, type CodeState, type Day } from './calendar.ts';
export { CODE_STATES, nameMonth, timeToNextDay, WEEKDAYS } from './calendar-words.ts';
export type { Coach } from './equipment.ts';
export {
  createDodgerReferee,
  describeDodgerResults,
  introduceDodger,
  lastWasDodged,
  onlyDodgerWaits,
} from './dodger.ts';
export { createMatches, pairUp, type Matches, type MatchPlan } from './match/matches.ts';
export type { Form, MatchOutcome, MatchSession } from './match/match-session.ts';
export {
  compareForms,
  describeScore,
  describeTurn,
  describeWinner,
  explainScoring,
  FORM_LEGEND,
  formFigures,
  STRENGTH_WORDS,
} from './match/words.ts';
export { invitationTo, type Bookmark, type Wish } from './opening.ts';
export { canTryAgain, requireRow, type Drill } from './practice/drill.ts';
export { createPractice, type Answer, type Practice } from './practice/practice.ts';
export { describeAnswer, describeDrill, describeRest } from './practice/words.ts';
export type { Lesson, Path } from './puzzles/path.ts';
export { canBePuzzle, createPuzzles, type Puzzles, type PuzzleWish } from './puzzles/puzzles.ts';
export type { Objection, PuzzleOutcome, PuzzleSession } from './puzzles/session.ts';
export { isOver, type Standing } from './puzzles/standing.ts';
export { describeAttempt, describeEarnings, describePuzzle, sharePuzzle } from './puzzles/words.ts';
export type { Claim, NewRecord } from './records.ts';
export { createReferee, type Referee } from './referee.ts';
export { playedIn, type Played } from './reviews.ts';
export type { Ask, News, Outcome, Session, Warning } from './session.ts';
