import { feedbackCount, placeOf, type PackedCodes } from './packed.ts';
import { roundUp, SECRET_BYTES, startKernel, type Kernel } from './instance.ts';

/** A set of secrets: rows of a table, in ascending order. */
export type Rows = readonly number[];

/** A total that stands for "cannot be done". It is above every real total, and sums of it stay small integers. */
export const IMPOSSIBLE = 1 << 24;

/** The kernel lists a guess as `bound * KEY_BASE + column`. */
const KEY_BASE = 1 << 24;

export const boundOf = (key: number): number => Math.floor(key / KEY_BASE);
export const columnOf = (key: number): number => key - boundOf(key) * KEY_BASE;

/** The feedback of every guess (a column) against every secret (a row). Every secret must be among the guesses. */
export class ScoreTable {
  private readonly kernel: Kernel;
  private readonly stride: number;

  private readonly scores: Uint8Array;
  private readonly set: Int32Array;
  private readonly keys: Float64Array;
  /** For each row, the column in which its own code is the guess. */
  readonly ownColumns: Int32Array;
  /** How many values feedback has. */
  readonly feedbacks: number;

  /** It takes over the memory of a `retired` table, which must not be used again. */
  constructor(pegs: number, secrets: PackedCodes, guesses: PackedCodes, retired?: ScoreTable) {
    const rows = secrets.length;
    const columns = guesses.length;
    const stride = roundUp(columns, 32);
    const { kernel, at } = startKernel(
      {
        codes: columns * 4,
        secrets: rows * SECRET_BYTES,
        scores: rows * stride,
        ownColumns: rows * 4,
        set: rows * 4,
        credits: stride,
        keys: columns * 8,
      },
      retired?.kernel,
    );
    const { buffer } = kernel.memory;
    this.kernel = kernel;
    this.stride = stride;
    this.feedbacks = feedbackCount(pegs);
    this.scores = new Uint8Array(buffer, at.scores, rows * stride);
    this.set = new Int32Array(buffer, at.set, rows);
    this.keys = new Float64Array(buffer, at.keys, columns);
    this.ownColumns = new Int32Array(buffer, at.ownColumns, rows);
    this.ownColumns.set(secrets.map((secret) => placeOf(guesses, secret)));

    const codes = new Int32Array(buffer, at.codes, columns);
    kernel.setPegs(pegs);
    codes.set(secrets);
    kernel.prepareSecrets(at.codes, rows, at.secrets);
    codes.set(guesses);
    kernel.scoreAll(at.codes, columns, at.secrets, rows, at.scores, stride);
    kernel.useTable(at.scores, stride, columns, at.ownColumns, at.set, at.credits);
  }

  /** The parts that a guess makes of a set, without the win, smallest first. */
  split(rows: Rows, column: number): Rows[] {
    const { scores, stride } = this;
    const win = this.feedbacks - 1;
    const byFeedback = new Array<number[] | undefined>(win);
    const parts: number[][] = [];
    for (const row of rows) {
      const feedback = scores[row * stride + column]!;
      const part = byFeedback[feedback];
      if (part) part.push(row);
      else if (feedback !== win) parts.push((byFeedback[feedback] = [row]));
    }
    return parts.sort((a, b) => a.length - b.length);
  }

  /** The most parts that a member of the set makes of it, the win included. */
  mostMemberParts(rows: Rows): number {
    return this.kernel.mostMemberParts(this.load(rows));
  }

  /**
   * Bounds the total of every guess when `depth` guesses are allowed (at least 2). Returns the least bound, the first
   * column that has it, and the most parts that any guess makes, the win aside.
   */
  survey(rows: Rows, depth: number): { bound: number; column: number; mostParts: number } {
    const count = this.kernel.boundGuesses(this.load(rows), depth, IMPOSSIBLE, true, this.keys.byteOffset);
    const key = count > 0 ? this.keys[count - 1]! : IMPOSSIBLE * KEY_BASE;
    return { bound: boundOf(key), column: columnOf(key), mostParts: this.kernel.mostParts() };
  }

  /** The guesses whose bound is below the limit, in the order of columns, as keys that sort by bound. */
  guessesBelow(rows: Rows, depth: number, limit: number): Float64Array {
    return this.keys.slice(0, this.kernel.boundGuesses(this.load(rows), depth, limit, false, this.keys.byteOffset));
  }

  private load(rows: Rows): number {
    for (let at = 0; at < rows.length; at++) this.set[at] = rows[at]!;
    return rows.length;
  }
}
