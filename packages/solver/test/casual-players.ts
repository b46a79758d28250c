// Ways in which people play without a method, or with a slow one. Each picks a guess from the rows so far.

import { fits, randomCode, score, seededRandom } from '@codebreaker/engine';
import { listCandidates } from '../src/index.ts';

const pick = (items, random) => items[random(items.length)];
const keyPegs = ({ correct, misplaced }) => correct + misplaced;
const isLegal = (rules, guess) => rules.repeats || new Set(guess).size === rules.pegs;
const fitting = (rules, clues, random) => pick(listCandidates(rules, clues), random);

/** A code that fits these rows and has not been played. */
function fresh(rules, heeded, clues, random) {
  const played = new Set(clues.map(({ guess }) => String(guess)));
  for (;;) {
    const guess = heeded.length > 0 ? fitting(rules, heeded, random) : randomCode(rules, random);
    if (!played.has(String(guess))) return guess;
  }
}

export const PLAYERS = {
  /** Plays any code that fits every row. */
  careful: (rules, clues, random) => fresh(rules, clues, clues, random),

  /** Minds the last two rows, and each earlier one only half the time. */
  forgetful(rules, clues, random) {
    const heeded = clues.filter((_, row) => row >= clues.length - 2 || random(2) === 0);
    return fresh(rules, heeded, clues, random);
  },

  /** Changes one peg of the best row so far, or swaps two, until the fifth row. */
  tinkerer(rules, clues, random) {
    if (clues.length === 0 || clues.length > 4) return PLAYERS.careful(rules, clues, random);
    const best = clues.reduce((a, b) => (keyPegs(b) + b.correct >= keyPegs(a) + a.correct ? b : a));
    for (;;) {
      const guess = [...best.guess];
      const [one, other] = [random(rules.pegs), random(rules.pegs)];
      if (best.misplaced > 0 && random(2) === 0) [guess[one], guess[other]] = [guess[other], guess[one]];
      else guess[one] = random(rules.colors.length);
      if (isLegal(rules, guess) && String(guess) !== String(best.guess)) return guess;
    }
  },

  /** Goes through the colors, `width` to a row, before thinking about slots. */
  counter: (rules, clues, random) => sweep(rules, clues, random, 1),
  pairer: (rules, clues, random) => sweep(rules, clues, random, 2),

  /** Believes that a code has no color twice, for as long as that can be so. */
  trusting(rules, clues, random) {
    const plain = listCandidates(rules, clues).filter((code) => new Set(code).size === rules.pegs);
    return plain.length > 0 ? pick(plain, random) : fitting(rules, clues, random);
  },

  /** Thinks of a few dozen codes, and plays the one that fits the most rows. */
  hasty(rules, clues, random) {
    if (clues.length > 5) return PLAYERS.forgetful(rules, clues, random);
    const fit = (guess) => clues.filter((clue) => fits(guess, clue)).length;
    return Array.from({ length: 30 }, () => randomCode(rules, random)).reduce((a, b) => (fit(b) > fit(a) ? b : a));
  },
};

function sweep(rules, clues, random, width) {
  const span = rules.repeats ? width : rules.pegs;
  const first = clues.length * span;
  const found = clues.reduce((sum, clue) => sum + keyPegs(clue), 0);
  if (first + span > rules.colors.length || found >= rules.pegs) return PLAYERS.forgetful(rules, clues, random);
  return Array.from({ length: rules.pegs }, (_, slot) => first + Math.floor((slot * span) / rules.pegs));
}

export function casualGame(rules, player, seed) {
  const random = seededRandom(seed);
  const secret = randomCode(rules, random);
  const clues = [];
  while (clues.at(-1)?.correct !== rules.pegs && clues.length < Math.min(rules.limit, 15)) {
    const guess = PLAYERS[player](rules, clues, random);
    clues.push({ guess, ...score(secret, guess) });
  }
  return { secret, clues, guesses: clues.map(({ guess }) => guess) };
}
