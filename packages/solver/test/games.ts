import { parseBoard, parseClue, randomCode, score, seededRandom } from '@codebreaker/engine';
import fc from 'fast-check';
import { countCandidates } from '../src/index.ts';

/** The rules and clues of "classic GGBB=1,0 RRYY=0,1". */
export function position(text) {
  const [board, ...clues] = text.split(' ');
  const rules = parseBoard(board);
  return [rules, clues.map((clue) => parseClue(rules, clue))] as const;
}

/** Guesses of the kinds that people make: anything, few colors, untried colors, or the last one changed a little. */
function nextGuess(rules, random, guesses) {
  const last = guesses.at(-1) ?? randomCode(rules, random);
  const untried = [...rules.colors.keys()].filter((color) => !guesses.flat().includes(color));
  const [one, other, peg] = [random(rules.pegs), random(rules.pegs), random(rules.colors.length)];
  const guess = [
    last.map(() => untried[0] ?? peg),
    last.map((_, slot) => untried[slot % 2] ?? peg),
    last.map((_, slot) => untried[slot] ?? peg),
    last.with(one, peg),
    last.with(one, last[other]).with(other, last[one]),
  ][random(8)];
  return guess && (rules.repeats || new Set(guess).size === rules.pegs) ? guess : randomCode(rules, random);
}

/** Checks seeded games. With `mistakes`, about a third of the rows have the feedback of some other secret. */
export function forGames(rules, { runs, rows = [1, 5], mistakes = false }, check) {
  const property = fc.property(fc.noBias(fc.integer()), fc.integer({ min: rows[0], max: rows[1] }), (seed, length) => {
    const random = seededRandom(seed);
    const secret = randomCode(rules, random);
    const guesses = [];
    while (guesses.length < length) guesses.push(nextGuess(rules, random, guesses));
    const clues = guesses.map((guess) =>
      mistakes && random(3) === 0
        ? { guess, ...score(randomCode(rules, random), randomCode(rules, random)) }
        : { guess, ...score(secret, guess) },
    );
    check(clues, random);
  });
  fc.assert(property, { numRuns: runs, endOnFailure: true });
}

/** Random rows that leave one code, of which none is spare and none is the answer. */
export function oneAnswer(rules, random) {
  const secret = randomCode(rules, random);
  let clues = [];
  while (countCandidates(rules, clues) > 1) {
    const guess = randomCode(rules, random);
    if (String(guess) !== String(secret)) clues.push({ guess, ...score(secret, guess) });
  }
  for (const clue of [...clues]) {
    const others = clues.filter((other) => other !== clue);
    if (countCandidates(rules, others) === 1) clues = others;
  }
  return clues;
}

/** Those inside suppositions included. */
export function everyStep(steps) {
  return steps.flatMap((step) => [step, ...everyStep(step.steps ?? [])]);
}
