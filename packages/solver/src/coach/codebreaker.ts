import { fits, seededRandom, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import type { Strength } from '@codebreaker/engine/match';
import { say, type Sentence } from '@codebreaker/messages';
import { packedCandidates } from '../codes/candidates.ts';
import { positionAfter } from '../codes/position.ts';
import { splitOf } from '../codes/splits.ts';
import { guessesLeft } from '../grading/turn.ts';
import { pack, unpack } from '../kernel/packed.ts';
import { noCodeFits } from '../solver-error.ts';
import { whyPlay } from '../words/merits.ts';
import { advise } from './advice.ts';
import { rowsOf } from '../deduction/row.ts';
import { listRows } from '../words/lists.ts';

/** How many of the latest rows each keeps in mind. It plays any code that fits those. */
const MEMORY = { beginner: 2, steady: Infinity };

function choicesOf(rules: Rules, clues: readonly Clue[], strength: keyof typeof MEMORY) {
  const codes = packedCandidates(rules, clues.slice(-MEMORY[strength]));
  // Even a beginner sees which guesses are on the board already.
  const played = new Set(clues.map(({ guess }) => pack(rules, guess)));
  const choices = codes.length - [...played].filter((code) => codes.includes(code)).length;
  return { codes, played, choices };
}

/** The computer's next guess. It is given the rows alone, so it cannot look at the code. */
export function breakCode(
  rules: Rules,
  clues: readonly Clue[],
  { strength, seed }: { readonly strength: Strength; readonly seed: number },
): Code {
  if (strength === 'expert') return advise(rules, clues).best;
  const { codes, played, choices } = choicesOf(rules, clues, strength);
  if (choices === 0) throw noCodeFits();
  const random = seededRandom(seed);
  let pick: number;
  do pick = codes[random(codes.length)]!;
  while (played.has(pick));
  return unpack(rules, pick);
}

/** Why the computer played a guess after these rows, in a line that begins with the guess. */
export function explainChoice(rules: Rules, clues: readonly Clue[], code: Code, strength: Strength): Sentence {
  if (strength === 'expert') {
    const split = splitOf(positionAfter(rules, clues), code);
    return whyPlay(rules, split, guessesLeft(rules, clues.length), clues.length === 0);
  }
  const guess = pegsOf(rules, code);
  if (clues.length === 0) return say('match.pick.start', { guess });
  if (clues.length <= MEMORY[strength])
    return say('match.pick.fits', { guess, choices: choicesOf(rules, clues, strength).choices });
  const broken = clues.findLastIndex((clue) => !fits(code, clue)) + 1;
  return say('match.pick.forgetful', { guess, rows: listRows(rowsOf(clues).slice(-MEMORY[strength])), broken });
}
