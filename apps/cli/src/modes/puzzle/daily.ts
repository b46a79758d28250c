import { localDate } from '@codebreaker/engine/calendar';
import type { App } from '../../context.ts';

const STATES = { new: '', playing: ', begun', solved: ', solved', 'given-up': ', given up' };

export function suggestDailyPuzzle(app: App): void {
  const { level, status } = app.referee().puzzles.dailyState(localDate(app.platform.now()));
  app.screen.suggest(`Today's puzzle (level ${level}${STATES[status]})`, app.commandLine('puzzle --daily'));
}
