import {
  fits,
  InputError,
  listOf,
  parseBoard,
  parseClue,
  quote,
  type Clue,
  type Code,
  type Rules,
} from '@codebreaker/engine';
import type { Technique } from '../deduction/techniques/table.ts';

interface Stop {
  readonly id: Technique;
  /** One for each drill. */
  readonly boards: readonly string[];
  /** The rows of a puzzle on the first board that needs the technique, and shows it plainly. */
  readonly example: string;
}

/**
 * The techniques in the order in which they are taught. No puzzle needs the other two:
 * `check-a-row` only tests an answer, and where one code is left `full-code` adds nothing to the rest.
 */
export const PATH: readonly Stop[] = [
  { id: 'nothing-there', boards: ['2x4', '3x4', '3x5'], example: 'RB=0,0 BG=0,0' },
  { id: 'none-in-place', boards: ['2x3', '3x3', '3x4'], example: 'GG=0,0 BR=0,2' },
  { id: 'last-choice', boards: ['2x3', '3x4', '3x5'], example: 'BR=0,1 GB=0,1' },
  { id: 'all-there', boards: ['2x4', '3x5', 'classic'], example: 'BR=0,2' },
  { id: 'count-one-row', boards: ['3x3', '3x4', 'classic'], example: 'BBB=0,0 RRB=1,0 RGB=0,2' },
  { id: 'slots-left', boards: ['3x4', '3x5', '4x4'], example: 'GGG=2,0 YYG=0,1 RRB=0,1 YYY=0,0' },
  { id: 'only-peg-left', boards: ['2x4', '3x5', 'classic'], example: 'GR=0,0 BR=1,0 RB=1,0' },
  { id: 'already-placed', boards: ['3x4', '3x5', 'classic'], example: 'RYB=0,1 GBB=0,1 GGG=2,0 BRG=1,0' },
  { id: 'rest-are-in', boards: ['3x4', '3x5', 'classic'], example: 'RRY=1,1 YYY=0,0 YGY=1,0' },
  { id: 'rest-are-out', boards: ['3x4', '3x5', 'classic'], example: 'RYG=1,0 BYB=1,0 GBB=0,0' },
  { id: 'in-place-or-out', boards: ['3x4', '3x5', 'classic'], example: 'BBR=1,0 RGY=2,0 RYG=1,1 GGG=1,0' },
  { id: 'missing-pegs', boards: ['3x4', '3x5', 'classic'], example: 'BRR=2,0 YYY=1,0 BGR=2,0' },
  { id: 'compare-slots', boards: ['3x4', '3x5', 'classic'], example: 'YGR=2,0 BGY=2,0 BGB=1,0' },
  { id: 'compare-pegs', boards: ['3x4', '3x5', 'classic'], example: 'BRG=1,0 YGR=1,1 RRB=1,0' },
  { id: 'add-rows', boards: ['3x6', 'lock', 'classic'], example: 'GGR=0,1 BNB=2,0 ORO=0,1' },
  { id: 'suppose', boards: ['3x4', '3x5', 'classic'], example: 'RYB=1,2 GRY=1,1 BGB=1,0' },
];

export const TAUGHT: readonly Technique[] = PATH.map(({ id }) => id);

/** No code can be found with fewer of the first techniques than this. */
const BASICS = 3;

/** The technique, and those that a player has met before it. */
export function taughtBy(technique: Technique): Technique[] {
  return TAUGHT.slice(0, Math.max(BASICS, TAUGHT.indexOf(technique) + 1));
}

export function stopAt(technique: Technique): Stop {
  return PATH.find(({ id }) => id === technique)!;
}

export function exampleOf(technique: Technique): { rules: Rules; clues: Clue[] } {
  const { boards, example } = stopAt(technique);
  const rules = parseBoard(boards[0]!);
  return { rules, clues: example.split(' ').map((clue) => parseClue(rules, clue)) };
}

/** Whether this is the code that the lesson's example has just given away. */
export function isExampleCode(technique: Technique, rules: Rules, code: Code): boolean {
  const example = exampleOf(technique);
  return example.rules.key === rules.key && example.clues.every((clue) => fits(code, clue));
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
