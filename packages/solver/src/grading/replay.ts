import type { Clue, Code, Rules } from '@codebreaker/engine';
import { Appraiser, coachBudget, type Appraisal } from '../search/appraiser.ts';
import { keepMatching } from '../kernel/scoring.ts';
import { pack, packFeedback, unpack, withoutColors, type Packed } from '../kernel/packed.ts';
import { spreadOf } from '../codes/partition.ts';
import { deadColors, positionAfter, type Position } from '../codes/position.ts';
import { rowsOf } from '../deduction/row.ts';
import { graderFor, type Grade, type Grader } from './grade.ts';
import { diagnose, type Diagnosis } from './diagnosis.ts';
import { guessesLeft, type Turn } from './turn.ts';
import { Alternatives } from './alternatives.ts';
import { recommend } from './recommend.ts';
import { MAX_PROVED_CODES } from '../search/optimal.ts';
import { isMistake, verdictOf } from './verdict.ts';

/** A position that a game went through. */
export interface Stage {
  readonly size: number;
  /** Without a limit on guesses. */
  readonly best: Appraisal;
  /** The candidates, if they are few. */
  readonly codes: readonly Code[] | undefined;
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
const ORDINARY_ROWS = 25;

/** Goes through a game, and values each of its positions and guesses once. */
export function replay(rules: Rules, clues: readonly Clue[]): { stages: Stage[]; moves: Move[] } {
  const appraiser = new Appraiser(coachBudget(rules, 'review'));
  const stages: Stage[] = [];
  const moves: Move[] = [];
  const numbered = rowsOf(clues);

  function addMove(position: Position, usual: Appraisal, played: Appraisal, isIdle: boolean): void {
    const row = moves.length;
    const rows = numbered.filter((_, at) => at < row && (at < ORDINARY_ROWS || !moves[at]!.isIdle));
    const turn = { position, rows, left: guessesLeft(rules, row), guess: clues[row]!.guess };
    const { move } = judge(appraiser, turn, usual, played, row < ORDINARY_ROWS);
    moves.push({ ...move, stage: stages.length, played, isIdle });
  }

  for (let start: Position | undefined = positionAfter(rules, []); start;) {
    const { idle, position, next } = nextTellingRow(start, clues.slice(moves.length));
    const row = moves.length + idle.length;
    const guess = clues[row] && pack(rules, clues[row].guess);
    const { best, played } = appraiseStage(appraiser, position, guess, guessesLeft(rules, row));
    const size = position.codes.length;
    for (const guess of idle) addMove(position, best, idleBeside(position, guess, best), true);
    if (played) addMove(position, best, played, false);
    const codes = size <= MAX_LISTED_CODES ? Array.from(position.codes, (code) => unpack(rules, code)) : undefined;
    stages.push({ size, best, codes });
    start = next;
  }
  return { stages, moves };
}

/** Grades one guess after these rows as `replay` would. The grader can measure others beside it. */
export function gradeMove(rules: Rules, clues: readonly Clue[], guess: Code): { move: GradedMove; grader: Grader } {
  const appraiser = new Appraiser(coachBudget(rules, 'review'));
  const position = positionAfter(rules, clues);
  const turn = { position, rows: rowsOf(clues), left: guessesLeft(rules, clues.length), guess };
  const packed = pack(rules, guess);
  const isIdle = spreadOf(rules.pegs, position.codes, packed).sizes[0] === position.codes.length;
  const { best, played } = appraiseStage(appraiser, position, isIdle ? undefined : packed, turn.left);
  return judge(appraiser, turn, best, played ?? idleBeside(position, packed, best), true);
}

function judge(appraiser: Appraiser, turn: Turn, usual: Appraisal, played: Appraisal, searches: boolean) {
  const { position, left } = turn;
  const grader = graderFor(appraiser, position, usual, left);
  const grade = grader.grade(played.guess, played);
  const alternatives = () => new Alternatives(turn, grader, appraiser.estimatorFor(position), searches);
  const diagnosis = isMistake(grade.verdict) ? diagnose(turn, grade, alternatives()) : undefined;
  return { grader, move: { ...grade, best: unpack(position.rules, grader.best), turn, diagnosis } };
}

/** A guess that tells nothing adds one to the guesses for every code. */
function idleBeside({ codes }: Position, guess: Packed, best: Appraisal): Appraisal {
  return { ...best, guess, total: best.total + codes.length };
}

function appraiseStage(appraiser: Appraiser, position: Position, guess: Packed | undefined, left: number) {
  const best = appraiser.best(position);
  if (guess === undefined) return { best, played: undefined };
  const played = appraiser.beside(position, guess, best);
  // An estimated best is only the best of the guesses tried, and the player may have found a better one.
  if (played.total < best.total) return { best: played, played };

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

/**
 * The idle guesses at the front of the clues, the position with those played, and where the clue after them leads,
 * unless it wins or there is none.
 */
function nextTellingRow({ rules, codes, played }: Position, clues: readonly Clue[]) {
  const { pegs } = rules;
  const dead = deadColors(rules, codes);
  // Remembering idle guesses spares a pass over millions of codes for each row that repeats one.
  const knownIdle = new Set(played.map((guess) => withoutColors(pegs, guess, dead)));
  const idle: Packed[] = [];
  const after = (...guesses: Packed[]) => [...new Set([...played, ...idle, ...guesses])];
  let next: Position | undefined;
  for (const clue of clues) {
    if (clue.correct === pegs) break;
    const guess = pack(rules, clue.guess);
    const essence = withoutColors(pegs, guess, dead);
    const left = knownIdle.has(essence) ? codes : keepMatching(pegs, codes, guess, packFeedback(rules, clue));
    if (left.length < codes.length) {
      next = { rules, codes: left, played: after(guess) };
      break;
    }
    knownIdle.add(essence);
    idle.push(guess);
  }
  return { idle, position: { rules, codes, played: after() }, next };
}
