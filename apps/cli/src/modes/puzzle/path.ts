import { localDate } from '@codebreaker/engine/calendar';
import { say, sentences } from '@codebreaker/messages';
import { describePuzzle, describeTodays, pathOf } from '@codebreaker/referee';
import type { App } from '../../context.ts';
import type { Options } from '../../input/options.ts';
import { item } from '../../terminal/words.ts';

const MAX_WAITING = 5;

export async function printPath(app: App, { json }: Options): Promise<void> {
  const { screen } = app;
  const { style } = screen;
  const { puzzles, practice } = app.referee;
  const { lessons, levels, next } = pathOf(puzzles.all());
  if (json) {
    const techniques = lessons.map(({ id, level, title, clean, isLearned: learned }) => ({
      id,
      level,
      title,
      clean,
      learned,
    }));
    const counts = levels.map(({ level, clean, finished }) => ({ level, clean, finished }));
    return screen.json({ next: next?.id ?? null, techniques, levels: counts });
  }
  screen.say(style.dim(say('puzzle.onlyClean')));
  for (const { level, title, clean, finished } of levels) {
    screen.say('', sentences(style.bold(title), finished > 0 && say('puzzle.counted', { clean, finished })));
    for (const lesson of lessons.filter((one) => one.level === level)) {
      const count = `${lesson.reached}/${lesson.drills.length}`;
      screen.say(
        item(count, lesson.title, style.dim(`(${lesson.id})`), lesson === next && style.accent(say('puzzle.isNext'))),
      );
    }
  }
  screen.print('');
  app.suggest(next ? say('puzzle.goOn', { title: next.title }) : say('puzzle.allLearned'), 'puzzle');
  app.suggest(say('train.anyLesson'), `puzzle --technique ${lessons.at(-1)!.id}`);
  app.suggest(say('puzzle.anyLevel'), 'puzzle --level 3');
  suggestDailyPuzzle(app);
  if (await practice.hasDue()) app.suggest(say('puzzle.practiceDue'), 'practice');
  for (const puzzle of puzzles.waiting().slice(0, MAX_WAITING)) {
    app.suggest(say('puzzle.backTo', { puzzle: describePuzzle(puzzle) }), `puzzle ${puzzle.id}`);
  }
}

export function suggestDailyPuzzle(app: App): void {
  const daily = app.referee.puzzles.dailyState(localDate(app.platform.now()));
  app.suggest(describeTodays(daily), 'puzzle --daily');
}
