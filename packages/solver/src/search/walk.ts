import type { Rules } from '@codebreaker/engine';
import type { Bot } from './bot.ts';
import { Budget, OutOfBudget } from './budget.ts';
import { playerFor, searchShare, type Player } from './players.ts';
import type { Packed } from '../kernel/packed.ts';
import { outcomesOf, type Position } from '../codes/position.ts';
import { SolverError } from '../solver-error.ts';
import { capNotMet, type Tuning, type Strategy } from './strategy.ts';
import type { Branch } from './tree.ts';

/** A strategy to play against every secret, checked. */
export interface Job<Kind = Strategy | Bot> extends Tuning {
  readonly rules: Rules;
  readonly strategy: Kind;
  readonly opening: Packed | undefined;
  /** Without this, a branch holds its first guess alone. */
  readonly keepsTree: boolean;
}

/** The games from one position on. */
export interface Played {
  readonly branch: Branch;
  /** `histogram[i]` is the number of secrets broken in `i + 1` guesses, counted from the opening. */
  readonly histogram: readonly number[];
}

/** A last resort against a cap that makes a search far harder than its board: about six times the hardest board. */
const MAX_OPTIMAL_WORK = 300_000_000_000;

/** The work of splitting a position, for each of its codes. */
const SPLIT_WORK = 1000;

/** Walks a strategy's tree once, rather than playing one game for each secret. */
export class Walk {
  readonly player: Player;
  private readonly job: Job;
  private readonly budget: Budget;
  private readonly onProgress: ((fractionDone: number) => void) | undefined;
  private histogram: number[] = [];

  // Each position has a span of the progress. Choosing its guess takes the first of it, and its outcomes the rest.
  private done = 0;
  private choosing = 0;
  private reported = 0;

  constructor(job: Job, onProgress?: (fractionDone: number) => void) {
    this.job = job;
    this.onProgress = onProgress;
    this.budget = new Budget(job.strategy === 'optimal' ? MAX_OPTIMAL_WORK : Infinity, () => this.report());
    this.player = playerFor(job.rules, job.strategy, job, this.budget);
  }

  /** `guess` takes the place of the strategy's own first choice. */
  playFrom(position: Position, guess?: Packed): Played {
    this.histogram = [];
    return { branch: this.play(position, 1, guess), histogram: this.histogram };
  }

  choose(position: Position): Packed {
    const guess = this.player.choose(position);
    if (guess === undefined) throw capNotMet(this.job.within, this.job.opening !== undefined);
    return guess;
  }

  private play(position: Position, span: number, forced?: Packed): Branch {
    const { codes, played } = position;
    const { strategy, within, keepsTree } = this.job;
    const isBuiltIn = typeof strategy === 'string';
    const end = this.done + span;
    const guess = forced ?? this.chooseWithin(position, span);
    this.budget.spend(codes.length * SPLIT_WORK);
    if (codes.includes(guess)) this.recordWin(played.length);

    const perCode = (end - this.done) / codes.length;
    const outcomes = outcomesOf(position, guess);
    // A bot's fault is then found where it is easiest to study, and an endless game where it is quickest to play.
    if (!isBuiltIn) outcomes.sort((a, b) => a.codes.length - b.codes.length);
    const next = outcomes.map((outcome) => {
      const size = outcome.codes.length;
      const isPlain = isBuiltIn && size <= 2 && played.length + 1 + size <= within;
      return { secret: outcome.codes[0]!, branch: isPlain ? this.finish(outcome) : this.play(outcome, size * perCode) };
    });
    this.done = end;
    return { guess, next: keepsTree ? next : [] };
  }

  private chooseWithin(position: Position, span: number): Packed {
    // Nothing tells how long a bot takes, so its work cannot be counted.
    if (typeof this.job.strategy !== 'string') this.report();
    this.choosing = span * searchShare(this.job.strategy, position.codes.length);
    const guess = this.choose(position);
    this.done += this.choosing;
    this.choosing = 0;
    return guess;
  }

  /** Of one or two codes every built-in strategy guesses each in turn, so there is nothing to choose. */
  private finish({ codes, played }: Position): Branch {
    for (let turn = 0; turn < codes.length; turn++) this.recordWin(played.length + turn);
    const first = codes[0]!;
    const second = codes[1];
    return {
      guess: first,
      next: second === undefined ? [] : [{ secret: second, branch: { guess: second, next: [] } }],
    };
  }

  private recordWin(row: number): void {
    while (this.histogram.length <= row) this.histogram.push(0);
    this.histogram[row]!++;
  }

  private report(): void {
    const chosen = this.choosing * (this.player.search?.fractionDone ?? 0);
    this.reported = Math.max(this.reported, Math.min(1, this.done + chosen));
    this.onProgress?.(this.reported);
  }
}

/** The result of some part of a walk, or an error that says what to try in its place. */
export function orGiveUp<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    throw new SolverError('This search is too long to finish. Try it without a cap or an opening, or try most-parts.');
  }
}
