import { symbolWords } from './words/board.ts';
import { colorOf, type Code } from './code.ts';
import { BLANK } from './color.ts';
import { matchPegs } from './feedback.ts';
import type { Rules } from './rules.ts';
import { listOf } from './words.ts';

export interface PegExplanation {
  /** The slot of the secret's peg that it was paired with, counted from 0. */
  readonly match?: number;
  readonly text: string;
}

/** Answers "Why these pegs?": what became of each peg of the guess, in slot order. */
export function explainPegs(rules: Rules, secret: Code, guess: Code): PegExplanation[] {
  const matches = matchPegs(secret, guess);
  return guess.map((peg, slot) => {
    const match = matches[slot]!;
    const { name, letter } = colorOf(rules, peg);
    const { name: color, one } = symbolWords(rules, peg);
    const isColor = name !== letter && letter !== BLANK.letter;
    const subject = `${isColor ? name : `The ${color}`} in slot ${slot + 1}`;
    if (match === slot) return { match, text: `${subject} is correct: the code has ${isColor ? color : one} there.` };
    if (match !== -1) {
      return {
        match,
        text: `${subject} is misplaced: it matches the code's ${color} in slot ${match + 1}.`,
      };
    }
    const takers = guess.flatMap((other, at) => (other === peg && matches[at] !== -1 ? [at + 1] : []));
    const reason =
      takers.length === 0
        ? `the code has no ${color}`
        : takers.length === 1
          ? `the code's only ${color} is already matched by your slot ${listOf(takers)}`
          : `every ${color} in the code is already matched, by your slots ${listOf(takers)}`;
    return { text: `${subject} earns nothing: ${reason}.` };
  });
}
