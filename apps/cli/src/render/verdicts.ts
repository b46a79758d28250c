import type { Clue, Code, Rules } from '@codebreaker/engine';
import { pinsOf } from '@codebreaker/engine/feedback';
import { verdictsOn } from '@codebreaker/referee';
import type { Style } from '../terminal/style.ts';

/** What each row says of a guess, a line for each. */
export function renderVerdicts(style: Style, rules: Rules, clues: readonly Clue[], guess: Code): string[] {
  return verdictsOn(clues, guess).map(({ agrees, would }, index) => {
    if (agrees) return `- Row ${index + 1} agrees.`;
    const [wouldHave, has] = [would, clues[index]!].map((one) =>
      pinsOf(rules.pegs, one)
        .map((pin) => style.keyPeg(pin))
        .join(' '),
    );
    return `- Row ${index + 1} would have had ${wouldHave}, not ${has}.`;
  });
}
