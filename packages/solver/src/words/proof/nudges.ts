import type { Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { say, sentences, type List, type Sentence } from '@codebreaker/messages';
import { lessonOf } from './techniques.ts';
import { allSlots, at, isOfSlot, notAt, out } from '../../deduction/claim.ts';
import type { Limit } from '../../deduction/limit.ts';
import { colorsLeft, type Cell, type Notes } from '../../deduction/notes.ts';
import { rowsRead, type ProofStep, type RuleStep } from '../../deduction/proof.ts';
import type { Row } from '../../deduction/row.ts';
import { listColors, listRows } from '../lists.ts';
import { stateClaims } from './claims.ts';

// The hints that are not steps.

/** The most wrong notes that one hint names. */
const MOST_NAMED = 3;

/** Where to look, and the rule to use there, without the answer. */
export function pointTo(rules: Rules, step: ProofStep): Sentence {
  const rows = listRows(rowsRead([step]));
  if ('steps' in step) return say('coach.look.suppose', { claim: stateClaims(rules, [step.supposed]), rows });
  return sentences(placeOf(rules, step, rows), lessonOf(step.technique).lesson);
}

function placeOf(rules: Rules, { technique, claims }: RuleStep, rows: List): Sentence {
  if (rows.items.length > 0) return say('coach.look.rows', { rows });
  if (technique === 'last-choice') return say('coach.look.slot', { slot: claims.find(isOfSlot)!.slot + 1 });
  return say('coach.look.pegs', {
    pegs: listColors(
      rules,
      claims.map(({ color }) => color),
    ),
  });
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
): Sentence {
  const said = unfounded.map(({ slot, color }) => {
    const left = colorsLeft(rules, notes, slot);
    if (left.length === 1) return at(left[0]!, slot);
    return allSlots(rules).every((other) => notes[other]?.includes(color)) ? out(color) : notAt(color, slot);
  });
  const distinct = [...new Set(said)];
  return sentences(
    say('coach.notes.check', { claims: stateClaims(rules, distinct.slice(0, MOST_NAMED)), areFalse }),
    distinct.length > MOST_NAMED && say('coach.notes.more'),
    against.length > 0 && say('coach.notes.against', { rows: listRows(against) }),
  );
}

/** For when a puzzle has no step left to give: the code, or else how to go on. */
export function sumUp(rules: Rules, limits: readonly Limit[]): Sentence {
  const slots = limits.filter((limit) => limit.kind === 'slot');
  const left = allSlots(rules).map((slot) => slots.find((limit) => limit.slot === slot)?.colors ?? []);
  const open = left.findIndex(({ length }) => length !== 1);
  return open === -1 ? say('proof.code', { code: pegsOf(rules, left.flat()) }) : say('coach.goOn', { slot: open + 1 });
}
