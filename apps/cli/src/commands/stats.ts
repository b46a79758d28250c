import {
  groupByBoard,
  groupDigits,
  habitTrends,
  isOn,
  nameBoard,
  plural,
  lossTrend,
  statsOf,
  type PastGame,
} from '@codebreaker/engine/parts';
import { describeHabits } from '@codebreaker/solver/parts';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { againstDodger, DODGE_FLAG, type DodgeOption } from '../dodger.ts';
import { chosenRules, JSON_FLAG, withBoardOptions, type BoardOptions, type JsonOption } from '../options.ts';
import { noGamesYet } from '../past-game.ts';
import { renderBars, renderHistogram } from '../render/bars.ts';
import { describeDailyStreak } from '../render/record.ts';
import type { Screen } from '../screen.ts';

const TREND_POINTS = 8;

export function addStats(program: Command, plain: App): void {
  withBoardOptions(program.command('stats'), 'all')
    .description('your results, board by board')
    .option(...JSON_FLAG)
    .option(...DODGE_FLAG)
    .action((options: BoardOptions & JsonOption & DodgeOption) => {
      const app = options.dodge ? againstDodger(plain) : plain;
      const { screen } = app;
      const rules = chosenRules(options);
      const history = app.store().games.history().filter(isOn(rules));
      const boards = [...groupByBoard(history)];
      const daily = app.isDodging ? undefined : app.referee().dailyStreak();

      if (options.json) {
        const byKey = Object.fromEntries(boards.map(([key, games]) => [key, toJson(games)]));
        return screen.json({ ...toJson(history), dailyStreak: daily, boards: byKey });
      }
      if (history.length === 0) screen.say(noGamesYet(app, rules));
      else {
        if (app.isDodging) screen.print('Against the dodger', '');
        for (const [, games] of boards) printBoardStats(screen, games);
        if (daily) screen.say(describeDailyStreak(daily));
        screen.suggest('Game by game', app.commandLine('history'));
        if (!app.isDodging && history.some(({ habits }) => habits?.length))
          screen.suggest('Practice the rows that cost you', app.commandLine('practice'));
      }
      const dodger = againstDodger(plain);
      if (!app.isDodging && dodger.store().games.history().some(isOn(rules))) {
        screen.suggest('Against the dodger', dodger.commandLine('stats'));
      }
    });
}

function toJson(games: readonly PastGame[]): object {
  const { losses, ...stats } = statsOf(games);
  return { ...stats, lossTrend: lossTrend(losses, TREND_POINTS), habits: habitTrends(games) };
}

function printBoardStats(screen: Screen, games: readonly PastGame[]): void {
  const { rules } = games[0]!.game;
  const { played, replays, won, meanGuesses, histogram, winStreak, losses } = statsOf(games);
  screen.say(
    `${screen.style.bold(nameBoard(rules))}: ${groupDigits(played)} played${replays > 0 ? ` (${plural(replays, 'replay')})` : ''}, ${groupDigits(won)} won` +
      (meanGuesses === null ? '' : `, ${meanGuesses.toFixed(2)} guesses per win`),
    `Win streak: ${winStreak.current} (best ${winStreak.best})`,
  );
  if (won > 0) screen.print('Wins by guesses taken', ...renderHistogram(screen, histogram));
  if (losses.length > 0) {
    const bars = lossTrend(losses, TREND_POINTS).map(({ from, to, meanLoss }) => ({
      label: from === to ? `game ${to}` : `${from}-${to}`,
      value: meanLoss,
      figure: meanLoss.toFixed(2),
    }));
    screen.say('Cost per game, without hinted or given-up ones (lower is better)');
    screen.print(...renderBars(screen, bars, 1));
  }
  const habits = describeHabits(rules, habitTrends(games));
  if (habits.length > 0) {
    screen.say('Your commonest habits', ...habits.map(({ name, text }) => `- ${screen.style.bold(name)}. ${text}`));
  }
  screen.print('');
}
