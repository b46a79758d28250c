import {
  advise,
  explain,
  findContradiction,
  generatePuzzle,
  giveHint,
  gradePuzzle,
  listCandidates,
  review,
} from '@codebreaker/solver/coach';
import { breakCode, explainChoice } from '@codebreaker/solver/coach/codebreaker';
import { playThrough } from '@codebreaker/solver/coach/play-through';
import { createReviewer } from '@codebreaker/solver/coach/review';
import { tryAgain } from '@codebreaker/solver/coach/try-again';
import { makeDrill } from '@codebreaker/solver/coach/course/drills';
import { judgeDrill, showDrill } from '@codebreaker/solver/coach/course/judge';
import { puzzleForAnswer } from '@codebreaker/solver/puzzle/for-answer';
import { createDodger } from '@codebreaker/solver/codes/dodge';
import { consult } from './solving/position.ts';
import { listExamples } from '@codebreaker/solver/coach/course/examples';

/** All that the coach can be asked. The web runs these in a worker, so they take and return plain data. */
export const JOBS = {
  advise,
  breakCode,
  consult,
  dodge: createDodger(),
  explain,
  explainChoice,
  findContradiction,
  generatePuzzle,
  giveHint,
  gradePuzzle,
  judgeDrill,
  listCandidates,
  listExamples,
  makeDrill,
  playThrough,
  puzzleForAnswer,
  review,
  showDrill,
  tryAgain,
  ...createReviewer(),
};
