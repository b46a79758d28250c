// Finished games of classic by simulated players, with each row's cost as a review would store it.

import { parseBoard, randomCode, score, seededRandom } from '@codebreaker/engine';
import { listCandidates } from '@codebreaker/solver';
import { positionAfter } from '@codebreaker/solver/codes/position';
import { pack } from '@codebreaker/solver/kernel/packed';
import { Appraiser } from '@codebreaker/solver/search/appraiser';

const classic = parseBoard('classic');

/** One for all games, so that no position is proved twice. */
const appraiser = new Appraiser(Infinity);

export const PAR = appraiser.best(positionAfter(classic, [])).total / 1296;

function lossOf(clues, guess) {
  const position = positionAfter(classic, clues);
  const best = appraiser.best(position);
  return (appraiser.beside(position, pack(classic, guess), best).total - best.total) / position.codes.length;
}

/**
 * The player plays any new code that fits their last `memory` rows. Where `asks(loss, random)` says so of the guess that they
 * had in mind, they take a hint, and play a code that fits every row.
 */
export function simulateGames(count, { memory = Infinity, asks = () => false, seed = 1 } = {}) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const [secret, clues, rowLosses, hintedRows] = [randomCode(classic, random), [], [], []];
    const fitting = (rows) => {
      const codes = listCandidates(classic, rows).filter(
        (code) => !clues.some(({ guess }) => `${guess}` === `${code}`),
      );
      return codes[random(codes.length)];
    };
    while (clues.at(-1)?.correct !== classic.pegs) {
      let guess = fitting(clues.slice(-memory));
      if (clues.length > 0 && asks(lossOf(clues, guess), random)) {
        hintedRows.push(clues.length + 1);
        guess = fitting(clues);
      }
      rowLosses.push(lossOf(clues, guess));
      clues.push({ guess, ...score(secret, guess) });
    }
    const loss = rowLosses.reduce((a, b) => a + b);
    return { game: { hinted: hintedRows.length > 0, hintedRows }, loss, rowLosses };
  });
}

/** The share of so many players of whom `holds` is true. Each has games drawn from the pools, as `[pool, count]`. */
export function shareOfPlayers(holds, ...stretches) {
  const [random, players] = [seededRandom(1), 500];
  const draw = ([pool, count]) => Array.from({ length: count }, () => pool[random(pool.length)]);
  return Array.from({ length: players }, () => stretches.flatMap(draw)).filter(holds).length / players;
}
