// What each lesson on choosing is worth, and how well the one number follows simulated players.
import { parseBoard } from '../packages/engine/src/index.ts';
import { ownCosts } from '../packages/referee/src/train/costs.ts';
import { skillOf } from '../packages/referee/src/train/skill.ts';
import { simulateCourse } from '../packages/solver/test/course-players.ts';

const ROUNDS = 1000;
const GAMES = 1000;

export const courseFigures = () =>
  simulateCourse(ROUNDS).map(({ id, average }) => [`learned up to ${id}`, average.toFixed(3)]);

export async function* skillFigures() {
  const { PAR, shareOfPlayers, simulateGames } = await import('../packages/referee/test/simulated-games.ts');
  const skillAfter = (games) => skillOf(parseBoard('classic'), PAR, ownCosts(games));
  const percent = (holds, ...stretches) =>
    `${Math.round(100 * shareOfPlayers((games) => holds(skillAfter(games)), ...stretches))}%`;
  const figureOf = (costs) => (PAR + costs.reduce((a, b) => a + b) / costs.length).toFixed(2);
  const [careful, three, two] = [Infinity, 3, 2].map((memory) => simulateGames(GAMES, { memory }));

  yield [
    'fits every row: within 0.1 after 20 games',
    percent(({ guesses }) => Math.abs(guesses - 4.64) <= 0.1, [careful, 20]),
  ];
  const players = { 'every row': [Infinity, careful], 'the last three': [3, three], 'the last two': [2, two] };
  for (const [name, [memory, pool]] of Object.entries(players)) {
    yield [`fits ${name}: without hints`, figureOf(ownCosts(pool))];
    yield ['  told of a change that is not there', percent(({ trend }) => trend.is !== 'steady', [pool, 40])];
    if (pool !== careful)
      yield [
        '  seen to improve after ten careful games',
        percent(({ trend }) => trend.is === 'better', [pool, 30], [careful, 10]),
      ];
    const habits = {
      'a row in three': (_, random) => random(3) === 0,
      'half of their blunders': (loss, random) => loss >= 0.5 && random(2) === 0,
    };
    for (const [when, asks] of Object.entries(habits)) {
      const games = simulateGames(GAMES, { memory, asks });
      const unhinted = games.filter(({ game }) => !game.hinted);
      yield [
        `  with a hint before ${when}`,
        `${figureOf(ownCosts(games))} (${figureOf(ownCosts(unhinted))} from unhinted games alone)`,
      ];
    }
  }
}
