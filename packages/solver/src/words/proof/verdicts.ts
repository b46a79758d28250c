import type { Rules } from '@codebreaker/engine';
import { listCodes, pegsOf } from '@codebreaker/engine/code';
import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import type { WithoutRepeats } from '../../coach/without-repeats.ts';
import type { Limit } from '../../deduction/limit.ts';
import { stateLimit } from './claims.ts';
import { proseOf, type Step } from './steps.ts';
import type { Survey } from '../../codes/candidates.ts';

// What is said around a proof: what it comes to, or that none was found.

const FEW_CODES = 5;

export function withProof(verdict: Sentence, steps: readonly Step[]): Sentence {
  return sentences(verdict, steps.length > 0 ? proseOf(steps) : say('proof.noProof'));
}

/** Where a proof of all that the rows prove has got to. */
export function stateOutcome(rules: Rules, { remaining, codes }: Survey, unproved: readonly Limit[]): Sentence {
  const code = pegsOf(rules, codes[0]!);
  if (unproved.length > 0) {
    const limits = unproved.map((limit) => stateLimit(rules, limit));
    const claims = remaining === 1 ? say('proof.claim.code', { code }) : list('clauses', limits);
    return say('proof.gaveUp', { claims });
  }
  if (remaining === 1) return say('proof.code', { code });
  const listed = listCodes(rules, codes.length < remaining ? [] : codes);
  return say('proof.open', { remaining, codes: listed });
}

/** The other answer, with its codes if they are few. They are codes of the board without repeats. */
export function describeWithoutRepeats({ rules, remaining, codes }: WithoutRepeats): Sentence {
  const listed = listCodes(rules, remaining > FEW_CODES ? [] : codes, 'or');
  return say('proof.withoutRepeats', { remaining, codes: listed });
}
