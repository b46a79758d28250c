import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { colorNoun } from '@codebreaker/engine/rules';
import type { Explanation } from '@codebreaker/solver';
import { RIDDLE_TITLE, wordBoard, wordFeedback } from '../words/riddle.ts';
import { describeOpening, describeSymbols, SHEET_WORDS } from '../words/sheet.ts';
import { html } from './markup.ts';
import { page, type PageOptions } from './page.ts';
import { answerBoxes, pegs, proof, qrCode } from './pieces.ts';

export interface Card extends PuzzleRows {
  readonly id: string;
  readonly key?: Pick<Explanation, 'codes' | 'steps'>;
}

/** One riddle, in words, to hand over. Its key, if it has one, is on a page of its own. */
export function cardPage(puzzle: Card, { title = RIDDLE_TITLE, opener }: PageOptions = {}): string {
  const { id, rules, clues } = puzzle;
  const [length, symbols, ...more] = wordBoard(puzzle);
  const rows = clues.map(
    (clue, at) =>
      html`<div class="row">
        <small>${at + 1}</small>${pegs(rules, clue.guess)}<span>${wordFeedback(rules, clue)}</span>
      </div>`,
  );
  const key =
    puzzle.key &&
    html`<section class="key">
      <h2>${SHEET_WORDS.key} ${pegs(rules, puzzle.key.codes[0]!)}</h2>
      <p>${SHEET_WORDS.keyPegsInWords}</p>
      <div class="proof">${proof(puzzle.key.steps)}</div>
    </section>`;
  return page(
    title,
    rules.pegs,
    html`<article class="riddle">
        <h1 dir="auto">${title}</h1>
        <p>${length} ${colorNoun(rules) === 'color' ? describeSymbols(rules) : symbols} ${more}</p>
        <div>${rows}</div>
        <footer>
          <div class="row answer"><small>?</small>${answerBoxes(rules)}</div>
          ${qrCode(id, opener)}
        </footer>
        ${opener && html`<p class="opening">${describeOpening(opener, id)}</p>`}
      </article>
      ${key}`,
  );
}
