import type { Rules } from '@codebreaker/engine';
import { atLeast, atMost, consequences, countRange, isNews, keyOf, opposite, type Claim } from './claim.ts';
import { chainOf, effortOf, type Reason, type Step } from './reason.ts';

/** A bound on how often a color occurs, with the step behind it unless the rules alone give it. */
export interface Bound {
  readonly count: number;
  readonly premises: readonly Step[];
}

/** What some reasons have shown so far, and the easiest way to show each claim. */
export class Knowledge {
  readonly #rules: Rules;
  readonly #known = new Map<number, { claim: Claim; ways: { step: Step; effort: number }[] }>();

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  learn(reason: Reason): void {
    const effort = effortOf(chainOf([reason]));
    for (const stated of reason.claims) {
      if (!isNews(this.#rules, stated)) continue;
      const way = { step: { claim: stated, reason }, effort };
      for (const claim of consequences(this.#rules, stated)) {
        const entry = this.#known.get(keyOf(claim));
        if (!entry) this.#known.set(keyOf(claim), { claim, ways: [way] });
        else entry.ways.splice(entry.ways.findLastIndex((other) => other.effort <= effort) + 1, 0, way);
      }
    }
  }

  /** Every step that shows the claim, easiest first. */
  stepsTo(claim: Claim): Step[] {
    return this.#known.get(keyOf(claim))?.ways.map(({ step }) => step) ?? [];
  }

  easiestStepTo(claim: Claim): Step | undefined {
    return this.#known.get(keyOf(claim))?.ways[0]!.step;
  }

  /** The most pegs of this color that the code is known to have, looking no higher than `enough`. */
  least(color: number, enough = this.#rules.pegs): Bound {
    const { min } = countRange(this.#rules);
    for (let count = enough; count > min; count--) {
      const step = this.easiestStepTo(atLeast(color, count));
      if (step) return { count, premises: [step] };
    }
    return { count: Math.min(min, enough), premises: [] };
  }

  /** How many out of `offered` pegs of this color the code may still have. */
  most(color: number, offered = this.#rules.pegs): Bound {
    const max = Math.min(countRange(this.#rules).max, offered);
    for (let count = 0; count < max; count++) {
      const step = this.easiestStepTo(atMost(color, count));
      if (step) return { count, premises: [step] };
    }
    return { count: max, premises: [] };
  }

  /** Pairs of steps that cannot both be true. There are none unless the rows conflict. */
  clashes(): [Step, Step][] {
    return [...this.#known.values()].flatMap(({ claim, ways }): [Step, Step][] => {
      const against = this.easiestStepTo(opposite(claim));
      return against ? [[ways[0]!.step, against]] : [];
    });
  }
}
