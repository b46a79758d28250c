import { nameBoard } from '@codebreaker/engine/words/board';
import { habitTrends } from '@codebreaker/engine/results/habit-trends';
import { groupByBoard, lossTrend, statsOf, type PastGame } from '@codebreaker/engine/results/stats';
import { formatNumber, say } from '@codebreaker/messages';
import { describeDailyStreak, type Skill } from '@codebreaker/referee';
import { describeHabits } from '@codebreaker/solver/words';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { DODGE_FLAG, JSON_FLAG, withBoardOptions, type Options } from '../input/options.ts';
import { listCostedGames, listPastGames, noGamesYet, onSameGames } from '../input/past-game.ts';
import { renderBars, renderHistogram } from '../render/bars.ts';
import { printSkill, readSkill } from '../render/skill.ts';
import type { Screen } from '../terminal/screen.ts';
import { item, t } from '../terminal/words.ts';

const TREND_POINTS = 8;

export function define(command: Command, app: App): void {
  withBoardOptions(command, 'all')
    .description('your results, board by board')
    .option(...JSON_FLAG)
    .option(...DODGE_FLAG)
    .action(async (options: Options) => {
      const { screen } = app;
      const history = await listCostedGames(app, options);
      const daily = options.dodge ? undefined : app.referee.games.dailyStreak();
      const boards = [];
      for (const [key, games] of groupByBoard(history))
        boards.push({ key, games, skill: await readSkill(app, games[0]!.game.rules, games) });

      if (options.json) {
        const byKey = boards.map(({ key, games, skill }) => [key, toJson(games, skill)] as const);
        return screen.json({ ...toJson(history), dailyStreak: daily, boards: Object.fromEntries(byKey) });
      }
      const hasDodged = !options.dodge && listPastGames(app, { ...options, dodge: true }).length > 0;
      if (history.length === 0) screen.say(hasDodged ? say('results.onlyDodger') : noGamesYet(options));
      else {
        if (options.dodge) screen.say(say('results.dodger'), '');
        for (const { games, skill } of boards) printBoardStats(screen, games, skill);
        if (daily) screen.say(describeDailyStreak(daily));
        app.suggest(say('results.gameByGame'), onSameGames(options, 'history'));
        if (!options.dodge && history.some(({ habits }) => habits?.length))
          app.suggest(say('results.toPractice'), 'practice');
      }
      if (hasDodged) app.suggest(say('results.dodger'), 'stats --dodge');
    });
}

function toJson(games: readonly PastGame[], skill?: Skill): object {
  const { losses, ...stats } = statsOf(games);
  const level = skill && { guesses: skill.guesses, margin: skill.margin, games: skill.games, trend: skill.trend?.is };
  return { ...stats, lossTrend: lossTrend(losses, TREND_POINTS), habits: habitTrends(games), level };
}

function printBoardStats(screen: Screen, games: readonly PastGame[], skill: Skill | undefined): void {
  const { rules } = games[0]!.game;
  const { played, replays, won, meanGuesses, histogram, winStreak, losses } = statsOf(games);
  screen.say(
    say('results.totals', { board: nameBoard(rules), played, replays, won, mean: meanGuesses ?? 0 }),
    say('results.winStreak', { ...winStreak }),
  );
  if (skill) printSkill(screen, skill);
  if (won > 0) screen.print(t('results.histogram'), ...renderHistogram(screen, histogram));
  if (losses.length > 1) {
    const bars = lossTrend(losses, TREND_POINTS).map(({ from, to, meanLoss }) => ({
      label: from === to ? String(to) : `${from}-${to}`,
      value: meanLoss,
      figure: formatNumber(meanLoss, 2),
    }));
    screen.say(say('results.costs'));
    screen.print(...renderBars(screen, bars, 1));
  }
  const habits = describeHabits(habitTrends(games));
  if (habits.length > 0) {
    screen.say(say('results.habits'), ...habits.map(({ title, text }) => item(say('common.titled', { title, text }))));
  }
  screen.print('');
}
