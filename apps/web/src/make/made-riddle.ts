import { formatCode } from '@codebreaker/engine';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { cardPage, wordBoard, wordFeedback, wordRiddle } from '@codebreaker/referee/make';
import type { Puzzle } from '@codebreaker/solver';
import { html, LitElement, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { codePegs, pegStyles } from '../board/peg.ts';
import { emit, valueOf } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import '../ui/share.ts';
import type { Share } from '../ui/share.ts';
import { makeStyles } from './make.styles.ts';
import './page-preview.ts';
import { linkToPuzzle, pageOptions } from './printing.ts';

export type Riddle = Puzzle & PuzzleRows & { readonly id: string };

const WAYS = { words: 'Copy the clues', link: 'Copy a link', card: 'Print a card' };
type Way = keyof typeof WAYS;

/** A riddle, and the ways to pass it on. Fires `another`. */
@customElement('cb-made-riddle')
export class MadeRiddle extends LitElement {
  static override styles = [makeStyles, pegStyles];

  @property({ attribute: false }) riddle!: Riddle;
  /** Why it is not of the level that was asked for. */
  @property() note = '';
  @state() private taken?: { readonly way: Way; readonly id: string };
  @state() private heading = '';
  @query('cb-share') private share?: Share;

  override render() {
    const { riddle, note } = this;
    const { id, rules, clues, level, answer } = riddle;
    // A new riddle must not replace what is on the clipboard until that is asked for.
    const way = this.taken?.id === id ? this.taken.way : undefined;
    const take = (other: Way) => (other === way ? this.share?.copy() : (this.taken = { way: other, id }));
    return html`<section class="card" aria-labelledby="title">
      <div class="spread">
        <h2 id="title">Level ${level}, for ${formatCode(rules, answer)}</h2>
        <button @click=${() => emit(this, 'another')}>Another</button>
      </div>
      <p class=${note ? 'inset' : 'idle'} role="status">${note}</p>
      <p class="muted">${wordBoard(riddle).join(' ')}</p>
      <ol class="clues" aria-label="Clues">
        ${clues.map((clue) => html`<li>${codePegs(rules, clue.guess)}<span>${wordFeedback(rules, clue)}</span></li>`)}
      </ol>
      <div class="line wrapping">
        ${(Object.keys(WAYS) as Way[]).map(
          (other) => html`<button aria-expanded=${other === way} @click=${() => take(other)}>${WAYS[other]}</button>`,
        )}
      </div>
      ${way ? this.#renderWay(way) : nothing}
    </section>`;
  }

  #renderWay(way: Way) {
    const { riddle } = this;
    if (way !== 'card') {
      const text = way === 'words' ? wordRiddle(riddle) : linkToPuzzle(riddle.id);
      return html`<cb-share noun="Puzzle" .text=${text} .gameId=${riddle.id}></cb-share>`;
    }
    let page = '';
    const complaint = complaintOf(() => (page = cardPage(riddle, pageOptions(this.heading))));
    return html`<label
        >A title for the card, if you like
        <input .value=${this.heading} @input=${(event: Event) => (this.heading = valueOf(event))} />
      </label>
      ${errorLine(complaint)} ${page && html`<cb-page-preview noun="card" .page=${page}></cb-page-preview>`}`;
  }
}
