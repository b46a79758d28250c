import type { Clue, Code, Rules } from '@codebreaker/engine';
import { beginWith, positionAfter } from '../codes/position.ts';
import { rowsOf, type Row } from '../deduction/row.ts';
import { unpack } from '../kernel/packed.ts';
import type { Appraisal } from '../search/appraiser.ts';
import { averageValuer } from './average.ts';
import { dodgerValuer, requireDodged } from './dodger.ts';
import { idleBeside, judge, type GradedMove } from './move.ts';
import { stretchesOf, type Stretch } from './stretches.ts';
import { guessesLeft } from './turn.ts';
import { ORDINARY_ROWS, type Valuation, type Valuer } from './valuer.ts';

/** A position that a game went through. */
export interface Stage {
  readonly size: number;
  /** Without a limit on guesses. */
  readonly best: Appraisal;
  /** The candidates, if they are few. */
  readonly codes: readonly Code[] | undefined;
  readonly shortest: Valuation['shortest'];
}

export interface Move extends GradedMove {
  /** The place of the stage that it was played from. */
  readonly stage: number;
  readonly played: Appraisal;
  /** Whether the guess could neither win nor tell any two codes apart, so that the stage goes on. */
  readonly isIdle: boolean;
}

const MAX_LISTED_CODES = 8;

/**
 * Goes through one game, and values each of its positions and guesses once. It can follow the game as it is played, and
 * comes to the same result as if it had been given all the rows at the end. `comment` puts a note to each move.
 */
export class Replay<Note> {
  readonly rules: Rules;
  readonly dodging: boolean;
  readonly stages: Stage[] = [];
  readonly moves: (Move & { readonly note: Note })[] = [];

  private readonly comment: (move: Move, clue: Clue) => Note;
  private readonly valuer: Valuer;
  private clues: readonly Clue[] = [];
  /** The rows that the next move's lesson may speak of. */
  private readonly rows: Row[] = [];
  /** The stretches that are not graded yet. The game is in the last. */
  private waiting: Stretch[];

  constructor(rules: Rules, dodging: boolean, comment: (move: Move, clue: Clue) => Note) {
    this.rules = rules;
    this.dodging = dodging;
    this.comment = comment;
    this.valuer = dodging ? dodgerValuer(rules) : averageValuer(rules);
    this.waiting = stretchesOf({ start: positionAfter(rules, []), row: 0 }, []);
  }

  /** Whether these rows begin with all that it has been given. */
  leadsTo(clues: readonly Clue[]): boolean {
    return beginWith(clues, this.clues);
  }

  /** Takes all the rows so far of a game that goes on, and does the work that no later row can change. */
  follow(clues: readonly Clue[]): void {
    this.extend(clues);
    if (!this.valuer.needsEnd) this.grade(this.waiting.splice(0, this.waiting.length - 1));
    for (const stretch of this.waiting) this.valuer.study(stretch);
  }

  /** Takes all the game's rows, and grades those that are left. Nothing can follow. */
  finish(clues: readonly Clue[]): void {
    this.extend(clues);
    this.grade(this.waiting.splice(0));
  }

  private extend(clues: readonly Clue[]): void {
    const stretches = stretchesOf(this.waiting.pop()!, clues);
    if (this.dodging) for (const stretch of stretches) requireDodged(stretch, clues);
    this.waiting.push(...stretches);
    this.clues = clues;
  }

  private grade(stretches: readonly Stretch[]): void {
    const numbered = rowsOf(this.clues);
    const first = this.stages.length;
    for (const valuation of this.valuer.value(stretches)) {
      const { position, idle } = stretches[this.stages.length - first]!;
      const { best, played, shortest } = valuation;
      const addMove = (played: Appraisal, isIdle: boolean) => {
        const row = this.moves.length;
        const clue = this.clues[row]!;
        const turn = { position, rows: [...this.rows], left: guessesLeft(this.rules, row), guess: clue.guess };
        const graded = judge(turn, valuation.graderAt(turn.left), this.valuer.estimator, played, row < ORDINARY_ROWS);
        const move = { ...graded, stage: this.stages.length, played, isIdle };
        this.moves.push({ ...move, note: this.comment(move, clue) });
        if (row < ORDINARY_ROWS || !isIdle) this.rows.push(numbered[row]!);
      };
      for (const guess of idle) addMove(idleBeside(position, guess, best), true);
      if (played) addMove(played, false);
      const size = position.codes.length;
      const codes =
        size <= MAX_LISTED_CODES ? Array.from(position.codes, (code) => unpack(this.rules, code)) : undefined;
      this.stages.push({ size, best, codes, shortest });
    }
  }
}
