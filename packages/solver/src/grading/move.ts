import type { Clue, Code, Rules } from '@codebreaker/engine';
import { spreadOf } from '../codes/partition.ts';
import { positionAfter } from '../codes/position.ts';
import { rowsOf } from '../deduction/row.ts';
import { pack, unpack } from '../kernel/packed.ts';
import { averageValuer } from './average.ts';
import { diagnose, type Diagnosis } from './diagnosis.ts';
import type { Grade, Grader } from './grade.ts';
import { guessesLeft, type Turn } from './turn.ts';
import type { Valuation } from './valuer.ts';
import { isMistake } from './verdict.ts';
import { alternativesTo } from './alternatives.ts';

export interface GradedMove {
  readonly grade: Grade;
  readonly best: Code;
  readonly turn: Turn;
  /** Whether the guess could neither win nor tell any two codes apart. */
  readonly isIdle: boolean;
  /** Of a Slip or a Blunder. */
  readonly diagnosis: Diagnosis | undefined;
  /** It can measure other guesses beside this one. */
  readonly grader: Grader;
}

/** Grades one guess after these rows as a `Replay` would. */
export function gradeMove(rules: Rules, clues: readonly Clue[], guess: Code): GradedMove {
  const position = positionAfter(rules, clues);
  const turn = { position, rows: rowsOf(clues), left: guessesLeft(rules, clues.length), guess };
  const packed = pack(rules, guess);
  const isIdle = spreadOf(rules.pegs, position.codes, packed).sizes[0] === position.codes.length;
  const stretch = { start: position, position, row: clues.length, idle: [], guess: isIdle ? undefined : packed };
  const [valuation] = averageValuer(rules).value([stretch]);
  return judge(turn, valuation!, { isIdle, searches: true });
}

/** Unless it `searches`, a lesson offers the best guess rather than a good one nearby. */
export function judge(turn: Turn, valuation: Valuation, { isIdle, searches }: { isIdle: boolean; searches: boolean }) {
  const { rules, codes } = turn.position;
  const { best, played } = valuation;
  const guess = pack(rules, turn.guess);
  const grader = valuation.graderAt(turn.left);
  // A guess that tells nothing adds one to the guesses for every code.
  const grade = grader.grade(guess, isIdle ? { ...best, guess, total: best.total + codes.length } : played);
  const diagnosis = isMistake(grade.verdict)
    ? diagnose(turn, grade, alternativesTo(turn, grader, searches))
    : undefined;
  return { grade, best: unpack(rules, grader.best), turn, isIdle, diagnosis, grader };
}
