import { nameBoard } from '@codebreaker/engine/words/board';
import { list, say, type Sentence } from '@codebreaker/messages';
import type { Path } from '../puzzles/path.ts';
import { isClean, isOver, type PuzzleState } from '../puzzles/puzzle-state.ts';
import type { Progress } from '../train/progress.ts';

export function describePuzzle({ daily, level, rules }: PuzzleState): Sentence {
  return daily ? say('puzzle.daily', { daily, level }) : say('puzzle.name', { level, board: nameBoard(rules) });
}

export function describeAttempt({ status, tries, hints, wasSeen }: PuzzleState): Sentence {
  return say('puzzle.attempt', { status, tries: tries.length, hints, wasSeen });
}

/** Its level, tries and hints, and no peg. `invitation` is the app's link or command. */
export function sharePuzzle(puzzle: PuzzleState, invitation: string): Sentence {
  const outcome = isOver(puzzle) ? describeAttempt(puzzle) : say('puzzle.invitation');
  return list('lines', [say('results.shared', { what: describePuzzle(puzzle), outcome }), invitation]);
}

/** What a solved puzzle did for its player's progress. */
export function describeEarnings(puzzle: PuzzleState, { lessons, levels }: Path): Sentence {
  if (!isClean(puzzle)) return say('puzzle.onlyClean');
  const lesson = lessons.find(({ id }) => id === puzzle.drill);
  if (lesson) return describeProgress(lesson);
  const { clean, level } = levels.find(({ level }) => level === puzzle.level)!;
  return say('puzzle.solvedCount', { clean, level });
}

/** Where a clean drill of either course has brought its player. */
export function describeProgress({ title, reached, drills, isLearned }: Progress): Sentence {
  return isLearned ? say('puzzle.learned', { title }) : say('puzzle.drillsDone', { reached, of: drills.length, title });
}

export const describeTodays = ({ level, status }: Pick<PuzzleState, 'level' | 'status'>): Sentence =>
  say('results.todaysPuzzle', { level, status });
