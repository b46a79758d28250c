import type { Rules } from '@codebreaker/engine';
import type { Budget } from './budget.ts';
import { boundOf, columnOf, IMPOSSIBLE, ScoreTable, type Knowledge, type Rows } from '../kernel/score-table.ts';
import { placeOf, type Packed, type PackedCodes } from '../kernel/packed.ts';
import { deadColors, type Position } from '../codes/position.ts';
import { Symmetry } from '../codes/symmetry.ts';

// Branch and bound over sets of secrets. A set's "total" is the number of guesses summed over its secrets, so it is a
// whole number. A guess costs one for each secret, plus the least total of each part that it leaves.
//
// Every step takes a `limit`. A result below the limit is exact; any other is only a lower bound, which is all that
// the caller needs in order to drop the guess it is trying.

/** A `depth`, the number of guesses that a secret may take, that stands for no cap. */
export const UNCAPPED = 255;

/** A guess, and a lower bound on the total after it. */
export interface Contender {
  readonly guess: Packed;
  readonly bound: number;
}

/** The work of handling one secret in JavaScript, where the kernel's unit is one score. */
const STEP_WORK = 200;

/** The share of a search that its first guess usually takes. */
export const LEAD_SHARE = 0.4;

const deeper = (depth: number) => (depth === UNCAPPED ? depth : depth - 1);

/** Searches the position it was made for, and any that can follow from it. */
export class ExactSearch {
  /** How far the current call has come, roughly, from 0 to 1. */
  fractionDone = 0;
  /** The set of the current call, and the stretch of `fractionDone` that the guess being tried on it stands for. */
  private top = { rows: [] as Rows, from: 0, share: 0 };

  private readonly rules: Rules;
  private readonly secrets: PackedCodes;
  private readonly guesses: PackedCodes;
  private readonly budget: Budget;
  private readonly table: ScoreTable;

  /** `guesses`, in board order, must hold the secrets and the lowest guess of every class. */
  constructor({ rules, codes }: Position, guesses: PackedCodes, budget: Budget, retired?: ExactSearch) {
    budget.spend(codes.length * guesses.length);
    this.rules = rules;
    this.secrets = codes;
    this.guesses = guesses;
    this.budget = budget;
    this.table = new ScoreTable(rules.pegs, codes, guesses, retired?.table);
  }

  covers({ codes }: Position): boolean {
    return codes.every((code) => placeOf(this.secrets, code) >= 0);
  }

  /** The least total, or IMPOSSIBLE. */
  leastTotal({ codes, played }: Position, depth: number, limit = IMPOSSIBLE): number {
    const rows = this.rowsOf(codes);
    this.top = { rows, from: 0, share: LEAD_SHARE };
    this.fractionDone = 0;
    return Math.min(this.solve(rows, played, depth, limit), IMPOSSIBLE);
  }

  /** The least total after committing to one of the guesses. */
  totalAfter({ codes, played }: Position, guess: Packed, limit: number, depth = UNCAPPED): number {
    const column = placeOf(this.guesses, guess);
    return this.tryGuess(this.rowsOf(codes), played, depth, limit, column, this.table.feedbacks);
  }

  /** A lower bound on the total, found without a search. */
  lowerBound({ codes }: Position, depth: number): number {
    return this.assess(this.rowsOf(codes), depth).total;
  }

  /** One guess of each class that might keep to the cap, in the order in which a search tries them. */
  contenders({ codes, played }: Position, depth: number): Contender[] {
    if (depth < 2) return [];
    const rows = this.rowsOf(codes);
    const symmetry = this.symmetryOf(rows, played);
    const keys = this.guessesBelow(rows, depth, IMPOSSIBLE).filter((key) =>
      symmetry.isLowest(this.guesses[columnOf(key)]!),
    );
    return Array.from(keys.sort(), (key) => ({ guess: this.guesses[columnOf(key)]!, bound: boundOf(key) }));
  }

  /** The guess that reaches the least total: one that could be the secret if there is one, and then the lowest. */
  guessReaching({ codes, played }: Position, depth: number, total: number): Packed {
    const rows = this.rowsOf(codes);
    const symmetry = this.symmetryOf(rows, played);
    const { mostParts } = this.assess(rows, depth);
    const reaches = (column: number) =>
      symmetry.isLowest(this.guesses[column]!) &&
      this.tryGuess(rows, played, depth, total + 1, column, mostParts) === total;
    const column =
      rows.map((row) => this.table.ownColumns[row]!).find(reaches) ??
      this.guessesBelow(rows, depth, total + 1)
        .map(columnOf)
        .find(reaches);
    return this.guesses[column!]!;
  }

  /** The least total of a set. Guesses are tried in order of their bounds, until the next cannot beat the best. */
  private solve(rows: Rows, played: readonly Packed[], depth: number, limit: number): number {
    const known = this.assess(rows, depth);
    if (known.isSolved || known.total >= limit) return known.total;

    let best = Math.min(limit, this.tryGuess(rows, played, depth, limit, known.lead, known.mostParts));
    if (best > known.total) {
      const symmetry = this.symmetryOf(rows, played);
      const rivals = this.guessesBelow(rows, depth, best)
        .filter((key) => columnOf(key) !== known.lead && symmetry.isLowest(this.guesses[columnOf(key)]!))
        .sort();
      for (const key of rivals) {
        if (boundOf(key) >= best || best === known.total) break;
        if (rows === this.top.rows) {
          this.top = { rows, from: this.top.from + this.top.share, share: (1 - LEAD_SHARE) / rivals.length };
        }
        best = Math.min(best, this.tryGuess(rows, played, depth, best, columnOf(key), known.mostParts));
      }
    }
    // No secret takes more than `depth` guesses, so a bound above this shows that there is no strategy at all.
    const total = best > rows.length * depth ? IMPOSSIBLE : best;
    this.table.remember(rows, depth, { ...known, total, isSolved: best < limit });
    return total;
  }

  /** The total after committing to a guess. Its parts are searched only if their bounds leave it a chance. */
  private tryGuess(rows: Rows, played: readonly Packed[], depth: number, limit: number, column: number, k: number) {
    this.budget.spend(rows.length * STEP_WORK);
    const partDepth = deeper(depth);
    const bound = this.table.boundAfter(rows, column, k, partDepth, limit);
    this.payForReads();
    if (bound >= limit) return bound;

    const parts = this.table.split(rows, column);
    const bounds = parts.map((part) => this.assess(part, partDepth).total);
    let total = bounds.reduce((sum, each) => sum + each, rows.length);

    const nowPlayed = [...played, this.guesses[column]!];
    // Small parts are the cheap way to push the total over a limit. But if only the cap can fail, a large part shows it.
    if (limit > rows.length * depth) {
      parts.reverse();
      bounds.reverse();
    }
    for (let at = 0, settled = 0; at < parts.length && total < limit; at++) {
      const part = parts[at]!;
      const others = total - bounds[at]!;
      total = others + this.solve(part, nowPlayed, partDepth, limit - others);
      settled += part.length;
      if (rows === this.top.rows) this.fractionDone = this.top.from + (this.top.share * settled) / rows.length;
    }
    return total;
  }

  private assess(rows: Rows, depth: number): Knowledge {
    const known = this.table.assess(rows, depth);
    this.payForReads();
    return known;
  }

  /** Only the kernel knows what its memo spares it, so this work is paid for afterward. It is one pass over a set at most. */
  private payForReads(): void {
    this.budget.spend(this.table.takeRowsRead() * this.guesses.length);
  }

  private guessesBelow(rows: Rows, depth: number, limit: number): Float64Array {
    this.budget.spend(rows.length * this.guesses.length);
    const keys = this.table.guessesBelow(rows, depth, limit);
    this.budget.spend(keys.length * STEP_WORK);
    return keys;
  }

  private symmetryOf(rows: Rows, played: readonly Packed[]): Symmetry {
    const codes = rows.map((row) => this.secrets[row]!);
    return new Symmetry(this.rules, played, deadColors(this.rules, codes));
  }

  private rowsOf(codes: PackedCodes): Rows {
    return Array.from(codes, (code) => placeOf(this.secrets, code));
  }
}
