import { parseBoard, type Clue, type Rules } from '@codebreaker/engine';
import { countCandidates, surveyCandidates, type Survey } from '../codes/candidates.ts';
import { hasDouble } from '../deduction/row.ts';

/** What the same rows leave on the board that forbids repeats. */
export interface WithoutRepeats extends Survey {
  readonly rules: Rules;
}

/**
 * Riddles and games such as Bulls and Cows often forbid repeats without saying so. If no guess has one, and forbidding
 * them leaves fewer codes but not none, this is that other answer.
 */
export function withoutRepeats(rules: Rules, clues: readonly Clue[]): WithoutRepeats | undefined {
  if (!rules.repeats || clues.length === 0 || clues.some(({ guess }) => hasDouble(guess))) return undefined;
  const other = parseBoard(rules.key, { repeats: false });
  // The two boards may have their symbols in different orders.
  const pegOf = (peg: number) => other.colors.findIndex(({ letter }) => letter === rules.colors[peg]!.letter);
  const moved = clues.map((clue) => ({ ...clue, guess: clue.guess.map(pegOf) }));
  const { remaining, codes } = surveyCandidates(other, moved);
  if (remaining === 0 || remaining === countCandidates(rules, clues)) return undefined;
  return { rules: other, remaining, codes };
}
