import { seededRandom, type Clue, type Code, type Phrase, type Rules, type Strength } from '@codebreaker/engine';
import { advise } from './advice.ts';
import { packedCandidates } from '../codes/candidates.ts';
import { pack, unpack } from '../kernel/packed.ts';
import { noCodeFits } from '../solver-error.ts';
import { whyPick } from '../words/opponents.ts';
import type { WordOptions } from '../words/vocabulary.ts';

interface ComputerGuess {
  readonly guess: Code;
  /** A line that begins with the guess. */
  readonly why: Phrase;
}

/** How many of the latest rows each keeps in mind. It plays any code that fits those. */
const MEMORY = { beginner: 2, steady: Infinity };

/** The computer's next guess. It is given the rows alone, so it cannot look at the code. */
export function breakCode(
  rules: Rules,
  clues: readonly Clue[],
  { strength, seed, ...words }: { readonly strength: Strength; readonly seed: number } & WordOptions,
): ComputerGuess {
  if (strength === 'expert') {
    const { best, why } = advise(rules, clues, words);
    return { guess: best, why };
  }
  const remembered = clues.slice(-MEMORY[strength]);
  const codes = packedCandidates(rules, remembered);
  // Even a beginner sees which guesses are on the board already.
  const played = new Set(clues.map(({ guess }) => pack(rules, guess)));
  const repeats = [...played].filter((code) => codes.includes(code)).length;
  if (codes.length === repeats) throw noCodeFits();

  const random = seededRandom(seed);
  let pick: number;
  do pick = codes[random(codes.length)]!;
  while (played.has(pick));
  const guess = unpack(rules, pick);
  return { guess, why: whyPick({ guess, clues, remembered: remembered.length, choices: codes.length - repeats }) };
}
