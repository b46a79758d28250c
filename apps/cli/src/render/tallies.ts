import type { Clue, Rules } from '@codebreaker/engine';
import { pinsOf } from '@codebreaker/engine/feedback';
import { say, type Sentence } from '@codebreaker/messages';
import { feedbackFrom, tallyOf, type Draft } from '@codebreaker/solver/bets';
import type { Style } from '../terminal/style.ts';
import { item } from '../terminal/words.ts';

/** The rows counting along with a draft, a line for each, for a board that draws no marks. */
export function renderTallies(style: Style, rules: Rules, clues: readonly Clue[], draft: Draft): Sentence[] {
  return clues.map((clue, index) => {
    const { verdict, missing } = tallyOf(clue, draft);
    const row = index + 1;
    if (verdict !== 'objects') return item(say('game.tally', { row, left: missing.correct + missing.misplaced }));
    const [wouldHave, has] = [feedbackFrom(draft, clue), clue].map((feedback) =>
      pinsOf(rules.pegs, feedback)
        .map((pin) => style.keyPeg(pin))
        .join(' '),
    );
    return item(say('terminal.tally.objects', { row, would: wouldHave!, has: has! }));
  });
}
