import type { Code, Phrase, Rules } from '@codebreaker/engine';
import { colorNoun } from '@codebreaker/engine/rules';
import { groupDigits } from '@codebreaker/engine/words';
import type { Limit } from '../../deduction/limit.ts';
import type { Row } from '../../deduction/row.ts';
import { nameRows, sentence } from '../grammar.ts';
import { stateLimit } from './claims.ts';
import { proseOf, type Step } from './steps.ts';

// What is said around a proof: what it comes to, or that none was found.

export const CANNOT_BE_THE_CODE = 'This cannot be the code.';

export function nothingCertain(rules: Rules): string {
  return `No ${colorNoun(rules)} is certain to be in or out yet, and every slot is open.`;
}

const NO_PROOF = 'Checking every code shows it, but the search for a step-by-step proof gave up.';

export function withProof(verdict: string, steps: readonly Step[]): string {
  return `${verdict} ${steps.length > 0 ? proseOf(steps) : NO_PROOF}`;
}

export function stateConflict(rows: readonly Row[]): string {
  return sentence(`${nameRows(...rows)} cannot ${['', 'both '][rows.length - 1] ?? 'all '}be right`);
}

/** Where a proof of all that the rows prove has got to. `codes` is all that fit, or a part of them. */
export function stateOutcome(
  rules: Rules,
  { remaining, codes }: { remaining: number; codes: readonly Code[] },
  unproved: readonly Limit[],
): Phrase {
  if (unproved.length > 0) {
    const rest = unproved.map((limit) => stateLimit(rules, limit)).join('; ');
    const gaveUp = 'The search for a step-by-step proof gave up here. Checking every code shows that';
    return remaining === 1 ? [`${gaveUp} the code is `, codes[0]!, '.'] : [`${gaveUp} ${rest}.`];
  }
  if (remaining === 1) return ['So the code is ', codes[0]!, '.'];
  const fit = `${groupDigits(remaining)} codes fit`;
  const nothing = `Nothing more can be proved about any one ${colorNoun(rules)} or slot.`;
  return codes.length < remaining ? [`${nothing} ${fit}.`] : [`${nothing} ${fit}: `, ...listCodes(codes), '.'];
}

function listCodes(codes: readonly Code[]): Phrase {
  return codes.flatMap((code, at) => (at === 0 ? [code] : [at === codes.length - 1 ? ' and ' : ', ', code]));
}
