import { fits, type Code, type Rules } from '@codebreaker/engine';
import { allSlots, at, notAt, type Claim } from '../claim.ts';
import type { Known } from '../knowledge.ts';
import { colorsIn, type Row } from '../row.ts';
import type { Deduction, Rule } from './rule.ts';

/** A step names the swaps that are left, and a reader can compare no more than this. */
const MOST_LEFT = 3;

/** On fewer pegs there are at most three swaps, which the plainer techniques or one supposition sort out. */
const LEAST_PEGS = 4;

/** A row with every peg correct but two, which are misplaced, is one swap from the code. Another row tells which. */
export function oneSwap(rules: Rules, rows: readonly Row[]): Rule[] {
  const isOneAway = ({ correct, misplaced }: Row) => misplaced === 2 && correct === rules.pegs - 2;
  return (rules.pegs < LEAST_PEGS ? [] : rows.filter(isOneAway)).flatMap((row) => {
    const tellers = rows.filter((other) => swapsFitting([row, other]).length < swapsFitting([row]).length);
    return [[row], ...tellers.map((other) => [row, other])].map((read) => checkSwaps(rules, read));
  });
}

/** The codes that are one swap from the first row, and fit them all. */
export function swapsFitting(rows: readonly Row[]): Code[] {
  const { guess } = rows[0]!;
  const swaps = guess.flatMap((color, slot) =>
    guess.slice(0, slot).map((other, before) => guess.with(slot, other).with(before, color)),
  );
  return swaps.filter((code) => rows.every((row) => fits(code, row)));
}

/** Any of these, once known, rules the code out. */
export const objectionsTo = (code: Code): Claim[] => code.map((color, slot) => notAt(color, slot));

function checkSwaps(rules: Rules, rows: readonly Row[]): Rule {
  const swaps = swapsFitting(rows);
  const colors = colorsIn(rows[0]!.guess);

  function deduce(known: Known): Deduction[] {
    const premises: Claim[] = [];
    const left = swaps.filter((code) => {
      const objections = objectionsTo(code).filter((claim) => known.has(claim));
      if (objections.length > 0 && !objections.some((claim) => premises.includes(claim))) premises.push(objections[0]!);
      return objections.length === 0;
    });
    if (left.length === 0) return [{ premises, claims: [] }];
    if (left.length > MOST_LEFT) return [];
    const claims = allSlots(rules).flatMap((slot) => {
      const held = colorsIn(left.map((code) => code[slot]!));
      return held.length === 1
        ? at(held[0]!, slot)
        : colors.flatMap((color) => (held.includes(color) ? [] : notAt(color, slot)));
    });
    return claims.length > 0 ? [{ premises, claims }] : [];
  }
  return { reason: 'swaps-checked', rows, watches: [...new Set(swaps.flatMap(objectionsTo))], deduce };
}
