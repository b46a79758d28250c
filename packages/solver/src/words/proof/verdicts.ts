import type { Code, Rules } from '@codebreaker/engine';
import { listCodes, pegsOf } from '@codebreaker/engine/code';
import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import type { WithoutRepeats } from '../../coach/without-repeats.ts';
import type { Limit } from '../../deduction/limit.ts';
import type { Row } from '../../deduction/row.ts';
import { listRows } from '../lists.ts';
import { stateLimit } from './claims.ts';
import { proseOf, type Step } from './steps.ts';

// What is said around a proof: what it comes to, or that none was found.

const FEW_CODES = 5;

export function withProof(verdict: Sentence, steps: readonly Step[]): Sentence {
  return sentences(verdict, steps.length > 0 ? proseOf(steps) : say('proof.noProof'));
}

export const stateConflict = (rows: readonly Row[]): Sentence => say('proof.conflict', { rows: listRows(rows) });

/** Where a proof of all that the rows prove has got to. `codes` is all that fit, or a part of them. */
export function stateOutcome(
  rules: Rules,
  { remaining, codes }: { remaining: number; codes: readonly Code[] },
  unproved: readonly Limit[],
): Sentence {
  const code = pegsOf(rules, codes[0]!);
  if (unproved.length > 0) {
    const claims =
      remaining === 1
        ? say('proof.claim.code', { code })
        : list(
            'clauses',
            unproved.map((limit) => stateLimit(rules, limit)),
          );
    return say('proof.gaveUp', { claims });
  }
  if (remaining === 1) return say('proof.code', { code });
  const listed = listCodes(rules, codes.length < remaining ? [] : codes);
  return say('proof.open', { remaining, codes: listed });
}

/** The other answer, with its codes if they are few. They are codes of the board without repeats. */
export function describeWithoutRepeats({ rules, remaining, codes }: WithoutRepeats): Sentence {
  const listed = listCodes(rules, remaining > FEW_CODES || codes.length < remaining ? [] : codes, 'or');
  return say('proof.withoutRepeats', { remaining, codes: listed });
}
