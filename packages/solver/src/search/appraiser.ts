import type { Rules } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import { Budget, ifAffordable } from './budget.ts';
import { estimatorOf } from './estimate.ts';
import { LOOK_AHEAD_WORK, lookAhead, MIN_LOOK_AHEAD_CODES } from './look-ahead.ts';
import { PerfectPlay, type Plan } from './optimal.ts';
import { QuickPlay } from './quick-play.ts';
import { MAX_RATED } from '../kernel/scoring.ts';
import { placeOf, type Packed } from '../kernel/packed.ts';
import type { Position } from '../codes/position.ts';
import { chooseGuess } from './sampling.ts';

export interface Appraisal extends Plan {
  readonly exact: boolean;
}

/** The work of choosing a guess by estimates, at most. More buys nothing that the estimates could show. */
export const ESTIMATE_WORK = 30_000_000;

/** A guess that cannot win is preferred only if it is estimated to save this many guesses. Less is within the error. */
const CLEAR_GAIN = 0.01;

/** A pass scores every guess against the codes left. Playing a guess out is about ten passes, so they must be short. */
const PLAY_OUT_PASSES = 10;
const MAX_PASS = 20_000_000;

/** The most guesses that are played out beside the favorite, and the most work for them. */
const RIVALS = 16;
const MAX_RIVAL_WORK = 60_000_000;

/** Whether every guess on the board can be rated. */
const isSearchable = (rules: Rules) => countCodes(rules) <= MAX_RATED;

/** The work that the coach gives to each proof. Boards up to the size of classic are always proved. */
export function coachBudget(rules: Rules, task: 'advice' | 'review'): number {
  if (rules.pegs <= 4 && rules.colors.length <= 6) return Infinity;
  // Advice should feel instant, except on boards so large that listing the codes is already a wait.
  return task === 'advice' && countCodes(rules) < 500_000 ? 80_000_000 : 400_000_000;
}

/** Values positions and guesses on one board: by proof if each question's budget allows, and else by estimate. */
export class Appraiser {
  private readonly work: number;
  private readonly budget = new Budget(0);
  private readonly perfect = new PerfectPlay(this.budget);

  private quick: QuickPlay | undefined;

  constructor(work: number) {
    this.work = work;
  }

  best(position: Position): Appraisal {
    return this.prove(() => this.perfect.bestPlan(position)) ?? this.estimateBest(position);
  }

  /** Values a guess on the same footing as the best one, so that the two can be subtracted. */
  beside(position: Position, guess: Packed, best: Appraisal): Appraisal {
    if (guess === best.guess) return best;
    return (best.exact && this.proveAfter(position, guess)) || this.estimateBeside(position, guess, best);
  }

  /** Values a guess by itself. */
  alone(position: Position, guess: Packed): Appraisal {
    return this.proveAfter(position, guess) ?? this.estimate(position, guess);
  }

  private proveAfter(position: Position, guess: Packed): Appraisal | undefined {
    return this.prove(() => ({ guess, total: this.perfect.totalAfter(position, guess) }));
  }

  private prove(search: () => Plan | undefined): Appraisal | undefined {
    this.budget.left = this.work;
    const plan = ifAffordable(search);
    return plan && { ...plan, exact: true };
  }

  /** The guess that the sizes of its parts speak for. */
  favorite(position: Position): Packed {
    const estimator = estimatorOf(position.rules);
    const { guess, member } = chooseGuess(position, estimator.measure, Math.min(this.work, ESTIMATE_WORK));
    if (guess === member) return member;
    const gain = estimator.totalAfter(position, member) - estimator.totalAfter(position, guess);
    return gain < CLEAR_GAIN * position.codes.length ? member : guess;
  }

  private estimateBest(position: Position): Appraisal {
    const { codes } = position;
    const favorite = this.favorite(position);
    let best = this.estimate(position, favorite);
    // Sizes can mislead, so rivals are played out too. The best so far stands when the work runs out.
    this.withQuickPlay(position, Math.min(this.work / 2, MAX_RIVAL_WORK), (quick) => {
      const handicap = (guess: Packed) => (placeOf(codes, guess) < 0 ? CLEAR_GAIN * codes.length : 0);
      for (const guess of quick.shortlist(position, RIVALS)) {
        if (guess === favorite) continue;
        const limit = Math.ceil(best.total + (handicap(best.guess) - handicap(guess)));
        const total = quick.totalAfter(position, guess, limit);
        if (total < limit) best = { guess, total, exact: false };
      }
    });
    return best;
  }

  private estimate(position: Position, guess: Packed): Appraisal {
    return { guess, total: this.playOut(position, guess) ?? this.reckon(position, guess), exact: false };
  }

  private estimateBeside(position: Position, guess: Packed, best: Appraisal): Appraisal {
    const estimator = estimatorOf(position.rules);
    // Parts of the same sizes nearly always mean the same guess under other names, which chance must not tell apart.
    if (estimator.totalAfter(position, guess) === estimator.totalAfter(position, best.guess)) {
      return { guess, total: best.total, exact: false };
    }
    if (!best.exact) return this.estimate(position, guess);
    // Two reckonings share most of their error, so next to a proved total only their difference is used.
    const total =
      this.playOut(position, guess) ?? best.total + this.reckon(position, guess) - this.reckon(position, best.guess);
    return { guess, total: Math.max(total, best.total), exact: false };
  }

  /** The total of real play after the guess, if that is affordable. */
  private playOut(position: Position, guess: Packed): number | undefined {
    // A set that is hard to split takes more than is typical.
    return this.withQuickPlay(position, 2 * this.work, (quick) => quick.totalAfter(position, guess));
  }

  /** Undefined if the position is too large, or if the work runs out. */
  private withQuickPlay<Result>(
    position: Position,
    work: number,
    task: (quick: QuickPlay) => Result,
  ): Result | undefined {
    const pass = position.codes.length * countCodes(position.rules);
    if (!isSearchable(position.rules) || pass > Math.min(this.work / PLAY_OUT_PASSES, MAX_PASS)) return undefined;
    const quick = (this.quick ??= new QuickPlay(position.rules, this.perfect, this.budget));
    this.budget.left = work;
    return ifAffordable(() => task(quick));
  }

  private reckon(position: Position, guess: Packed): number {
    const size = position.codes.length;
    return isSearchable(position.rules) && size >= MIN_LOOK_AHEAD_CODES && size * LOOK_AHEAD_WORK <= this.work
      ? lookAhead(position, guess)
      : estimatorOf(position.rules).totalAfter(position, guess);
  }
}
