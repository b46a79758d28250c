import { InputError } from '@codebreaker/engine';
import { isDate } from '@codebreaker/engine/calendar';
import { quote } from '@codebreaker/engine/input-error';
import { say, sentences } from '@codebreaker/messages';
import { describeCodeState, describeDailyStreak, describeNextDay } from '@codebreaker/referee';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { JSON_FLAG, type Options } from '../input/options.ts';
import { suggestDailyPuzzle } from '../modes/puzzle/path.ts';
import { renderCalendar } from '../render/calendar.ts';

export function define(command: Command, app: App): void {
  command
    .description("your streak and calendar, and today's code and puzzle")
    .argument('[month]', 'another month, as YYYY-MM', parseMonth)
    .option(...JSON_FLAG)
    .action((month: string | undefined, options: Options) => {
      const { screen } = app;
      const calendar = app.referee.calendar(month);
      const days = calendar.weeks.flat().filter(({ date }) => date.startsWith(calendar.month));
      if (options.json) return screen.json({ today: calendar.today, streak: calendar.streak, days });

      screen.say(sentences(describeDailyStreak(calendar.streak), describeNextDay(app.platform.now())), '');
      screen.print(...renderCalendar(screen.style, calendar), '');
      const today = month === undefined ? days : app.referee.calendar().weeks.flat();
      const { code } = today.find(({ date }) => date === calendar.today)!;
      app.suggest(say('terminal.todaysCode', { code, state: describeCodeState(code) }), 'play --daily');
      suggestDailyPuzzle(app);
      const missed = days.findLast(({ date, code }) => date < calendar.today && ['open', 'begun'].includes(code));
      if (missed) app.suggest(say('terminal.pastDay'), `play --daily ${missed.date}`);
    });
}

function parseMonth(text: string): string {
  if (isDate(`${text.trim()}-01`)) return text.trim();
  const date = text.trim();
  throw new InputError(say('flags.notMonth', { text: quote(text), isDay: isDate(date), date }));
}
