import { InputError, listOf, quote } from '@codebreaker/engine';
import type { Technique } from '../deduction/techniques/table.ts';

/**
 * The techniques in the order in which they are taught, each with the boards of its drills. No puzzle needs the other
 * two: `check-a-row` only tests an answer, and where one code is left `full-code` adds nothing to the rest.
 */
export const PATH: readonly { readonly id: Technique; readonly boards: readonly string[] }[] = [
  { id: 'nothing-there', boards: ['2x4', '3x4', '3x5'] },
  { id: 'none-in-place', boards: ['2x3', '3x3', '3x4'] },
  { id: 'last-choice', boards: ['2x4', '3x4', '3x5'] },
  { id: 'all-there', boards: ['2x4', '3x5', 'classic'] },
  { id: 'count-one-row', boards: ['3x3', '3x4', 'classic'] },
  { id: 'slots-left', boards: ['3x4', '3x5', '4x4'] },
  { id: 'only-peg-left', boards: ['2x4', '3x5', 'classic'] },
  { id: 'already-placed', boards: ['3x4', '3x5', 'classic'] },
  { id: 'rest-are-in', boards: ['3x4', '3x5', 'classic'] },
  { id: 'rest-are-out', boards: ['3x4', '3x5', 'classic'] },
  { id: 'in-place-or-out', boards: ['3x4', '3x5', 'classic'] },
  { id: 'missing-pegs', boards: ['3x4', '3x5', 'classic'] },
  { id: 'compare-slots', boards: ['3x4', '3x5', 'classic'] },
  { id: 'compare-pegs', boards: ['3x4', '3x5', 'classic'] },
  { id: 'add-rows', boards: ['3x6', 'lock', 'classic'] },
  { id: 'suppose', boards: ['3x4', '3x5', 'classic'] },
];

export const TAUGHT: readonly Technique[] = PATH.map(({ id }) => id);

/** No code can be found with fewer of the first techniques than this. */
const BASICS = 3;

/** The technique, and those that a player has met before it. */
export function taughtBy(technique: Technique): Technique[] {
  return TAUGHT.slice(0, Math.max(BASICS, TAUGHT.indexOf(technique) + 1));
}

export function drillBoardsOf(technique: Technique): readonly string[] {
  return PATH.find(({ id }) => id === technique)!.boards;
}

/** Takes "Compare slots" and "compare_slots" too. */
export function parseTechnique(name: string): Technique {
  const id = name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  const technique = TAUGHT.find((taught) => taught === id);
  if (technique) return technique;
  throw new InputError(`No puzzle teaches ${quote(name)}. Choose ${listOf(TAUGHT, 'or')}.`);
}
