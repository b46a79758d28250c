import type { Clue, Phrase, Rules } from '@codebreaker/engine';
import { advise } from './advice.ts';
import { countCandidates } from '../codes/candidates.ts';
import { nextFact, type Fact } from '../deduction/index.ts';
import { describeAdvice, describeRemaining } from '../words/commentary.ts';

export interface Hint {
  readonly kind: 'count' | 'fact' | 'guess';
  /** How many rows had been played when it was given. */
  readonly row: number;
  readonly text: Phrase;
  readonly fact?: Fact;
}

/**
 * Each request on a row gives away one step more: how many codes fit, then a fact, then the best guess.
 * `given` holds the hints so far in this game, so that no fact is told twice.
 */
export function nextHint(rules: Rules, clues: readonly Clue[], given: readonly Hint[]): Hint {
  const row = clues.length;
  const step = given.filter((hint) => hint.row === row).length;
  if (step === 0) return { kind: 'count', row, text: [describeRemaining(countCandidates(rules, clues))] };
  if (step > 1) return { kind: 'guess', row, text: describeAdvice(advise(rules, clues)) };

  const fact = nextFact(
    rules,
    clues,
    given.flatMap((hint) => hint.fact ?? []),
  );
  const nothing =
    row === 0 ? 'With no rows yet, nothing is proved.' : 'The rows prove nothing new about any one color or slot.';
  return { kind: 'fact', row, text: [fact?.text ?? nothing], fact };
}
