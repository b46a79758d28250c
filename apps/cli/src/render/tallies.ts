import type { Clue, Rules } from '@codebreaker/engine';
import { pinsOf } from '@codebreaker/engine/feedback';
import { plural } from '@codebreaker/engine/words';
import { feedbackFrom, tallyOf, type Draft } from '@codebreaker/solver/bets';
import type { Style } from '../terminal/style.ts';

/** The rows counting along with a draft, a line for each, for a board that draws no marks. */
export function renderTallies(style: Style, rules: Rules, clues: readonly Clue[], draft: Draft): string[] {
  return clues.map((clue, index) => {
    const { verdict, missing } = tallyOf(clue, draft);
    const row = `- Row ${index + 1}`;
    if (verdict === 'agrees') return `${row} agrees.`;
    if (verdict === 'open') return `${row} has ${plural(missing.correct + missing.misplaced, 'pin')} to explain.`;
    const [wouldHave, has] = [feedbackFrom(draft, clue), clue].map((feedback) =>
      pinsOf(rules.pegs, feedback)
        .map((pin) => style.keyPeg(pin))
        .join(' '),
    );
    return `${row} would have had ${wouldHave}, not ${has}.`;
  });
}
