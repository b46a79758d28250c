import type { Level } from '@codebreaker/solver/coach';
import { isClean, type PuzzleState } from './puzzle-state.ts';

/** The level of puzzle that suits a player. */
export interface OwnLevel {
  readonly level: Level;
  /** Set if the latest puzzle changed it. */
  readonly moved?: 'up' | 'down';
}

/**
 * Takes the finished puzzles, oldest first. A clean solution leads up and a miss down. After the first miss it takes two
 * clean ones in a row, so that the level settles where most puzzles are solved. A miss at a harder level, or a solution at an
 * easier one, says nothing new, and nor does a drill, which names its technique.
 */
export function ownLevelOf(finished: readonly PuzzleState[]): OwnLevel {
  let own: OwnLevel = { level: 1 };
  let run = 0;
  let needed = 1;
  for (const puzzle of finished.filter(({ drill, wasSeen }) => !drill && !wasSeen)) {
    let level: number = own.level;
    if (isClean(puzzle) && puzzle.level >= level) level = Math.min(5, puzzle.level + Number(++run >= needed));
    else if (!isClean(puzzle) && puzzle.level <= level) {
      level = Math.max(1, level - 1);
      run = 0;
      needed = 2;
    }
    if (level !== own.level) run = 0;
    own = { level: level as Level, moved: level > own.level ? 'up' : level < own.level ? 'down' : undefined };
  }
  return own;
}
