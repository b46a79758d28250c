import type { Rules } from '@codebreaker/engine';
import { colorNoun } from '@codebreaker/engine/rules';
import { allSlots, at, isOfSlot, notAt, out } from '../../deduction/claim.ts';
import type { Limit } from '../../deduction/limit.ts';
import { colorsLeft, type Cell, type Notes } from '../../deduction/notes.ts';
import { rowsRead, type ProofStep, type RuleStep } from '../../deduction/proof.ts';
import { colorsIn, type Row } from '../../deduction/row.ts';
import { capitalize, nameColor, nameRows, nameSlots } from '../grammar.ts';
import type { WordOptions } from '../vocabulary.ts';
import { stateClaims, stateSlots } from './claims.ts';
import { wordsOf } from './techniques.ts';

// The hints that are not steps.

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

interface Doubt {
  /** Where one code is left, a note that the rows do not prove is false. */
  readonly areFalse: boolean;
  /** The rows that no code can fit while it keeps to the notes. */
  readonly against: readonly Row[];
}

export function doubtNotes(
  rules: Rules,
  notes: Notes,
  unfounded: readonly Cell[],
  { areFalse, against }: Doubt,
): string {
  const said = unfounded.map(({ slot, color }) => {
    const left = colorsLeft(rules, notes, slot);
    if (left.length === 1) return at(left[0]!, slot);
    return allSlots(rules).every((other) => notes[other]?.includes(color)) ? out(color) : notAt(color, slot);
  });
  const distinct = [...new Set(said)];
  const more = distinct.length > MOST_NAMED ? `, ${areFalse ? 'and so are' : 'or'} some of the rest` : '';
  const doubt = areFalse ? 'that is wrong' : 'the rows do not prove that';
  const check = `Check your notes. They say that ${stateClaims(rules, distinct.slice(0, MOST_NAMED))}, but ${doubt}${more}.`;
  if (against.length === 0) return check;
  return `${check} No guess that keeps to them can fit ${nameRows(...against)}${against.length > 1 ? ' together' : ''}.`;
}

/** For when a puzzle has no step left to give: where things stand, and how to go on. */
export function sumUp(rules: Rules, limits: readonly Limit[]): string {
  const slots = limits.filter((limit) => limit.kind === 'slot');
  const open = allSlots(rules).find((slot) => slots.find((limit) => limit.slot === slot)?.colors.length !== 1);
  if (open === undefined) return `${capitalize(stateSlots(rules, slots))}. That is the whole code.`;
  return `To go on, choose a ${colorNoun(rules)} for ${nameSlots([open])} and see what the rows then force.`;
}
