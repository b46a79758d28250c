import type { Rules } from '@codebreaker/engine';
import { showCode } from '@codebreaker/engine/notation/code';
import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import type { Impasse } from '@codebreaker/referee/solving/position';
import type { Page } from '../terminal/screen.ts';
import { item } from '../terminal/words.ts';
import { PIN_KEY } from './board.ts';
import { renderSteps } from './proof.ts';
import { createStyle } from '../terminal/style.ts';

const PLAIN_PAGE: Page = { style: createStyle({ isDrawn: false, hasColor: false }), columns: Infinity, wrap: () => [] };

/** Plain text, since it also serves as an error. */
export function renderConflict(rules: Rules, { conflict, corrections: { offer, rows } }: Impasse): Sentence {
  const corrections = rows.map(({ row, now, options }) => {
    const counts = options
      .map<Sentence>(({ correct, misplaced, isSwap }) => say('solve.counts', { correct, misplaced, isSwap }))
      .reduce((all, one) => list('or', [all, one]));
    const typed = `${showCode(rules, now.guess)}=${now.correct},${now.misplaced}`;
    return item(say('solve.correction', { row, now: typed, counts }));
  });
  const verdict = conflict.steps.length > 0 ? sentences(conflict.verdict, PIN_KEY) : conflict.text;
  return list('lines', [
    sentences(say('solve.noCodeFits'), verdict),
    ...renderSteps(PLAIN_PAGE, conflict.steps),
    offer,
    ...corrections,
  ]);
}
