import type { Clue, Code, Rules } from '@codebreaker/engine';
import { spreadOf } from '../codes/partition.ts';
import { positionAfter, type Position } from '../codes/position.ts';
import { rowsOf } from '../deduction/row.ts';
import { pack, unpack, type Packed } from '../kernel/packed.ts';
import { Appraiser, coachBudget, type Appraisal } from '../search/appraiser.ts';
import type { Estimator } from '../search/estimate.ts';
import { Alternatives } from './alternatives.ts';
import { appraiseStage } from './average.ts';
import { diagnose, type Diagnosis } from './diagnosis.ts';
import { graderFor, type Grade, type Grader } from './grade.ts';
import { guessesLeft, type Turn } from './turn.ts';
import { isMistake } from './verdict.ts';

export interface GradedMove extends Grade {
  readonly best: Code;
  readonly turn: Turn;
  /** Of a Slip or a Blunder. */
  readonly diagnosis: Diagnosis | undefined;
}

/** Grades one guess after these rows as a `Replay` would. The grader can measure others beside it. */
export function gradeMove(rules: Rules, clues: readonly Clue[], guess: Code): { move: GradedMove; grader: Grader } {
  const appraiser = new Appraiser(coachBudget(rules, 'review'));
  const position = positionAfter(rules, clues);
  const turn = { position, rows: rowsOf(clues), left: guessesLeft(rules, clues.length), guess };
  const packed = pack(rules, guess);
  const isIdle = spreadOf(rules.pegs, position.codes, packed).sizes[0] === position.codes.length;
  const { best, played } = appraiseStage(
    appraiser,
    position,
    appraiser.best(position),
    isIdle ? undefined : packed,
    turn.left,
  );
  const grader = graderFor(appraiser, position, best, turn.left);
  const move = judge(
    turn,
    grader,
    appraiser.estimatorFor(position),
    played ?? idleBeside(position, packed, best),
    true,
  );
  return { move, grader };
}

export function judge(
  turn: Turn,
  grader: Grader,
  estimator: Estimator,
  played: Appraisal,
  searches: boolean,
): GradedMove {
  const grade = grader.grade(played.guess, played);
  const alternatives = () => new Alternatives(turn, grader, estimator, searches);
  const diagnosis = isMistake(grade.verdict) ? diagnose(turn, grade, alternatives()) : undefined;
  return { ...grade, best: unpack(turn.position.rules, grader.best), turn, diagnosis };
}

/** A guess that tells nothing adds one to the guesses for every code. */
export function idleBeside({ codes }: Position, guess: Packed, best: Appraisal): Appraisal {
  return { ...best, guess, total: best.total + codes.length };
}
