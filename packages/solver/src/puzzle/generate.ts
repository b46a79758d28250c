import { InputError, parseBoard, seededRandom, type Code, type Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { say } from '@codebreaker/messages';
import { easiestProof, type EasiestProof } from '../deduction/easiest-proof.ts';
import { countSteps, techniquesOf } from '../deduction/proof.ts';
import { Study } from '../deduction/study.ts';
import { TECHNIQUES, type Level, type Technique } from '../deduction/techniques/table.ts';
import { requireCount, SolverError } from '../solver-error.ts';
import { drafts } from './drafts.ts';
import { puzzleOf, type Puzzle } from './grade.ts';
import { isByColorAlone, isExampleCode, parseTechnique, drillsOf, TAUGHT, taughtBy } from './path.ts';
import { lengthsAt, requireRoom } from './room.ts';
import { Workbench } from './workbench.ts';

export interface PuzzleOrder {
  /** The same seed gives the same puzzle on every platform. */
  readonly seed: number;
  /** That of the technique, or else 1, if left out. */
  readonly level?: Level;
  /** The puzzle needs this one, and none that is taught after it. */
  readonly technique?: string;
}

// Work is counted, not timed, so that a slow machine makes the same puzzle. A million is about a sixth of a second.
const WORK_TO_PROVE = { 1: 50_000, 2: 100_000, 3: 200_000, 4: 400_000, 5: 500_000 };
/** After this much, the best puzzle so far will do. */
const PATIENCE = 800_000;
const MOST_WORK = 300_000_000;
/** A technique may have no use on a board that is not one of its own. */
const MOST_WORK_IN_DOUBT = 8_000_000;

/** One search for a puzzle, which may come to nothing. */
export interface Search {
  readonly seed: number;
  readonly level: Level;
  readonly technique?: Technique;
  /** Any code, if left out. */
  readonly answer?: Code;
  /** Whether a row may have a color twice, where the board allows it. */
  readonly rowsRepeat?: boolean;
  /** After this much the search ends, with the best puzzle so far or with none. */
  readonly work: number;
}

export function generatePuzzle(rules: Rules, order: PuzzleOrder): Puzzle {
  const technique = order.technique === undefined ? undefined : parseTechnique(order.technique);
  const level = levelFor(order.level, technique);
  requireRoom(rules, level);
  const boards = technique ? drillsOf(technique).boards : [];
  const work = !technique || boards.includes(rules.key) ? MOST_WORK : MOST_WORK_IN_DOUBT;
  const puzzle = findPuzzle(rules, { seed: order.seed, level, technique, work });
  if (puzzle) return puzzle;
  throw new SolverError(say('puzzle.noneFound', { board: nameBoard(parseBoard(boards.at(-1) ?? 'classic')) }));
}

export function findPuzzle(rules: Rules, search: Search): Puzzle | undefined {
  const { seed, level, technique, answer, rowsRepeat, work } = search;
  const random = seededRandom(requireCount('seed', seed, 0));
  const allowance = { left: work };
  const bench = new Workbench(rules, random, allowance, rules.repeats && rowsRepeat);
  const { shortest, longest } = lengthsAt(rules, level);

  let best: { puzzle: Puzzle; miss: number } | undefined;
  // A proof that is far too long is worth waiting longer to avoid.
  const isContent = () =>
    best && (best.miss === 0 || work - allowance.left > PATIENCE * Math.max(1, best.miss / (2 * rules.pegs)));
  while (allowance.left > 0 && !isContent()) {
    if (answer) bench.answer = answer;
    else bench.drawAnswer(isByColorAlone(technique, rules));
    if (technique && isExampleCode(technique, rules, bench.answer)) continue;
    for (const clues of drafts(bench, level, technique)) {
      allowance.left -= WORK_TO_PROVE[level];
      const proof = easiestProof(new Study(rules, clues));
      const puzzle = puzzleOf(clues, bench.answer, proof);
      if (proof.unproved.length > 0 || puzzle.level !== level) continue;
      if (technique && !teaches(proof, technique, rules)) continue;
      // Judged by its shortest proof, a seed's puzzle does not depend on how gently the proof is told.
      const length = countSteps(proof.shortest);
      const miss = Math.max(0, technique ? 0 : shortest - length, length - longest);
      if (!best || miss < best.miss) best = { puzzle, miss };
      if (isContent()) break;
    }
  }
  return best?.puzzle;
}

/** The shortest proof must need the technique, and no telling of it may bring in what the player has yet to learn. */
function teaches({ shortest, steps }: EasiestProof, technique: Technique, rules: Rules): boolean {
  const needed = techniquesOf(shortest);
  const told = techniquesOf(steps).filter((used) => TAUGHT.includes(used));
  return needed.includes(technique) && [...needed, ...told].every((used) => taughtBy(technique, rules).includes(used));
}

export function levelFor(asked: number | undefined, technique?: Technique): Level {
  const own = technique && TECHNIQUES[technique].level;
  const level = asked ?? own ?? 1;
  if (![1, 2, 3, 4, 5].includes(level))
    throw new InputError(say('input.wholeNumber', { what: '"level"', min: 1, max: 5, text: level }));
  if (own && own !== level) throw new InputError(say('puzzle.wrongLevel', { technique, own, level }));
  return level as Level;
}
