export type { ChoosingLesson } from '@codebreaker/solver/coach/course/lesson';
export type { NextHint } from './coaching.ts';
export { shiftMonth, type Calendar, type CodeState, type Day } from './games/calendar.ts';
export {
  actionsAfter,
  cardOf,
  signsOf,
  type Card,
  type CardAction,
  type NumberMove,
  type RowSign,
} from './games/card.ts';
export { type Comparison, type Side } from './games/comparison.ts';
export { draftToCount, payForObjection } from './games/fit.ts';
export { owesAnswer, rowsToShare, type Finished, type Friend } from './games/friends.ts';
export { hasStake } from './games/games.ts';
export { bookmarkOf, invitationTo, type Bookmark, type GameChoice } from './games/opening.ts';
export type { NewRecord, OwnRecord } from './games/records.ts';
export { playedIn, type Played } from './games/reviews.ts';
export { pairUp, type MatchPlan, type PlayerFigures } from './matches/matches.ts';
export type { GameMove, GameSession, GameState } from './games/mode.ts';
export { isSameLine, markOf, moverOf, statusOfMatch, type MatchMove, type MatchSession } from './matches/mode.ts';
export type { Exercise, ExerciseMove, ExerciseSession } from './exercise/mode.ts';
export type { PuzzleMove, PuzzleSession } from './puzzles/mode.ts';
export { blankNotes } from './notebook.ts';
export { canTryAgain, type Retry } from './exercise/retry.ts';
export { pathOf, placeOfDrill, type Path } from './puzzles/path.ts';
export { isOver, type PuzzleState } from './puzzles/puzzle-state.ts';
export { canBePuzzle, dateInInvitation, type Objection, type PuzzleRequest } from './puzzles/puzzles.ts';
export { createPlayReferee } from './referee.ts';
export { coachThat, type Coach, type Grader } from './services.ts';
export type { Outcome, Session } from './session.ts';
export type { Task } from './train/next.ts';
export type { Progress } from './train/progress.ts';
export type { TaskKind } from './train/sitting.ts';
export type { Skill, Wait } from './train/skill.ts';
export type { Next, Train } from './train/train.ts';
export { createReferee, createTraining, type Referee } from './training.ts';
export * from './words/calendar.ts';
export * from './words/card.ts';
export * from './words/comparison.ts';
export * from './words/games.ts';
export * from './words/match.ts';
export { describeRest, type Briefing } from './words/exercise.ts';
export * from './words/puzzles.ts';
export * from './words/skill.ts';
export * from './words/train.ts';
