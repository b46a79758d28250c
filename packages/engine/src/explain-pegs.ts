import { say, type Sentence } from '@codebreaker/messages';
import { pegOf, type Code } from './code.ts';
import { matchPegs } from './feedback.ts';
import type { Rules } from './rules.ts';

/** What became of one peg of a guess. An `extra` one has a color of the code, but others have taken all of that color. */
export interface ScoredPeg {
  readonly slot: number;
  readonly color: number;
  readonly reason: 'correct' | 'misplaced' | 'absent' | 'extra';
  /** The slot of the secret's peg that it was paired with. */
  readonly match?: number;
}

export const PIN_FOR = { correct: 'R', misplaced: 'W', absent: 'O', extra: 'O' } as const;

/** Answers "Why these pegs?", in slot order. */
export function explainPegs(secret: Code, guess: Code): ScoredPeg[] {
  return matchPegs(secret, guess).map((match, slot) => {
    const color = guess[slot]!;
    if (match === -1) return { slot, color, reason: secret.includes(color) ? 'extra' : 'absent' };
    return { slot, color, match, reason: match === slot ? 'correct' : 'misplaced' };
  });
}

export function describePeg(rules: Rules, { slot, color, reason, match = 0 }: ScoredPeg): Sentence {
  return say(`common.peg.${reason}`, { slot: slot + 1, peg: pegOf(rules, color), match: match + 1 });
}
