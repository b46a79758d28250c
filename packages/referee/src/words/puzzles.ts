import { score, type Clue, type Code } from '@codebreaker/engine';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { nameBoard } from '@codebreaker/engine/words/board';
import { plural } from '@codebreaker/engine/words';
import type { Path } from '../puzzles/path.ts';
import { isClean, isOver, type PuzzleState } from '../puzzles/puzzle-state.ts';
import type { Progress } from '../train/progress.ts';

/** "daily puzzle 2026-12-25, level 4" or "level 3 puzzle on classic". */
export function describePuzzle({ daily, level, rules }: PuzzleState): string {
  return daily ? `daily puzzle ${daily}, level ${level}` : `level ${level} puzzle on ${nameBoard(rules)}`;
}

/** "solved it in 2 tries, with 1 hint". */
export function describeAttempt({ status, tries, hints, wasSeen }: PuzzleState): string {
  const count = `${tries.length} ${tries.length === 1 ? 'try' : 'tries'}`;
  if (status === 'given-up' && tries.length === 0)
    return `gave up without a try${hints > 0 ? `, after ${plural(hints, 'hint')}` : ''}`;
  const outcome =
    status === 'solved' ? `solved it in ${count}` : `${status === 'given-up' ? 'gave up' : 'open'} after ${count}`;
  return `${outcome}, with ${wasSeen ? 'the answer seen and ' : ''}${hints > 0 ? plural(hints, 'hint') : 'no hints'}`;
}

export function describeMisfit(code: Code, clue: Clue, row: number): string {
  const [would, has] = [score(code, clue.guess), clue].map(describeFeedback);
  return `If this were the code, row ${row} would have ${would}. It has ${has}.`;
}

/** Its level, tries and hints, and no peg. `invitation` is the app's link or command. */
export function sharePuzzle(puzzle: PuzzleState, invitation: string): string {
  const result = isOver(puzzle) ? describeAttempt(puzzle) : 'one code fits. Can you find it?';
  return `Codebreaker ${describePuzzle(puzzle)}: ${result}\n${invitation}`;
}

/** What a solved puzzle did for its player's progress. */
export function describeEarnings(puzzle: PuzzleState, { lessons, levels }: Path): string {
  if (!isClean(puzzle)) return 'Only a puzzle solved at the first try and without help counts as progress.';
  const lesson = lessons.find(({ id }) => id === puzzle.drill);
  if (lesson) return describeProgress(lesson);
  const { clean } = levels.find(({ level }) => level === puzzle.level)!;
  return `You have now solved ${plural(clean, 'puzzle')} of level ${puzzle.level} this way.`;
}

/** Where a clean drill of either course has brought its player. */
export function describeProgress({ title, reached, drills, isLearned }: Progress): string {
  return isLearned ? `You have learned "${title}".` : `That is ${reached} of ${drills.length} drills for "${title}".`;
}
