import { formatPuzzleId, InputError, parseBoard, seededRandom, type Platform, type Rules } from '@codebreaker/engine';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { preferring } from '@codebreaker/engine/lists';
import { say } from '@codebreaker/messages';
import { SolverError, type Level, type Puzzle, type Step } from '@codebreaker/solver/coach';
import { readingCourse } from '@codebreaker/solver/coach/course/courses';
import type { ReadingLesson } from '@codebreaker/solver/coach/course/lesson';
import { hardestLevel, requireRoom } from '@codebreaker/solver/puzzle/room';
import { rowSetOf } from '@codebreaker/storage';
import type { Coach } from '../services.ts';
import { lessonNamed } from '../train/progress.ts';

type PuzzleOrder = Parameters<Coach['generatePuzzle']>[1];

export const SHEET_COUNT = { usual: 12, max: 200 } as const;
/** The easiest and the hardest, where none are chosen. */
export const SHEET_LEVELS: readonly [Level, Level] = [1, 3];

export interface SheetOrder {
  /** The same seed gives the same sheet, in either app. */
  readonly seed: number;
  readonly count?: number;
  /** `classic`, or the board of a lesson's hardest drill, if left out. */
  readonly rules?: Rules;
  /** The easiest and the hardest. They are `SHEET_LEVELS` if left out, or a lesson's own. */
  readonly levels?: readonly [Level, Level];
  /** The lesson that every puzzle is a drill for. */
  readonly technique?: string;
  readonly hasProofs?: boolean;
}

export interface PrintedPuzzle extends PuzzleRows, Pick<Puzzle, 'answer' | 'level'> {
  readonly id: string;
  readonly proof?: readonly Step[];
}

export interface Sheet {
  readonly seed: number;
  readonly rules: Rules;
  readonly lesson?: Pick<ReadingLesson, 'id' | 'title' | 'rule'>;
  readonly example: PrintedPuzzle;
  /** The easiest first. */
  readonly puzzles: readonly PrintedPuzzle[];
}

/** After this many draws that all repeat a puzzle, the board is taken to have no more. */
const MAX_DRAWS = 30;
/** For this many, a puzzle is also passed over if another has its answer. */
const CHOOSY_DRAWS = 3;
/** The worked example is the best of those drawn, a few at a time, until one has so many steps. */
const EXAMPLE = { pegs: 3, steps: [3, 4], draws: 4, rounds: 4 };

/** One that is short enough to type again. */
export const drawSeed = ({ random }: Platform) => random(1_000_000);

async function drawPuzzle(coach: Coach, rules: Rules, order: PuzzleOrder): Promise<PrintedPuzzle> {
  const { clues, answer, level } = await coach.generatePuzzle(rules, order);
  return { id: formatPuzzleId({ rules, clues }), rules, clues, answer, level };
}

async function withProof(coach: Coach, puzzle: PrintedPuzzle): Promise<PrintedPuzzle> {
  return { ...puzzle, proof: (await coach.explain(puzzle.rules, puzzle.clues)).steps };
}

/** Nothing of it is stored. `onProgress` is told how many puzzles are made, and may throw to stop the work. */
export async function makeSheet(
  coach: Coach,
  order: SheetOrder,
  onProgress?: (made: number, count: number) => void,
): Promise<Sheet> {
  const { rules, lesson, levels } = planOf(order);
  const random = seededRandom(order.seed);
  const nextSeed = () => random(2 ** 31);
  const draw = (level: Level) => drawPuzzle(coach, rules, { seed: nextSeed(), level, technique: lesson?.id });

  onProgress?.(0, levels.length);
  const example = await findExample(coach, rules, Array.from({ length: EXAMPLE.draws }, nextSeed));

  const puzzles: PrintedPuzzle[] = [];
  const rowSets = new Set([rowSetOf(example.id)]);
  const answers = new Set([String(example.answer)]);
  async function drawNew(level: Level): Promise<PrintedPuzzle> {
    for (let draws = 0; draws < MAX_DRAWS; draws++) {
      const puzzle = await draw(level);
      const isKnown = rowSets.has(rowSetOf(puzzle.id)) || (draws < CHOOSY_DRAWS && answers.has(String(puzzle.answer)));
      if (!isKnown) return puzzle;
    }
    const countOf = (some: readonly Level[]) => some.filter((other) => other === level).length;
    const found = countOf(puzzles.map((puzzle) => puzzle.level));
    throw new SolverError(say('print.tooFew', { found, wanted: countOf(levels), level }));
  }
  for (const level of levels) {
    const puzzle = await drawNew(level);
    rowSets.add(rowSetOf(puzzle.id));
    answers.add(String(puzzle.answer));
    puzzles.push(order.hasProofs ? await withProof(coach, puzzle) : puzzle);
    onProgress?.(puzzles.length, levels.length);
  }
  return { seed: order.seed, rules, lesson, example, puzzles };
}

/** The board, and the level of each puzzle. What cannot be done is refused here, before any work. */
function planOf({ count = SHEET_COUNT.usual, technique, ...order }: SheetOrder) {
  if (!Number.isInteger(count) || count < 1 || count > SHEET_COUNT.max) {
    throw new InputError(say('print.sheetSize', { most: SHEET_COUNT.max, count }));
  }
  const lesson = technique === undefined ? undefined : lessonNamed(readingCourse(), technique);
  const rules = order.rules ?? parseBoard(lesson?.drills.at(-1)!.board ?? 'classic');
  const asked =
    order.levels ?? (lesson ? [lesson.level] : SHEET_LEVELS.map((level) => Math.min(level, hardestLevel(rules))));
  const easiest = Math.min(...asked);
  const hardest = Math.max(...asked);
  if (lesson && asked.some((level) => level !== lesson.level)) {
    throw new InputError(say('print.lessonLevel', { title: lesson.title, level: lesson.level }));
  }
  requireRoom(rules, hardest as Level);
  const levelAt = (place: number) => (easiest + Math.floor((place * (hardest - easiest + 1)) / count)) as Level;
  return { rules, lesson, levels: Array.from({ length: count }, (_, place) => levelAt(place)) };
}

/** An easy puzzle of the sheet's own symbols. A proof has about a step for each peg, so it may have fewer pegs. */
async function findExample(coach: Coach, { key, pegs }: Rules, seeds: readonly number[]): Promise<PrintedPuzzle> {
  const rules = parseBoard(key, { pegs: Math.min(pegs, EXAMPLE.pegs) });
  const drawn: PrintedPuzzle[] = [];
  for (let round = 0; round < EXAMPLE.rounds && !drawn.some(hasExampleLength); round++) {
    for (const seed of seeds)
      drawn.push(await withProof(coach, await drawPuzzle(coach, rules, { seed: seed + round, level: 1 })));
  }
  return preferring(drawn, hasExampleLength).toSorted(byFitness)[0]!;
}

const hasExampleLength = ({ proof }: PrintedPuzzle) => EXAMPLE.steps.includes(proof!.length);

/** An example is better if it shows both kinds of key peg, and then if its proof is shorter. */
function byFitness(one: PrintedPuzzle, other: PrintedPuzzle): number {
  const weightOf = ({ proof }: PrintedPuzzle) =>
    proof!.flatMap(({ claims, given = [] }) => [...claims, ...given]).length;
  const kindsIn = ({ clues }: PrintedPuzzle) =>
    Number(clues.some(({ correct }) => correct > 0)) + Number(clues.some(({ misplaced }) => misplaced > 0));
  return kindsIn(other) - kindsIn(one) || weightOf(one) - weightOf(other);
}
