import { outcomesOf, type Position } from '../codes/position.ts';
import type { Packed } from '../kernel/packed.ts';
import type { Scheduler } from './scheduler.ts';
import { isLarge, largestFirst, sizeOf } from './sizes.ts';
import { sideBySide, startOf, type Span } from './span.ts';

/** With this share of the board's codes, a guess is played out one outcome at a time. */
const LARGE_SHARE = 1 / 4;

/** The choice of `DeepSearch`, with the guesses of its shortlist played out side by side. */
export async function chooseDeeply(scheduler: Scheduler, position: Position, span: Span): Promise<Packed> {
  const guesses = await scheduler.run(startOf(span), (core) => core.call('shortlist', position));
  const totals = await sideBySide(span, guesses, (guess, part) => totalAfter(scheduler, position, guess, part));
  return guesses[totals.indexOf(Math.min(...totals))]!;
}

async function totalAfter(scheduler: Scheduler, position: Position, guess: Packed, span: Span): Promise<number> {
  if (!isLarge(position, LARGE_SHARE)) {
    return scheduler.run(span, (core) => core.call('quickTotalAfter', position, guess));
  }
  const totals = await sideBySide(
    span,
    largestFirst(outcomesOf(position, guess)),
    (outcome, part) => scheduler.run(part, (core) => core.call('quickTotal', outcome)),
    sizeOf,
  );
  return totals.reduce((sum, total) => sum + total, sizeOf(position));
}
