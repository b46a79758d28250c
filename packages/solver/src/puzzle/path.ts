import { fits, InputError, parseBoard, parseClue, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { quote } from '@codebreaker/engine/input-error';
import { list, say } from '@codebreaker/messages';
import type { Technique } from '../deduction/techniques/table.ts';

interface TechniqueDrills {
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
export const PATH: readonly TechniqueDrills[] = [
  { id: 'nothing-there', boards: ['3x4', '3x5', 'classic'], example: 'RBB=0,0 GBG=0,0' },
  { id: 'none-in-place', boards: ['3x3', '3x4', 'classic'], example: 'GGG=0,0 BRB=0,2' },
  { id: 'last-choice', boards: ['3x4', '3x5', 'classic'], example: 'BGG=0,0 YBR=0,2 YRB=0,2' },
  { id: 'all-there', boards: ['3x4', '3x5', 'classic'], example: 'YRY=1,2 RRY=0,2' },
  { id: 'count-one-row', boards: ['3x3', '3x4', 'classic'], example: 'BBB=0,0 RRB=1,0 RGB=0,2' },
  { id: 'slots-left', boards: ['3x4', '3x5', '4x4'], example: 'GGG=2,0 YYG=0,1 RRB=0,1 YYY=0,0' },
  { id: 'only-peg-left', boards: ['3x4', '3x5', 'classic'], example: 'GRR=0,0 BRG=1,0 RYY=2,0' },
  { id: 'already-placed', boards: ['3x4', '3x5', 'classic'], example: 'RYB=0,1 GBB=0,1 GGG=2,0 BRG=1,0' },
  { id: 'rest-are-in', boards: ['3x4', '3x5', 'classic'], example: 'RRY=1,1 YYY=0,0 YGY=1,0' },
  { id: 'rest-are-out', boards: ['3x4', '3x5', 'classic'], example: 'RYG=1,0 BYB=1,0 GBB=0,0' },
  { id: 'in-place-or-out', boards: ['3x4', '3x5', 'classic'], example: 'BBR=1,0 RGY=2,0 RYG=1,1 GGG=1,0' },
  { id: 'missing-pegs', boards: ['3x4', '3x5', 'classic'], example: 'BRR=2,0 YYY=1,0 BGR=2,0' },
  { id: 'compare-slots', boards: ['3x4', '3x5', 'classic'], example: 'YGR=2,0 BGY=2,0 BGB=1,0' },
  { id: 'compare-pegs', boards: ['3x4', '3x5', 'classic'], example: 'BRG=1,0 YGR=1,1 RRB=1,0' },
  { id: 'add-rows', boards: ['3x6', 'lock', 'classic'], example: 'GGR=0,1 BNB=2,0 ORO=0,1' },
  { id: 'one-swap', boards: ['4x4', '4x5', 'classic'], example: 'YBYR=1,3 YRBY=2,2' },
  { id: 'suppose', boards: ['3x4', '3x5', 'classic'], example: 'RYB=1,2 GRY=1,1 BGB=1,0' },
];

export const TAUGHT: readonly Technique[] = PATH.map(({ id }) => id);

/** No code can be found without filling a slot, so the first lesson teaches this along with its own technique. */
export const FINISHER: Technique = 'last-choice';

/** Whether its drills only rule out whole colors, which leaves a code of one color. A board without repeats has none. */
export function isByColorAlone(technique: Technique | undefined, { repeats }: Rules): boolean {
  return technique === TAUGHT[0] && repeats;
}

/** The technique, and those that a player has met before it. */
export function taughtBy(technique: Technique, rules: Rules): Technique[] {
  if (isByColorAlone(technique, rules)) return [technique, FINISHER];
  return TAUGHT.slice(0, Math.max(TAUGHT.indexOf(FINISHER), TAUGHT.indexOf(technique)) + 1);
}

export function drillsOf(technique: Technique): TechniqueDrills {
  return PATH.find(({ id }) => id === technique)!;
}

export function exampleOf(technique: Technique): { rules: Rules; clues: Clue[] } {
  const { boards, example } = drillsOf(technique);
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
  throw new InputError(say('puzzle.noLesson', { name: quote(name), lessons: list('or', TAUGHT) }));
}
