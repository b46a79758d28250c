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

/** What is known of one set at one depth. ../../kernel/memo.ts describes the fields. */
export interface Knowledge {
  readonly total: number;
  readonly isSolved: boolean;
  readonly lead: number;
  readonly mostParts: number;
}

/** A table of few secrets has few sets to remember, and its memo must be cleared for each. The largest holds 400,000 or so. */
const memoBytesFor = (rows: number) => 2 ** Math.min(25, Math.ceil(Math.log2(65_536 + 4 * rows * rows)));

/**
 * The feedback of every guess (a column) against every secret (a row), and a memo of what is known of sets of rows. Every
 * secret must be among the guesses.
 */
export class ScoreTable {
  private readonly kernel: Kernel;
  private readonly parts: number;
  private readonly stride: number;

  private readonly scores: Uint8Array;
  private readonly set: Uint16Array;
  private readonly words: Int32Array;
  private readonly keys: Float64Array;
  /** For each row, the column in which its own code is the guess. */
  readonly ownColumns: Int32Array;
  /** How many values feedback has. */
  readonly feedbacks: number;

  /** It takes over the memory of a `retired` table, which must not be used again. */
  constructor(
    pegs: number,
    secrets: PackedCodes,
    guesses: PackedCodes,
    retired?: ScoreTable,
    memoBytes = memoBytesFor(secrets.length),
  ) {
    const rows = secrets.length;
    const columns = guesses.length;
    const stride = roundUp(columns, 64);
    const { kernel, at } = startKernel(
      {
        codes: columns * 4,
        secrets: rows * SECRET_BYTES,
        scores: rows * stride,
        ownColumns: rows * 4,
        set: rows * 2,
        parts: rows * 2,
        memo: memoBytes,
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
    this.set = new Uint16Array(buffer, at.set, rows);
    this.parts = at.parts;
    this.words = new Int32Array(buffer);
    this.keys = new Float64Array(buffer, at.keys, columns);
    this.ownColumns = new Int32Array(buffer, at.ownColumns, rows);
    this.ownColumns.set(secrets.map((secret) => placeOf(guesses, secret)));

    const codes = new Int32Array(buffer, at.codes, columns);
    kernel.setPegs(pegs);
    codes.set(secrets);
    kernel.prepareSecrets(at.codes, rows, at.secrets);
    codes.set(guesses);
    kernel.scoreAll(at.codes, columns, at.secrets, rows, at.scores, stride);
    kernel.useTable(at.scores, stride, columns, at.ownColumns, at.credits);
    kernel.useMemo(at.memo, memoBytes);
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

  /** What is known of a set without searching it now. */
  assess(rows: Rows, depth: number): Knowledge {
    const { words } = this;
    const at = this.kernel.assess(this.load(rows), rows.length, depth) / 4;
    return { total: words[at]!, isSolved: words[at + 1] === 1, lead: words[at + 2]!, mostParts: words[at + 3]! };
  }

  /** Notes what a search of the set has found. */
  remember(rows: Rows, depth: number, { total, isSolved, lead, mostParts }: Knowledge): void {
    const at = this.kernel.assess(this.load(rows), rows.length, depth) / 4;
    this.words.set([total, Number(isSolved), lead, mostParts, 1], at);
  }

  /** A lower bound on the total after a guess, which is raised no further than to the limit. */
  boundAfter(rows: Rows, column: number, mostParts: number, partDepth: number, limit: number): number {
    return this.kernel.boundAfter(this.load(rows), rows.length, column, mostParts, partDepth, limit, this.parts);
  }

  /** The guesses whose bound is below the limit, in the order of columns, as keys that sort by bound. */
  guessesBelow(rows: Rows, depth: number, limit: number): Float64Array {
    return this.keys.slice(
      0,
      this.kernel.boundGuesses(this.load(rows), rows.length, depth, limit, this.keys.byteOffset),
    );
  }

  /** How many rows have been read in full, to assess sets, since the last call. */
  takeRowsRead(): number {
    return this.kernel.takeRowsRead();
  }

  private load(rows: Rows): number {
    this.set.set(rows);
    return this.set.byteOffset;
  }
}
