import { parseBoard, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { countCandidates, listCandidates } from '../codes/candidates.ts';

/** What the same rows leave on the board that forbids repeats. */
export interface WithoutRepeats {
  readonly rules: Rules;
  readonly remaining: number;
  /** The first 20 of the codes that fit. */
  readonly codes: Code[];
}

const MOST_CODES = 20;

/**
 * Riddles and games such as Bulls and Cows often forbid repeats without saying so. If no guess has one, and forbidding
 * them leaves fewer codes but not none, this is that other answer.
 */
export function withoutRepeats(rules: Rules, clues: readonly Clue[]): WithoutRepeats | undefined {
  if (!rules.repeats || clues.length === 0 || clues.some(({ guess }) => new Set(guess).size < guess.length)) {
    return undefined;
  }
  const other = parseBoard(rules.key, { repeats: false });
  // The two boards may have their symbols in different orders.
  const pegOf = (peg: number) => other.colors.findIndex(({ letter }) => letter === rules.colors[peg]!.letter);
  const moved = clues.map((clue) => ({ ...clue, guess: clue.guess.map(pegOf) }));
  const remaining = countCandidates(other, moved);
  if (remaining === 0 || remaining === countCandidates(rules, clues)) return undefined;
  return { rules: other, remaining, codes: listCandidates(other, moved, MOST_CODES) };
}
