import { localDate } from '@codebreaker/engine';
import type { Puzzles } from '@codebreaker/referee';
import type { App } from '../context.ts';

const STATES = { new: '', playing: ', begun', solved: ', solved', 'given-up': ', given up' };

export function suggestDailyPuzzle(app: App, puzzles: Puzzles): void {
  const { level, status } = puzzles.dailyState(localDate(app.platform.now()));
  app.screen.suggest(`Today's puzzle (level ${level}${STATES[status]})`, app.commandLine('puzzle --daily'));
}
