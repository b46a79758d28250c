import type { Rules } from '@codebreaker/engine';
import { allSlots, at, atLeast, consequences, idLimit, isOfSlot, isOut, opposite, type Claim } from './claim.ts';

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

  constructor(rules: Rules) {
    this.rules = rules;
    this.#grounds = Array<undefined>(idLimit(rules)).fill(undefined);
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
    if (claim.kind === 'at') this.#countPlaced(claim.color, news);
    return news;
  }

  /** Two slots that are red make two reds, and nobody needs to be told so. */
  #countPlaced(color: number, news: Claim[]): void {
    const placed = allSlots(this.rules).flatMap((slot) => this.#grounds[at(color, slot).id] ?? []);
    if (placed.length < 2) return;
    const count = atLeast(color, placed.length);
    const sources = [...new Set(placed.flatMap((one) => one.sources))];
    if (!this.has(count)) this.#add(count, { cited: placed.flatMap(({ cited }) => cited), sources }, news);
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
