import { randomCode, type Clue, type Code, type Random, type Rules } from '@codebreaker/engine';
import { allColors, allSlots } from '../deduction/claim.ts';
import { clueOf, hasDouble } from '../deduction/row.ts';

/**
 * A row to add to these, which is never the answer. Random guesses seldom suit the easy techniques, least of all on a
 * large board, so `eased` rows in eight are made to.
 */
export function drawRow(rules: Rules, random: Random, answer: Code, clues: readonly Clue[], eased: number): Clue {
  for (;;) {
    const guess = random(8) < eased ? easyGuess(rules, random, answer, clues) : randomCode(rules, random);
    const clue = clueOf(answer, guess);
    if ((rules.repeats || !hasDouble(guess)) && clue.correct < rules.pegs) return clue;
  }
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const mixed: T[] = [];
  for (const item of items) mixed.splice(random(mixed.length + 1), 0, item);
  return mixed;
}

function easyGuess(rules: Rules, random: Random, answer: Code, clues: readonly Clue[]): Code {
  const earlier = clues[random(clues.length || 1)]?.guess ?? [];
  const changed = random(rules.pegs);
  const pair = [random(rules.colors.length), random(rules.colors.length)];
  const where = (suits: (color: number, slot: number) => boolean) => guessWhere(rules, random, suits);
  const oneChange = () => where((color, slot) => (color === earlier[slot]) !== (slot === changed));
  const kinds = [
    () => shuffled(answer, random),
    () => where((color) => !answer.includes(color)),
    () => where((color, slot) => color !== answer[slot]),
    () => where((color) => pair.includes(color)),
    () => where((color) => !earlier.includes(color)),
    () => shuffled(oneChange(), random),
    oneChange,
  ];
  return kinds[random(kinds.length)]!();
}

/** A legal guess whose pegs pass the test, in each slot where one can. */
function guessWhere(rules: Rules, random: Random, suits: (color: number, slot: number) => boolean): Code {
  const guess: number[] = [];
  for (const slot of allSlots(rules)) {
    const legal = allColors(rules).filter((color) => rules.repeats || !guess.includes(color));
    const suited = legal.filter((color) => suits(color, slot));
    const choices = suited.length > 0 ? suited : legal;
    guess.push(choices[random(choices.length)]!);
  }
  return guess;
}
