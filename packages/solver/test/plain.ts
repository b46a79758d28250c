// The solver's questions answered the slow and obvious way, with the engine's scorer, for tests to compare against.

import { fits, parseBoard, parseClue, randomCode, score, seededRandom } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import { RULE_RANGES } from '@codebreaker/engine/rules';
import fc from 'fast-check';

const range = ({ min, max }) => Array.from({ length: max - min + 1 }, (_, at) => min + at);

/** Every shape of board, with and without repeats. */
export const BOARDS = range(RULE_RANGES.pegs).flatMap((pegs) =>
  range(RULE_RANGES.colors).flatMap((colors) => [
    parseBoard(`${pegs}x${colors}`),
    ...(pegs <= colors ? [parseBoard(`${pegs}x${colors}-norepeats`)] : []),
  ]),
);

export const boardsUpTo = (codes) => BOARDS.filter((rules) => countCodes(rules) <= codes);

export const cluesOf = (rules, text) => text.split(' ').map((clue) => parseClue(rules, clue));

/** A secret and its clues. Some guesses use few colors, since that is what makes a position symmetric. */
export function games(boards, minRows, maxRows) {
  return fc
    .tuple(fc.constantFrom(...boards), fc.integer({ min: minRows, max: maxRows }), fc.nat())
    .map(([rules, rows, seed]) => {
      const random = seededRandom(seed);
      const secret = randomCode(rules, random);
      const clues = Array.from({ length: rows }, () => {
        const code = randomCode(rules, random);
        const guess = rules.repeats && random(3) === 0 ? code.map(() => code[random(2)]) : code;
        return { guess, ...score(secret, guess) };
      });
      return { rules, secret, clues };
    });
}

export function check(arbitrary, numRuns, predicate) {
  fc.assert(fc.property(arbitrary, predicate), { numRuns });
}

export function allCodes(rules) {
  let codes = [[]];
  for (let slot = 0; slot < rules.pegs; slot++) {
    codes = codes.flatMap((code) =>
      [...rules.colors.keys()].filter((peg) => rules.repeats || !code.includes(peg)).map((peg) => [...code, peg]),
    );
  }
  return codes;
}

export const candidates = (rules, clues) => allCodes(rules).filter((code) => clues.every((clue) => fits(code, clue)));

/** The parts that a guess makes, the win included. */
export function parts(codes, guess) {
  const byFeedback = new Map();
  for (const code of codes) {
    const { correct, misplaced } = score(code, guess);
    const key = correct * 10 + misplaced;
    if (!byFeedback.has(key)) byFeedback.set(key, []);
    byFeedback.get(key).push(code);
  }
  return [...byFeedback.values()];
}

/** The guess with the lowest rating. Ties go to one that could be the secret, and then to the lowest. */
export function bestBy(rules, codes, rate) {
  let best = { guess: undefined, rating: Infinity };
  for (const guess of [...codes, ...allCodes(rules)]) {
    const rating = rate(guess);
    if (rating < best.rating - 1e-9) best = { guess, rating };
  }
  return best;
}

const isWin = ([code], guess) => code.every((peg, slot) => peg === guess[slot]);

/** Exhaustive search with a memo, and no bounds or symmetry. Totals are guesses summed over the codes. */
export function exhaustive(rules) {
  const guesses = allCodes(rules);
  const memo = new Map();

  function least(codes, within = Infinity) {
    if (within < 1) return Infinity;
    if (codes.length === 1) return 1;
    const key = `${within} ${codes.join(' ')}`;
    if (!memo.has(key)) {
      const totals = guesses.map((guess) => {
        const split = parts(codes, guess);
        return split.length > 1 ? after(codes, guess, within, split) : Infinity;
      });
      memo.set(key, Math.min(...totals));
    }
    return memo.get(key);
  }

  function after(codes, guess, within = Infinity, split = parts(codes, guess)) {
    const left = split.filter((part) => !isWin(part, guess));
    return left.reduce((total, part) => total + least(part, within - 1), codes.length);
  }

  /** The most codes that can be found within so many guesses, and the same after committing to one. */
  function mostWins(codes, left) {
    if (left < 1) return 0;
    if (left === 1 || codes.length === 1) return 1;
    const key = `wins ${left} ${codes.join(' ')}`;
    if (!memo.has(key)) memo.set(key, Math.max(...guesses.map((guess) => winsAfter(codes, guess, left))));
    return memo.get(key);
  }

  function winsAfter(codes, guess, left) {
    const winsOf = (part) => (isWin(part, guess) ? 1 : mostWins(part, left - 1));
    return parts(codes, guess).reduce((wins, part) => wins + winsOf(part), 0);
  }

  return { least, after, mostWins, winsAfter };
}
