import type { Code } from '@codebreaker/engine';
import { listCodes, listSlots } from '@codebreaker/engine/code';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import { allColors, allSlots, countRange, isOfCount, isOfSlot } from '../../deduction/claim.ts';
import { colorsIn, pegsBeyond, totalKeyPegs } from '../../deduction/row.ts';
import { listRows } from '../lists.ts';
import { stateClaims } from './claims.ts';
import { hasCorrect } from './one-row.ts';
import { pegsAllowed, pegsFound, type Reasons, type StepToWord } from './reason.ts';

// Reasons that count the pegs of the whole code. Rows that have no color in common find different ones.

const has = ({ name }: StepToWord, pegs: Code) => pegs.length > 0 && say('proof.has', { pegs: name(pegs) });

/** The pegs are drawn, since what follows turns on which of them the rows have. */
const finds = (step: StepToWord) =>
  say('proof.finds', {
    rows: listRows(step.rows),
    count: totalKeyPegs(step.rows),
    pegs: listCodes(
      step.rules,
      step.rows.map(({ guess }) => guess),
    ),
  });

function roomAfter({ rules: { pegs } }: StepToWord, count: number): Sentence {
  return count > pegs ? say('proof.overfull', { count, pegs }) : say('proof.room', { count: pegs - count });
}

/** Every peg that the code could have, as far as the premises and the rules tell. */
function pegsPossible({ rules, premises }: StepToWord): number[] {
  return pegsAllowed(
    allColors(rules).flatMap((color) => Array<number>(countRange(rules).max).fill(color)),
    premises,
  );
}

const pegsPlayed = ({ rows }: StepToWord) => rows.flatMap(({ guess }) => guess);

const colorOfStep = ({ premises, claims }: StepToWord) => (premises[0] ?? claims[0]!).color;

const slotsLeft = ({ premises }: StepToWord, slots: readonly number[]) =>
  listSlots(slots.filter((slot) => !premises.some((claim) => isOfSlot(claim) && claim.slot === slot)));

const onlyLeft = ({ name }: StepToWord, pegs: Code, slots: number) =>
  say('proof.onlyLeft', { pegs: name(pegs), slots });

/** Where the pegs that are `possible` barely fill so many slots. */
function fills(step: StepToWord, possible: Code, slots: number): Sentence {
  const { claims, name } = step;
  if (colorsIn(possible).length === 1 && !step.fails) return onlyLeft(step, colorsIn(possible), slots);
  if (possible.length <= slots || claims.length > 1) return onlyLeft(step, possible, slots);
  const { color } = claims[0]!;
  return say('proof.othersFill', { peg: name([color]), others: name(possible.filter((other) => other !== color)) });
}

export const WHOLE_CODE = {
  'misses-explained'(step) {
    const extras = pegsBeyond(pegsFound(step.premises), pegsPlayed(step));
    const besides = extras.length > 0 && say('proof.besides', { pegs: step.name(extras) });
    return sentences(finds(step), besides, roomAfter(step, totalKeyPegs(step.rows) + extras.length));
  },

  'misses-needed'(step) {
    const missed = step.rules.pegs - totalKeyPegs(step.rows);
    const rest = say('proof.missed', { count: missed });
    return sentences(finds(step), rest, fills(step, pegsBeyond(pegsPossible(step), pegsPlayed(step)), missed));
  },

  'slot-needs-color'({ premises, fails }) {
    const slots = listSlots([...new Set(premises.filter(isOfSlot).map(({ slot }) => slot))].sort());
    return say('proof.lastChoice', { slots, fails });
  },

  'color-needs-slots'(step) {
    const slots = slotsLeft(step, allSlots(step.rules));
    const left = say('proof.slotsLeft', { slots, peg: step.name([colorOfStep(step)]) });
    return slots.items.length < step.rules.pegs ? left : sentences(has(step, pegsFound(step.premises)));
  },

  'color-crowded-out'(step) {
    const { rules, row, premises, name } = step;
    const color = colorOfStep(step);
    const slots = slotsLeft(
      step,
      allSlots(rules).filter((slot) => row.guess[slot] !== color),
    );
    const crowded = say('proof.crowded', { peg: name([color]), count: row.correct, slots });
    return sentences(has(step, pegsFound(premises)), hasCorrect(row), crowded);
  },

  'color-placed-too-often': ({ rules, premises }) =>
    say('proof.but', {
      placed: stateClaims(rules, premises.filter(isOfSlot)),
      known: stateClaims(rules, premises.filter(isOfCount)),
    }),

  'slots-filled': (step) =>
    sentences(has(step, pegsFound(step.premises)), roomAfter(step, pegsFound(step.premises).length)),

  'slots-to-fill'(step) {
    const { pegs } = step.rules;
    return sentences(say('proof.toFill', { pegs }), fills(step, pegsPossible(step), pegs));
  },
} satisfies Reasons;
