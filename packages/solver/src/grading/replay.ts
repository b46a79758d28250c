import type { Clue, Code, Rules } from '@codebreaker/engine';
import { Appraiser, coachBudget, type Appraisal } from '../search/appraiser.ts';
import { pack, unpack, type Packed } from '../kernel/packed.ts';
import { spreadOf } from '../codes/partition.ts';
import { positionAfter, type Position } from '../codes/position.ts';
import { rowsOf } from '../deduction/row.ts';
import { appraiseBeside, graderFor, type Grade, type Grader } from './grade.ts';
import { diagnose, type Diagnosis } from './diagnosis.ts';
import { guessesLeft, type Turn } from './turn.ts';
import { Alternatives } from './alternatives.ts';
import { recommend } from './recommend.ts';
import type { Estimator } from '../search/estimate.ts';
import { MAX_PROVED_CODES } from '../search/optimal.ts';
import { stretchesOf, type Stretch } from './stretches.ts';
import { isMistake, verdictOf } from './verdict.ts';

/** What a position and the guess that left it are worth. */
export interface Valuation {
  /** Without a limit on guesses. */
  readonly best: Appraisal;
  readonly played: Appraisal | undefined;
  /** Against the dodger, the shortest win from here. */
  readonly shortest?: readonly Code[];
  graderAt(left: number): Grader;
}

/** A way to value a game, which depends on who made the code. */
export interface Valuer {
  /** Rates guesses roughly, to find those that a lesson might offer. */
  readonly estimator: Estimator;
  /** One valuation for each stretch, in order. */
  value(stretches: readonly Stretch[]): Iterable<Valuation>;
}

/** A position that a game went through. */
export interface Stage {
  readonly size: number;
  /** Without a limit on guesses. */
  readonly best: Appraisal;
  /** The candidates, if they are few. */
  readonly codes: readonly Code[] | undefined;
  readonly shortest: Valuation['shortest'];
}

export interface GradedMove extends Grade {
  readonly best: Code;
  readonly turn: Turn;
  /** Of a Slip or a Blunder. */
  readonly diagnosis: Diagnosis | undefined;
}

export interface Move extends GradedMove {
  /** The place of the stage that it was played from. */
  readonly stage: number;
  readonly played: Appraisal;
  /** Whether the guess could neither win nor tell any two codes apart, so that the stage goes on. */
  readonly isIdle: boolean;
}

const MAX_LISTED_CODES = 8;

/** Past so many rows, thorough lessons would add up to a wait: they offer the best guess, and skip idle rows. */
export const ORDINARY_ROWS = 25;

/** Goes through a game, and values each of its positions and guesses once. */
export function replay(rules: Rules, clues: readonly Clue[], valuer: Valuer): { stages: Stage[]; moves: Move[] } {
  const stages: Stage[] = [];
  const moves: Move[] = [];
  const numbered = rowsOf(clues);

  function addMove(position: Position, valuation: Valuation, played: Appraisal, isIdle: boolean): void {
    const row = moves.length;
    const rows = numbered.filter((_, at) => at < row && (at < ORDINARY_ROWS || !moves[at]!.isIdle));
    const turn = { position, rows, left: guessesLeft(rules, row), guess: clues[row]!.guess };
    const move = judge(turn, valuation.graderAt(turn.left), valuer.estimator, played, row < ORDINARY_ROWS);
    moves.push({ ...move, stage: stages.length, played, isIdle });
  }

  const stretches = stretchesOf(rules, clues);
  for (const valuation of valuer.value(stretches)) {
    const { position, idle } = stretches[stages.length]!;
    const { best, played, shortest } = valuation;
    const size = position.codes.length;
    for (const guess of idle) addMove(position, valuation, idleBeside(position, guess, best), true);
    if (played) addMove(position, valuation, played, false);
    const codes = size <= MAX_LISTED_CODES ? Array.from(position.codes, (code) => unpack(rules, code)) : undefined;
    stages.push({ size, best, codes, shortest });
  }
  return { stages, moves };
}

/** Values a game by averages over the codes that fit, as any of them may be the secret. */
export function averageValuer(rules: Rules): Valuer {
  const appraiser = new Appraiser(coachBudget(rules, 'review'));
  return {
    estimator: appraiser.estimatorFor({ rules }),
    // One at a time, so that a position's rows are graded while the search still holds its table.
    *value(stretches) {
      for (const { position, row, idle, guess } of stretches) {
        const { best, played } = appraiseStage(appraiser, position, guess, guessesLeft(rules, row + idle.length));
        yield { best, played, graderAt: (left) => graderFor(appraiser, position, best, left) };
      }
    },
  };
}

/** Grades one guess after these rows as `replay` would. The grader can measure others beside it. */
export function gradeMove(rules: Rules, clues: readonly Clue[], guess: Code): { move: GradedMove; grader: Grader } {
  const appraiser = new Appraiser(coachBudget(rules, 'review'));
  const position = positionAfter(rules, clues);
  const turn = { position, rows: rowsOf(clues), left: guessesLeft(rules, clues.length), guess };
  const packed = pack(rules, guess);
  const isIdle = spreadOf(rules.pegs, position.codes, packed).sizes[0] === position.codes.length;
  const { best, played } = appraiseStage(appraiser, position, isIdle ? undefined : packed, turn.left);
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

function judge(turn: Turn, grader: Grader, estimator: Estimator, played: Appraisal, searches: boolean): GradedMove {
  const grade = grader.grade(played.guess, played);
  const alternatives = () => new Alternatives(turn, grader, estimator, searches);
  const diagnosis = isMistake(grade.verdict) ? diagnose(turn, grade, alternatives()) : undefined;
  return { ...grade, best: unpack(turn.position.rules, grader.best), turn, diagnosis };
}

/** A guess that tells nothing adds one to the guesses for every code. */
function idleBeside({ codes }: Position, guess: Packed, best: Appraisal): Appraisal {
  return { ...best, guess, total: best.total + codes.length };
}

function appraiseStage(appraiser: Appraiser, position: Position, guess: Packed | undefined, left: number) {
  const best = appraiser.best(position);
  if (guess === undefined) return { best, played: undefined };
  const played = appraiseBeside(appraiser, position, guess, best);
  // An estimated best is only the best of the guesses tried, and the player may have found a better one.
  if (played.total < best.total) {
    // Perfect play on a board is one figure, however the player opens.
    const better = position.played.length === 0 ? { ...played, total: best.total } : played;
    return { best: better, played: better };
  }

  // A review can prove what a hint could only estimate. It then lets the estimate stand, and blames nobody for it.
  const { rules, codes } = position;
  const mayDiffer = coachBudget(rules, 'advice') < Infinity && codes.length <= MAX_PROVED_CODES;
  if (mayDiffer && isMistake(verdictOf((played.total - best.total) / codes.length))) {
    const advice = recommend(position, left);
    const estimate = { guess, total: best.total, exact: false };
    if (advice.guess === guess && !advice.isForced) return { best: estimate, played: estimate };
  }
  return { best, played };
}
