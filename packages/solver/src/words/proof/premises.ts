import type { Rules } from '@codebreaker/engine';
import { listOf } from '@codebreaker/engine/words';
import { comparedSlots } from '../../deduction/marks.ts';
import type { RuleStep } from '../../deduction/proof.ts';
import type { Row } from '../../deduction/row.ts';
import { nameColor, nameKeyPegs, nameRows, nameSlots, sentence } from '../grammar.ts';
import type { FeedbackNouns } from '../vocabulary.ts';
import { stateClaims } from './claims.ts';

/**
 * What the board shows of a step, in words: the key pegs of its rows, the pegs that it compares, and what is known. A step
 * that builds on nothing has none, since its sentence is then a reading of those key pegs.
 */
export function statePremises(rules: Rules, nouns: FeedbackNouns, step: RuleStep): string | undefined {
  // What a check takes as given is the guess in hand, which is not known to be true.
  if (step.cited.length === 0 || step.technique === 'check-a-row') return undefined;
  const rows = step.rows.toSorted((one, other) => one.number - other.number);
  const feedback = rows.map((row) => {
    const compared = comparedSlots(row, step);
    const apart = compared ? `, and stands apart by its ${nameSlotsOf(rules, row, compared)}` : '';
    return `${nameRows(row)} has ${nameKeyPegs(nouns, row)}${apart}`;
  });
  const known = `We know that ${stateClaims(rules, step.cited.flat())}.`;
  return rows.length > 0 ? `${sentence(feedback.join('; '))} ${known}` : known;
}

function nameSlotsOf(rules: Rules, { guess }: Row, slots: readonly number[]): string {
  return listOf(slots.map((slot) => `${nameColor(rules, guess[slot]!)} in ${nameSlots([slot])}`));
}
