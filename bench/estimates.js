import { parseBoard, randomCode, score, seededRandom } from '../packages/engine/src/index.ts';
import { advise, countCandidates, expectedGuesses, listCandidates, review } from '../packages/solver/src/index.ts';

/** For each board, the sizes of position that are too large for a hint's proof and small enough for a patient one. */
const SIZES = { super: [60, 170], bulls: [150, 1440] };
const POSITIONS = 40;
const budget = 6_000_000_000;

/** How far the coach's estimates are from proofs, in guesses: the mean error, and the largest. */
export function* estimateErrors() {
  for (const board of Object.keys(SIZES)) yield* errorsOn(board, provedTurns(board));
}

function* errorsOn(board, turns) {
  const rules = parseBoard(board);
  const errors = { 'guesses to go': [], 'loss of a guess': [] };
  for (const { secret, clues, guess, best, played } of turns) {
    const advice = advise(rules, clues);
    if (!advice.exact) errors['guesses to go'].push(Math.abs(advice.expectedGuesses - best));
    const row = review(rules, secret, [...clues.map((clue) => clue.guess), guess]).rows.at(-1);
    if (!row.exact) errors['loss of a guess'].push(Math.abs(row.loss - (played - best)));
  }
  for (const [figure, list] of Object.entries(errors)) {
    const mean = list.reduce((sum, error) => sum + error, 0) / list.length;
    yield { name: `${figure} on ${board}, ${list.length} estimates`, mean, largest: Math.max(...list) };
  }
}

/** Turns of seeded games in which two guesses in three fit the clues, with the proved value of each and of the best. */
function provedTurns(board) {
  const rules = parseBoard(board);
  const [least, most] = SIZES[board];
  const random = seededRandom(1);
  const turns = [];
  while (turns.length < POSITIONS) {
    const secret = randomCode(rules, random);
    for (let clues = []; countCandidates(rules, clues) >= least;) {
      const codes = listCandidates(rules, clues);
      const guess = random(3) === 0 ? randomCode(rules, random) : codes[random(codes.length)];
      const best = codes.length <= most && expectedGuesses(rules, clues, { budget });
      const played = best.exact && expectedGuesses(rules, clues, { guess, budget });
      if (played?.exact)
        turns.push({ secret, clues, guess, best: best.expectedGuesses, played: played.expectedGuesses });
      clues = [...clues, { guess, ...score(secret, guess) }];
    }
  }
  return turns;
}
