import { inBatches } from '@codebreaker/engine/lists';
import { outcomesOf, type Position } from '../codes/position.ts';
import { placeOf, type Packed } from '../kernel/packed.ts';
import { IMPOSSIBLE } from '../kernel/score-table.ts';
import { LEAD_SHARE, type Contender } from '../search/exact-search.ts';
import type { Core, Scheduler } from './scheduler.ts';
import { isLarge, largestFirst, sizeOf } from './sizes.ts';
import { cut, sideBySide, startOf, type Span } from './span.ts';

// The top of `ExactSearch`, with its guesses and their parts tried side by side. As there, a total below its limit is
// exact and any other is only a lower bound. Here a limit is a function, since it falls as other pieces come in. It never
// rises, so a total that is below it in the end was below it all along, in whatever order the pieces were done.

type Limit = () => number;

/** With this share of the board's codes, a position's guesses are pieces of their own. */
export const GUESSES_SHARE = 1 / 16;
/** With this share, so are the parts that each guess leaves. */
const PARTS_SHARE = 1 / 4;

/** Most guesses are dropped sooner than a core can be asked, so a piece has this many. */
const BATCH = 16;

/** The choices of `PerfectPlay` on one board. */
export class ExactChoice {
  private readonly scheduler: Scheduler;
  /** The best guess in each position that was solved here, which the walk comes to again. */
  private readonly solved = new Map<string, Packed>();

  constructor(scheduler: Scheduler) {
    this.scheduler = scheduler;
  }

  /** Undefined if the cap on guesses cannot be met. */
  async choose(position: Position, span: Span): Promise<Packed | undefined> {
    if (this.solved.has(keyOf(position))) this.scheduler.pass(span);
    else await this.tryEveryGuess(position, () => IMPOSSIBLE, span);
    return this.solved.get(keyOf(position));
  }

  private async tryEveryGuess(position: Position, limit: Limit, span: Span): Promise<number> {
    const [lead, ...rivals] = await this.scheduler.run(startOf(span), (core) => core.call('contenders', position));
    if (!lead) return this.drop(IMPOSSIBLE, span);
    let best: { guess: Packed; total: number } | undefined;
    let least = IMPOSSIBLE;

    const limitFor = (guess: Packed) =>
      Math.min(limit(), best ? best.total + Number(winsTie(position, guess, best.guess)) : IMPOSSIBLE);
    const isHopeful = ({ guess, bound }: Contender) => bound < limitFor(guess);
    const isByParts = isLarge(position, PARTS_SHARE);
    const tryBatch = (batch: Contender[], core: Core) =>
      core.call(
        'totalsAfter',
        position,
        batch.map((each) => ({ ...each, limit: limitFor(each.guess) })),
      );
    const attempt = async (batch: Contender[], share: Span) => {
      const first = batch[0]!;
      const totals = isByParts
        ? [await this.tryByParts(position, first, () => limitFor(first.guess), share, first === lead)]
        : await this.scheduler.run(share, (core) => tryBatch(batch, core));
      for (const [at, { guess }] of batch.entries()) {
        const total = totals[at]!;
        least = Math.min(least, total);
        if (total < limitFor(guess)) best = { guess, total };
      }
    };

    const [first, rest] = cut(span, LEAD_SHARE);
    const leading = attempt([lead], first);
    // Without the lead's total, most rivals would be searched in vain. Openings are few, and all need a long search.
    if (position.played.length > 0) await leading;
    least = Math.min(least, rivals.find((rival) => !isHopeful(rival))?.bound ?? IMPOSSIBLE);
    const batches = inBatches(rivals.filter(isHopeful), isByParts ? 1 : BATCH);
    if (batches.length === 0) this.scheduler.pass(rest);
    await Promise.all([leading, sideBySide(rest, batches, attempt)]);
    if (best && best.total < limit()) this.solved.set(keyOf(position), best.guess);
    return least;
  }

  private async tryByParts(
    position: Position,
    { guess, bound }: Contender,
    limit: Limit,
    span: Span,
    isLead: boolean,
  ): Promise<number> {
    if (bound >= limit()) return this.drop(bound, span);
    const parts = largestFirst(outcomesOf(position, guess));
    // Small parts are the cheap way to push the total over a limit, which the lead seldom reaches.
    if (!isLead) parts.reverse();
    const bounds = await this.scheduler.run(startOf(span), (core) => core.call('lowerBounds', parts));
    const total = () => bounds.reduce((sum, each) => sum + each, sizeOf(position));

    const settle = async (part: Position, share: Span, at: number) => {
      const partLimit = () => limit() - (total() - bounds[at]!);
      bounds[at] = Math.max(bounds[at]!, await this.solve(part, bounds[at]!, partLimit, share));
    };
    await sideBySide(span, parts, settle, sizeOf);
    return total();
  }

  private solve(position: Position, bound: number, limit: Limit, span: Span): Promise<number> {
    if (isLarge(position, GUESSES_SHARE)) return this.tryEveryGuess(position, limit, span);
    return this.scheduler.run(span, (core) =>
      sizeOf(position) > 2 && bound < limit() ? core.call('leastTotal', position, limit()) : bound,
    );
  }

  /** Ends a search that its bound has made needless. */
  private drop(bound: number, span: Span): number {
    this.scheduler.pass(span);
    return bound;
  }
}

/** The guesses played and any one of the codes left tell a position from every other. */
const keyOf = ({ played, codes }: Position) => [...played, codes[0]].join();

/** A tie goes to a guess that could be the secret, and then to the lowest. */
function winsTie({ codes }: Position, guess: Packed, other: Packed): boolean {
  const fits = placeOf(codes, guess) >= 0;
  const otherFits = placeOf(codes, other) >= 0;
  return fits === otherFits ? guess < other : fits;
}
