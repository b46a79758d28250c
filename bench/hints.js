import { parseBoard } from '../packages/engine/src/index.ts';
import { seededRandom } from '../packages/engine/src/seeded-random.ts';
import { expectedGuesses } from '../packages/solver/src/index.ts';
import {
  answerUntilGuess,
  casualPositions,
  countWords,
  pressUntilGuess,
  within,
} from '../packages/solver/test/hints.ts';
import { median } from './measure.js';

/** How many games each kind of casual player plays. Costs are proved, which only the small boards allow. */
const BOARDS = [
  { board: 'classic', games: 12, hasCost: true },
  { board: 'mini', games: 12, hasCost: true },
  { board: 'bulls', games: 3 },
  { board: 'super', games: 3 },
  { board: '7x10', games: 1, players: ['careful', 'counter'] },
];

/** From every position of seeded casual games: the presses of Hint to a guess, its cost, the CPU time of a press,
 * and the words of each hint, both when it is only pressed and when its questions are answered at random. */
export function* hintFigures() {
  for (const { board, games, hasCost, players } of BOARDS) {
    const rules = parseBoard(board);
    const [presses, costs, times, words] = [[], [], [], []];
    const random = seededRandom(1);
    for (const clues of casualPositions(rules, games, players)) {
      let since = process.cpuUsage();
      const hints = pressUntilGuess(rules, clues, () => {
        const { user, system } = process.cpuUsage(since);
        times.push((user + system) / 1000);
        since = process.cpuUsage();
      });
      words.push(...[...hints, ...answerUntilGuess(rules, clues, random)].map(countWords));
      presses.push(hints.length);
      if (hasCost) costs.push(costOf(rules, clues, hints.at(-1).guess));
    }
    const name = (figure) => `hints on ${board}, ${presses.length} positions: ${figure}`;
    yield {
      name: name('presses'),
      result: `median ${median(presses)}, 90% within ${within(0.9, presses)}, most ${Math.max(...presses)}`,
    };
    yield { name: name('words'), result: `median ${median(words)}, 90% within ${within(0.9, words)}` };
    if (hasCost)
      yield { name: name('cost'), result: `mean ${(costs.reduce((a, b) => a + b) / costs.length).toFixed(3)}` };
    yield {
      name: name('a press'),
      result: `median ${median(times).toFixed(1)} ms, most ${Math.max(...times).toFixed(0)} ms`,
    };
  }
}

function costOf(rules, clues, guess) {
  return expectedGuesses(rules, clues, { guess }).expectedGuesses - expectedGuesses(rules, clues).expectedGuesses;
}
