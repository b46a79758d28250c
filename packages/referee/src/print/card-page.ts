import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { say } from '@codebreaker/messages';
import type { Explanation } from '@codebreaker/solver/coach';
import { wordFeedback } from '../words/riddle.ts';
import { html } from './markup.ts';
import { page, type PageOptions } from './page.ts';
import { answerRow, describeBoard, describeOpening, keyToKeyPegs, pegs, proof, qrCode } from './pieces.ts';

export interface Card extends PuzzleRows {
  readonly id: string;
  readonly key?: Pick<Explanation, 'codes' | 'steps'>;
}

/** One riddle, in words, to hand over. Its key, if it has one, is on a page of its own. */
export function cardPage(puzzle: Card, { title: own, opener }: PageOptions = {}): string {
  const title = own ?? say('print.riddle.title');
  const { id, rules, clues } = puzzle;

  const rows = clues.map(
    (clue, at) =>
      html`<div class="row">
        <small>${at + 1}</small>${pegs(rules, clue.guess)}<span>${wordFeedback(rules, clue)}</span>
      </div>`,
  );
  const key =
    puzzle.key &&
    html`<section class="key">
      <h2>${say('print.key')} ${pegs(rules, puzzle.key.codes[0]!)}</h2>
      <p>${say('print.key.rows')}</p>
      ${keyToKeyPegs()}
      <div class="proof">${proof(puzzle.key.steps)}</div>
    </section>`;
  return page(
    title,
    rules.pegs,
    html`<article class="riddle">
        <h1 dir="auto">${title}</h1>
        <p>${describeBoard(puzzle)}</p>
        <div>${rows}</div>
        <footer>${answerRow(rules)} ${qrCode(id, opener)}</footer>
        ${opener && html`<p class="opening">${describeOpening(opener, id)}</p>`}
      </article>
      ${key}`,
  );
}
