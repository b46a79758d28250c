// Checks proofs by brute force, from their JSON alone.

import { fits } from '@codebreaker/engine';
import { expect } from 'vitest';

export function isTrueOf(rules, claim, code) {
  if (claim.kind === 'slot') return claim.colors.includes(rules.colors[code[claim.slot - 1]].letter);
  const count = code.filter((peg) => rules.colors[peg].letter === claim.color).length;
  return count >= claim.min && count <= claim.max;
}

export function countSteps(steps) {
  return steps.reduce((count, step) => count + 1 + countSteps(step.steps ?? []), 0);
}

/**
 * Each step's claims must follow from its rows and its givens alone, and each given from the claims before it. Returns
 * the codes that all the claims leave.
 */
export function checkProof(rules, codes, clues, steps, known = []) {
  const meeting = (some, claims) => some.filter((code) => claims.every((claim) => isTrueOf(rules, claim, code)));

  function check(left, steps) {
    for (const step of steps) {
      checkWords(step);
      if (step.steps) {
        const supposed = meeting(left, [step.suppose]);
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
      left = step.impossible ? [] : meeting(left, step.claims);
    }
    return left;
  }
  return check(meeting(codes, known), steps);
}

function checkWords({ text, closing = text, conclusion }) {
  expect(text).not.toMatch(/undefined|NaN|Infinity|-\d| {2}| [,.:;]|^[ a-z]|\. [a-z]/);
  expect(text.match(/\.( |$)/g).length, text).toBeLessThanOrEqual(2);
  expect(closing.endsWith(`${conclusion}.`) && conclusion !== '', closing).toBe(true);
}
