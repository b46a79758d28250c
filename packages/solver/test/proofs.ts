// Checks proofs by brute force, from their JSON alone.

import { fits, formatCode, score } from '@codebreaker/engine';
import { expect } from 'vitest';
import { everyStep } from './games.ts';

export function isTrueOf(rules, claim, code) {
  if (claim.kind === 'slot') return claim.colors.includes(rules.colors[code[claim.slot - 1]].letter);
  const count = code.filter((peg) => rules.colors[peg].letter === claim.color).length;
  return count >= claim.min && count <= claim.max;
}

export function countSteps(steps) {
  return everyStep(steps).length;
}

/**
 * Each step's claims must follow from its rows and its givens alone, and its givens and marks from the claims so far.
 * Returns the codes that all the claims leave.
 */
export function checkProof(rules, codes, clues, steps, known = []) {
  const meeting = (some, claims) => some.filter((code) => claims.every((claim) => isTrueOf(rules, claim, code)));

  function check(left, steps) {
    for (const step of steps) {
      checkWords(rules, step);
      if (step.steps) {
        const supposed = meeting(left, [step.suppose]);
        checkMarks(clues, step.supposedMarks, supposed, step.text);
        expect(check(supposed, step.steps), step.text).toEqual([]);
        expect(step.steps.at(-1).impossible).toBe(true);
        const isEitherOr = (code) => isTrueOf(rules, step.suppose, code) !== isTrueOf(rules, step.claims[0], code);
        expect(codes.every(isEitherOr), step.text).toBe(true);
      } else {
        expect(meeting(left, step.given).length, step.text).toBe(left.length);
        const rows = step.rows.map((row) => clues[row - 1]);
        const colors = rows.flatMap(({ guess }) => [...new Set(guess)]);
        expect(rows.length <= 2 || new Set(colors).size === colors.length, step.text).toBe(true);
        const allowed = meeting(codes, step.given).filter((code) => rows.every((row) => fits(code, row)));
        expect(step.impossible ? 0 : meeting(allowed, step.claims).length, step.text).toBe(allowed.length);
      }
      // Of no code everything is true, so what an impossible step draws has to hold before it.
      checkMarks(clues, step.marks, meeting(left, step.claims), step.text);
      for (const row of step.rows ?? [])
        expect(
          step.marks.map((mark) => mark.row),
          step.text,
        ).toContain(row);
      left = step.impossible ? [] : meeting(left, step.claims);
    }
    return left;
  }
  return check(meeting(codes, known), steps);
}

const MEANINGS = {
  correct: (code, color, slot) => code[slot - 1] === color,
  'not-here': (code, color, slot) => code[slot - 1] !== color,
  out: (code, color) => !code.includes(color),
  earns: (code, color) => code.includes(color),
  look: () => true,
};

/** Each mark is true of all the codes, and no more pegs wear a key peg than their row would get. */
function checkMarks(clues, marks, codes, text) {
  expect(new Set(marks.map(({ row, slot }) => `${row} ${slot}`)).size, text).toBe(marks.length);
  const isFalse = ({ row, slot, is }) =>
    !codes.every((code) => MEANINGS[is](code, clues[row - 1].guess[slot - 1], slot));
  expect(marks.filter(isFalse), text).toEqual([]);
  const wearing = marks.filter(({ is }) => is === 'correct' || is === 'earns').map(({ row }) => row);
  for (const row of new Set(wearing)) {
    const earned = codes.map((code) => score(code, clues[row - 1].guess)).map((got) => got.correct + got.misplaced);
    expect(
      earned.some((count) => count < wearing.filter((one) => one === row).length),
      text,
    ).toBe(false);
  }
}

function checkWords(rules, { text, closing = text, premises = '', lead, conclusion, given = [], technique }) {
  for (const words of [text, premises]) {
    expect(words).not.toMatch(/undefined|NaN|Infinity|-\d| {2}| [,.:;]|^[ a-z]|\. [a-z]/);
  }
  // A reason, and then one sentence that is its result.
  expect(closing.endsWith(`. So ${conclusion}.`), closing).toBe(true);
  expect(conclusion).not.toBe('');
  for (const part of lead.filter((part) => part.correct === undefined)) {
    const isWholeCode = typeof part !== 'string' && part.length > 1;
    const name = typeof part === 'string' ? part : isWholeCode ? formatCode(rules, part) : rules.colors[part[0]].name;
    expect(closing.toLowerCase()).toContain(name.toLowerCase());
  }
  // A reader who sees no marks is told of every color and slot that the step takes as known.
  const said = `${premises} ${text}`.toLowerCase();
  for (const claim of technique === 'check-a-row' ? [] : given) {
    if (claim.kind === 'slot') expect(said).toMatch(new RegExp(`is only in slot|slots? [\\d, andor]*${claim.slot}`));
    else expect(said).toContain(rules.colors.find(({ letter }) => letter === claim.color).name.toLowerCase());
  }
}
