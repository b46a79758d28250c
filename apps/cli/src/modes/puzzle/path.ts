import { localDate } from '@codebreaker/engine/calendar';
import { describePuzzle, pathOf } from '@codebreaker/referee';
import type { App } from '../../context.ts';
import type { JsonOption } from '../../input/options.ts';
import { IN_PINS } from '../../words/board.ts';

const MAX_WAITING = 5;

export async function printPath(app: App, { json }: JsonOption): Promise<void> {
  const { screen } = app;
  const { style } = screen;
  const { puzzles, practice } = app.referee();
  const { lessons, levels, next } = pathOf(puzzles.all(), IN_PINS);
  if (json) {
    return screen.json({
      next: next?.id ?? null,
      techniques: lessons.map(({ id, level, title, clean, isLearned }) => ({
        id,
        level,
        title,
        clean,
        learned: isLearned,
      })),
      levels: levels.map(({ level, clean, finished }) => ({ level, clean, finished })),
    });
  }
  screen.say(style.dim('Only a puzzle solved at the first try and without a hint counts.'));
  for (const { level, title, text, clean, finished } of levels) {
    screen.say(
      '',
      style.bold(`Level ${level}: ${title}`) + (finished > 0 ? ` (${clean} of ${finished} counted)` : ''),
      style.dim(text),
    );
    for (const lesson of lessons.filter((one) => one.level === level)) {
      const count = `${lesson.reached}/${lesson.drills.length}`;
      const line = `${count} ${lesson.title} ${style.dim(`(${lesson.id})`)}`;
      screen.say(`- ${line}${lesson === next ? style.accent(' is next') : ''}`);
    }
  }
  screen.print('');
  screen.suggest(
    next ? `Go on with "${next.title}"` : 'You have learned every technique. For a puzzle at your level',
    app.commandLine('puzzle'),
  );
  screen.suggest('Any lesson', app.commandLine(`puzzle --technique ${lessons.at(-1)!.id}`));
  screen.suggest('Any level', app.commandLine('puzzle --level 3'));
  suggestDailyPuzzle(app);
  if (await practice.hasDue()) {
    screen.suggest('Positions from your own games are due', app.commandLine('practice'));
  }
  for (const puzzle of puzzles.waiting().slice(0, MAX_WAITING)) {
    screen.suggest(`Back to your ${describePuzzle(puzzle)}`, app.commandLine(`puzzle ${puzzle.id}`));
  }
}

const DAILY_STATES = { new: '', playing: ', begun', solved: ', solved', 'given-up': ', given up' };

export function suggestDailyPuzzle(app: App): void {
  const { level, status } = app.referee().puzzles.dailyState(localDate(app.platform.now()));
  app.screen.suggest(`Today's puzzle (level ${level}${DAILY_STATES[status]})`, app.commandLine('puzzle --daily'));
}
