import type { Rules } from '@codebreaker/engine';
import {
  allSlots,
  at,
  atLeast,
  atMost,
  consequences,
  idLimit,
  isCap,
  isOfSlot,
  isOut,
  notAt,
  opposite,
  type Claim,
} from './claim.ts';

/** Why a claim is known. */
export interface Ground<Source> {
  /** What a player would cite for it: "red is out" rather than "red is not in slot 2". */
  readonly cited: readonly Claim[];
  readonly sources: readonly Source[];
}

export interface Known {
  has(claim: Claim): boolean;
}

/** The claims established so far, each with where it came from. */
export class Knowledge<Source> implements Known {
  readonly rules: Rules;
  #grounds: (Ground<Source> | undefined)[];
  /** Each claim's consequences, by id, which every copy shares. */
  #implied: Claim[][] = [];
  size = 0;

  /** What is `given` comes from no step. */
  constructor(rules: Rules, given: readonly Claim[] = []) {
    this.rules = rules;
    this.#grounds = Array<undefined>(idLimit(rules)).fill(undefined);
    for (const claim of given) this.learn(claim, []);
  }

  copy(): Knowledge<Source> {
    const copy = new Knowledge<Source>(this.rules);
    copy.#grounds = this.#grounds.slice();
    copy.#implied = this.#implied;
    copy.size = this.size;
    return copy;
  }

  has(claim: Claim): boolean {
    return this.#grounds[claim.id] !== undefined;
  }

  /** Whether neither the claim nor its opposite is known. */
  isOpen(claim: Claim): boolean {
    return !this.has(claim) && !this.has(opposite(claim));
  }

  /** For a claim that is known. */
  groundOf(claim: Claim): Ground<Source> {
    return this.#grounds[claim.id]!;
  }

  /** Adds the claim with its plain consequences, and returns those that are new. */
  learn(claim: Claim, sources: readonly Source[]): Claim[] {
    const news: Claim[] = [];
    const ground = { cited: [claim], sources };
    for (const implied of (this.#implied[claim.id] ??= consequences(this.rules, claim))) {
      const old = this.#grounds[implied.id];
      if (!old) this.#add(implied, ground, news);
      else if (sources.length <= old.sources.length && isOfSlot(implied) && sweep(claim) > sweep(old.cited[0]!)) {
        this.#grounds[implied.id] = ground;
      }
    }
    if (claim.kind === 'at' || isCap(claim)) this.#countPlaced(claim.color, news);
    return news;
  }

  /** Nobody needs to be told that two red slots make two reds, or that the only red is in no other slot. */
  #countPlaced(color: number, news: Claim[]): void {
    const slots = allSlots(this.rules);
    const placed = slots.map((slot) => at(color, slot)).filter((claim) => this.has(claim));
    if (placed.length === 0) return;
    if (placed.length > 1) this.#derive(atLeast(color, placed.length), placed, news);
    // Under a supposition a color can be placed too often. Knowing more must never make less follow, so those slots count too.
    for (const slot of slots) {
      const elsewhere = placed.filter((claim) => claim !== at(color, slot));
      const noMore = atMost(color, elsewhere.length);
      if (this.has(noMore)) this.#derive(notAt(color, slot), [noMore, ...elsewhere], news);
    }
  }

  #derive(claim: Claim, from: readonly Claim[], news: Claim[]): void {
    if (this.has(claim)) return;
    const grounds = from.map((premise) => this.groundOf(premise));
    const sources = [...new Set(grounds.flatMap((ground) => ground.sources))];
    this.#add(claim, { cited: grounds.flatMap(({ cited }) => cited), sources }, news);
  }

  #add(claim: Claim, ground: Ground<Source>, news: Claim[]): void {
    this.#grounds[claim.id] = ground;
    this.size++;
    news.push(claim);
  }
}

/** Of two ways to know the same thing, the more sweeping is the easier to remember. */
function sweep(claim: Claim): number {
  return isOut(claim) ? 2 : Number(claim.kind === 'at');
}
