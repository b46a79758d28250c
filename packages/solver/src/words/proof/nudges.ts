import { colorNoun, type Rules } from '@codebreaker/engine';
import { allSlots, at, isOfSlot, isStrong, notAt, out } from '../../deduction/claim.ts';
import { claimsOf, type Limit } from '../../deduction/limit.ts';
import { colorsLeft, type Cell, type Notes } from '../../deduction/notes.ts';
import { rowsRead, type ProofStep, type RuleStep } from '../../deduction/proof.ts';
import { colorsIn } from '../../deduction/row.ts';
import { capitalize, nameColor, nameRows, nameSlots } from '../grammar.ts';
import type { WordOptions } from '../vocabulary.ts';
import { stateClaims, stateSlots } from './claims.ts';
import { wordsOf } from './techniques.ts';

// The hints that are not steps.

export const NOTHING_YET = 'There is nothing to work out before the first guess. Any mix of pegs is a good start.';

/** The most wrong notes that one hint names. */
const MOST_NAMED = 3;

/** Where to look, and what to ask oneself there, without the answer. */
export function pointTo(rules: Rules, step: ProofStep, options?: WordOptions): string {
  if ('steps' in step) {
    const supposing = `Suppose that ${stateClaims(rules, [step.supposed])}`;
    const rows = rowsRead(step.steps);
    return `${supposing}, and see what goes wrong${rows.length > 0 ? ` with ${nameRows(...rows)}` : ''}.`;
  }
  const [color, ...others] = colorsIn(step.claims.map((claim) => claim.color));
  const subject = others.length === 0 ? nameColor(rules, color!) : undefined;
  return `Look at ${placeOf(rules, step)}. ${wordsOf(step.technique, colorNoun(rules), options, subject).question}`;
}

function placeOf(rules: Rules, step: RuleStep): string {
  if (step.rows.length > 0) return nameRows(...rowsRead([step]));
  if (step.technique === 'last-choice') return nameSlots([step.claims.find(isOfSlot)!.slot]);
  return step.technique === 'slots-left' ? 'what you know so far' : 'the code as a whole';
}

/** Where one code is left, a note that the rows do not prove is false. */
export function doubtNotes(rules: Rules, notes: Notes, unfounded: readonly Cell[], areFalse: boolean): string {
  const said = unfounded.map(({ slot, color }) => {
    const left = colorsLeft(rules, notes, slot);
    if (left.length === 1) return at(left[0]!, slot);
    return allSlots(rules).every((other) => notes[other]?.includes(color)) ? out(color) : notAt(color, slot);
  });
  const distinct = [...new Set(said)];
  const more = distinct.length > MOST_NAMED ? `, ${areFalse ? 'and so are' : 'or'} some of the rest` : '';
  const doubt = areFalse ? 'that is wrong' : 'the rows do not prove that';
  return `Check your notes. They say that ${stateClaims(rules, distinct.slice(0, MOST_NAMED))}, but ${doubt}${more}.`;
}

/** For when no step is left to give: where things stand, and how to go on. */
export function sumUp(rules: Rules, limits: readonly Limit[], areFewLeft: boolean): string {
  const slots = limits
    .filter((limit) => limit.kind === 'slot')
    .filter(({ colors }) => colors.length <= rules.colors.length / 2);
  if (areFewLeft && slots.length > 0) {
    const known = capitalize(stateSlots(rules, slots));
    const open = allSlots(rules).find((slot) => slots.find((limit) => limit.slot === slot)?.colors.length !== 1);
    if (open === undefined) return `${known}. That is the whole code.`;
    return `${known}. To go on, choose a ${colorNoun(rules)} for ${nameSlots([open])} and see what the rows then force.`;
  }
  const strong = limits.flatMap((limit) => claimsOf(rules, limit)).filter(isStrong);
  const known = strong.length > 0 ? ` So far, ${stateClaims(rules, strong)}.` : '';
  return `No short step is left to take.${known} Your next guess will tell you more.`;
}
