import { seededRandom, type Clue, type Code, type Rules } from '@codebreaker/engine';
import type { Strength } from '@codebreaker/engine/match';
import type { Sentence } from '@codebreaker/messages';
import { packedCandidates } from '../codes/candidates.ts';
import { positionAfter } from '../codes/position.ts';
import { splitOf } from '../codes/splits.ts';
import { guessesLeft } from '../grading/turn.ts';
import { pack, unpack } from '../kernel/packed.ts';
import { noCodeFits } from '../solver-error.ts';
import { whyPlay } from '../words/merits.ts';
import { whyPick } from '../words/opponents.ts';
import { advise } from './advice.ts';

/** How many of the latest rows each keeps in mind. It plays any code that fits those. */
const MEMORY = { beginner: 2, steady: Infinity };

function choicesOf(rules: Rules, clues: readonly Clue[], strength: keyof typeof MEMORY) {
  const remembered = clues.slice(-MEMORY[strength]);
  const codes = packedCandidates(rules, remembered);
  // Even a beginner sees which guesses are on the board already.
  const played = new Set(clues.map(({ guess }) => pack(rules, guess)));
  const choices = codes.length - [...played].filter((code) => codes.includes(code)).length;
  return { remembered: remembered.length, codes, played, choices };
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
export function explainChoice(rules: Rules, clues: readonly Clue[], guess: Code, strength: Strength): Sentence {
  if (strength !== 'expert') return whyPick(rules, { guess, clues, ...choicesOf(rules, clues, strength) });
  const position = positionAfter(rules, clues);
  const left = guessesLeft(rules, clues.length);
  return whyPlay(rules, splitOf(position, guess), left, clues.length === 0);
}
