import type { Rules } from '@codebreaker/engine';
import { allSlots, at, atLeast, notAt, out } from '../claim.ts';
import { colorsIn, type Row } from '../row.ts';
import { implication, only, sumAtMost, type Rule } from './rule.ts';

/** In a row with no misplaced peg, a peg that is not in place earns nothing, and one that earns anything is in place. */
export function inPlaceOrOut(rules: Rules, row: Row): Rule[] {
  if (row.misplaced > 0 || row.correct === 0) return [];
  const byColor = colorsIn(row.guess).flatMap((color) => {
    const slots = allSlots(rules).filter((slot) => row.guess[slot] === color);
    return [...wouldBeMisplaced(rules, row, color, slots), ...mustBeCorrect(row, color, slots)];
  });
  if (rules.repeats) return byColor;
  const moves = row.guess.flatMap((color, own) =>
    allSlots(rules).flatMap((to) => (to === own ? [] : notAt(color, to))),
  );
  return [implication('none-moves', [row], [], moves), ...byColor];
}

function wouldBeMisplaced(rules: Rules, row: Row, color: number, slots: readonly number[]): Rule[] {
  const absences = slots.map((slot) => notAt(color, slot));
  const nowhere = implication('would-be-misplaced', [row], absences, [out(color)]);
  const elsewhere = allSlots(rules).flatMap((slot) => (slots.includes(slot) ? [] : notAt(color, slot)));
  if (slots.length === 1 || elsewhere.length === 0) return [nowhere];
  // One peg of the color that is not in place is enough to be misplaced.
  const spares = slots.length > row.correct ? [[]] : absences.map((absence) => [absence]);
  return [nowhere, ...spares.map((premises) => implication('would-be-misplaced', [row], premises, elsewhere))];
}

function mustBeCorrect(row: Row, color: number, slots: readonly number[]): Rule[] {
  const found = slots.map((_, before) => atLeast(color, before + 1));
  const amounts = [found, ...slots.map((slot) => [notAt(color, slot)])];
  const rule = sumAtMost('must-be-correct', [row], amounts, slots.length);
  return [only(rule, ({ claims }) => slots.some((slot) => claims.includes(at(color, slot))))];
}
