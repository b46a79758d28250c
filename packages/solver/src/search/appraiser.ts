import { countCodes, type Rules } from '@codebreaker/engine';
import { Budget, ifAffordable } from './budget.ts';
import { Estimator } from './estimate.ts';
import { PerfectPlay, type Plan } from './optimal.ts';
import type { Packed } from '../kernel/packed.ts';
import type { Position } from '../codes/position.ts';
import { chooseGuess } from './sampling.ts';

export interface Appraisal extends Plan {
  readonly exact: boolean;
}

/** The work of choosing a guess by estimates, at most. More buys nothing that the estimates could show. */
export const ESTIMATE_WORK = 30_000_000;

/** A guess that cannot win is preferred only if it is estimated to save this many guesses. Less is within the error. */
const CLEAR_GAIN = 0.01;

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
  private estimator: Estimator | undefined;

  constructor(work: number) {
    this.work = work;
  }

  best(position: Position): Appraisal {
    return this.prove(() => this.perfect.bestPlan(position)) ?? this.estimateBest(position);
  }

  /** Values a guess on the same footing as the best one, so that the two can be subtracted. */
  beside(position: Position, guess: Packed, best: Appraisal): Appraisal {
    if (guess === best.guess) return best;
    const proved = best.exact && this.prove(() => ({ guess, total: this.perfect.totalAfter(position, guess) }));
    return proved || this.estimateBeside(position, guess, best);
  }

  /** Values a guess by itself. */
  alone(position: Position, guess: Packed): Appraisal {
    return (
      this.prove(() => ({ guess, total: this.perfect.totalAfter(position, guess) })) ?? this.estimate(position, guess)
    );
  }

  private prove(search: () => Plan | undefined): Appraisal | undefined {
    this.budget.left = this.work;
    const plan = ifAffordable(search);
    return plan && { ...plan, exact: true };
  }

  estimateBest(position: Position): Appraisal {
    const choice = chooseGuess(position, this.estimatorFor(position).measure, Math.min(this.work, ESTIMATE_WORK));
    const member = this.estimate(position, choice.member);
    const best = choice.guess === choice.member ? member : this.estimate(position, choice.guess);
    return member.total - best.total < CLEAR_GAIN * position.codes.length ? member : best;
  }

  private estimate(position: Position, guess: Packed): Appraisal {
    return { guess, total: this.estimatorFor(position).totalAfter(position, guess), exact: false };
  }

  /** Two estimates share most of their error, so next to a proved total only their difference is used. */
  private estimateBeside(position: Position, guess: Packed, best: Appraisal): Appraisal {
    const estimate = this.estimate(position, guess);
    if (!best.exact) return estimate;
    const gap = estimate.total - this.estimate(position, best.guess).total;
    return { ...estimate, total: best.total + Math.max(gap, 0) };
  }

  estimatorFor({ rules }: Position): Estimator {
    return (this.estimator ??= new Estimator(rules));
  }
}
