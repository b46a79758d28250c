/** Thrown through a search to end it. It never leaves the package. */
export class OutOfBudget extends Error {}

/** About a fiftieth of a second of work. */
const TICK = 50_000_000;

/** Counts work, in units of about one guess scored against one code. No clock is read, so answers always repeat. */
export class Budget {
  left: number;
  private sinceTick = 0;
  private readonly onTick: (() => void) | undefined;

  constructor(units: number, onTick?: () => void) {
    this.left = units;
    this.onTick = onTick;
  }

  /** Call it before the work, so that work beyond the budget is never begun. */
  spend(units: number): void {
    if (units > this.left) throw new OutOfBudget();
    this.left -= units;
    this.sinceTick += units;
    if (this.sinceTick < TICK) return;
    this.sinceTick = 0;
    this.onTick?.();
  }
}

/** The result of the work, or undefined if its budget ran out. */
export function ifAffordable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}
