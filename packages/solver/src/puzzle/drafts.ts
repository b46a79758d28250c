import { techniquesUpTo, type Level, type Technique } from '../deduction/techniques/table.ts';
import { taughtBy } from './path.ts';
import type { Clues, Workbench } from './workbench.ts';

/** How many rows are tried for one answer, before another is drawn. */
const MOST_TRIES = 40;
/** How many rows in eight are made easy to use. */
const EASED = { 1: 8, 2: 5, 3: 4, 4: 2, 5: 2 };

/** Rows that can be solved at the level and not below it, or else with the technique and not with those before it. */
export function drafts(bench: Workbench, level: Level, technique?: Technique): Iterable<Clues> {
  return level >= 4 || (level === 3 && !technique) ? easedDown(bench, level) : builtUp(bench, level, technique);
}

function builtUp(bench: Workbench, level: Level, technique?: Technique): Clues[] {
  const tools = technique ? taughtBy(technique, bench.rules) : techniquesUpTo(level);
  const lesser = technique ? tools.filter((other) => other !== technique) : techniquesUpTo(level - 1);
  const yields = (clues: Clues) => bench.reach(tools, clues).isSolved;
  const built = addRows(bench, tools, lesser, EASED[level]);
  if (!built) return [];
  // Fewer rows can only need more, so the lesser techniques still fall short.
  const clues = level < 3 ? bench.prune(built, yields) : bench.complete(built, 0);
  return level < 3 || yields(clues) ? [clues] : [];
}

/** Adds rows until the tools find the answer, always ahead of the lesser ones. */
function addRows(bench: Workbench, tools: Technique[], lesser: Technique[], eased: number): Clues | undefined {
  let clues: Clues = [];
  let reached = 0;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const more = bench.addRow(clues, eased);
    const { size, isSolved } = bench.reach(tools, more);
    if (size === reached) continue;
    const without = bench.reach(lesser, more);
    if (size > without.size && !without.isSolved) {
      if (isSolved) return more;
      [clues, reached] = [more, size];
    } else if (reached === 0) {
      // Until the tools get ahead, rows come and go.
      clues = more.slice(-2);
    }
  }
  return undefined;
}

/**
 * Rows with none to spare are mostly too hard on a large board. So this changes one row at a time, and keeps a change
 * if it lets the plain techniques get further without making the puzzle too easy.
 */
function* easedDown(bench: Workbench, level: Level): Generator<Clues> {
  let kept: Clues = [];
  let reached = 0;
  // On a small board it is quicker to start afresh.
  for (let tries = 0; tries < (bench.answer.length * bench.answer.length) / 2; tries++) {
    const clues = bench.complete(tries === 0 ? [] : bench.dropRow(kept), EASED[level]);
    const { size, isSolved } = bench.reach(techniquesUpTo(3), clues);
    if (size < reached) continue;
    const found = isSolved ? levelIfPlain(bench, clues) : level > 3 && bench.yieldsToOneShortSupposition(clues) ? 4 : 5;
    if (found === level) yield clues;
    if (found >= level && !isSolved) [kept, reached] = [clues, size];
    else if (tries === 0 || found === level) return;
  }
}

function levelIfPlain(bench: Workbench, clues: Clues): Level {
  return bench.reach(techniquesUpTo(2), clues).isSolved ? 2 : 3;
}
