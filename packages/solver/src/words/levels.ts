import { say, type Sentence } from '@codebreaker/messages';
import type { Level } from '../deduction/techniques/table.ts';

/** What a puzzle of each level asks of a player. */
export function listLevels(): { level: Level; title: Sentence }[] {
  return ([1, 2, 3, 4, 5] as const).map((level) => ({
    level,
    title: say('puzzle.levelTitle', { level }),
  }));
}
