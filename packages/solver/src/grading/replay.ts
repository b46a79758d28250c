import type { Clue, Code, Rules } from '@codebreaker/engine';
import { beginWith, positionAfter } from '../codes/position.ts';
import { rowsOf, type Row } from '../deduction/row.ts';
import { averageValuer } from './average.ts';
import { dodgerValuer, requireDodged } from './dodger.ts';
import type { Grade } from './grade.ts';
import { judge, type GradedMove } from './move.ts';
import type { ReviewRow } from './review-row.ts';
import { stretchesOf, type Stretch } from './stretches.ts';
import { guessesLeft } from './turn.ts';
import { ORDINARY_ROWS, type Valuation, type Valuer } from './valuer.ts';

/** A position that a game went through. */
export interface Stage extends Pick<Valuation, 'position' | 'best' | 'played' | 'shortest'> {
  readonly size: number;
}

/** The words and the picture of a row. */
export type Commentary = Pick<ReviewRow, 'why' | 'lesson' | 'splits'>;

/**
 * Goes through one game, and values each of its positions and guesses once. It can follow the game as it is played, and
 * comes to the same result as if it had been given all the rows at the end. `comment` puts a note to each move.
 */
export class Replay {
  readonly rules: Rules;
  readonly dodging: boolean;
  /** The stage before each row, and after the last unless that won. An idle row leaves the stage as it is. */
  readonly stages: Stage[] = [];
  readonly moves: (Grade & Commentary & { readonly best: Code })[] = [];

  private readonly comment: (move: GradedMove, clue: Clue, dodging: boolean) => Commentary;
  private readonly valuer: Valuer;
  private clues: readonly Clue[] = [];
  /** The rows that the next move's lesson may speak of. */
  private readonly rows: Row[] = [];
  /** The stretches that are not graded yet. The game is in the last. */
  private waiting: Stretch[];

  constructor(rules: Rules, dodging: boolean, comment: Replay['comment']) {
    this.rules = rules;
    this.dodging = dodging;
    this.comment = comment;
    this.valuer = dodging ? dodgerValuer(rules) : averageValuer(rules);
    this.waiting = stretchesOf(positionAfter(rules, []), 0, []);
  }

  /** Whether this is the game that it has followed, perhaps with more rows. */
  leadsTo(rules: Rules, dodging: boolean, clues: readonly Clue[]): boolean {
    return rules.key === this.rules.key && dodging === this.dodging && beginWith(clues, this.clues);
  }

  /** Takes all the rows so far of a game that goes on, and does the work that no later row can change. */
  follow(clues: readonly Clue[]): void {
    this.extend(clues);
    // Against the dodger a stretch's value depends on the later ones, so they must all be valued in one call.
    if (!this.dodging) this.grade(this.waiting.splice(0, this.waiting.length - 1));
    for (const stretch of this.waiting) this.valuer.study(stretch);
  }

  /** Takes all the game's rows, and grades those that are left. Nothing can follow. */
  finish(clues: readonly Clue[]): void {
    this.extend(clues);
    this.grade(this.waiting.splice(0));
  }

  private extend(clues: readonly Clue[]): void {
    const { start, row } = this.waiting.pop()!;
    const stretches = stretchesOf(start, row, clues);
    if (this.dodging) for (const stretch of stretches) requireDodged(stretch, clues);
    this.waiting.push(...stretches);
    this.clues = clues;
  }

  private grade(stretches: readonly Stretch[]): void {
    const numbered = rowsOf(this.clues);
    for (const valuation of this.valuer.value(stretches)) {
      const { position, best, played, shortest } = valuation;
      const stage = { position, best, played, shortest, size: position.codes.length };
      const lastRow = valuation.row + valuation.idle.length;
      for (let { row } = valuation; row <= lastRow; row++) {
        this.stages.push(stage);
        const clue = numbered[row];
        if (!clue) break;
        const turn = { position, rows: [...this.rows], left: guessesLeft(this.rules, row), guess: clue.guess };
        const move = judge(turn, valuation, { isIdle: row < lastRow, searches: row < ORDINARY_ROWS });
        this.moves.push({ best: move.best, ...move.grade, ...this.comment(move, clue, this.dodging) });
        if (row < ORDINARY_ROWS || !move.isIdle) this.rows.push(clue);
      }
    }
  }
}
