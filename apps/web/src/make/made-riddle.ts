import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { showCode } from '@codebreaker/engine/notation/code';
import { say, sentences, textOf, type Sentence } from '@codebreaker/messages';
import { cardPage, parseTitle, wordBoard, wordFeedback, wordRiddle } from '@codebreaker/referee/print';
import type { Puzzle } from '@codebreaker/solver/coach';
import { nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Component } from '../ui/component.ts';
import { checkbox, textField } from '../ui/fields.ts';
import { html } from '../ui/html.ts';
import { codePegs } from '../ui/peg.ts';
import { complaintOf, errorLine, statusLine } from '../ui/messages.ts';
import '../ui/share.ts';
import type { Share } from '../ui/share.ts';
import { makeStyles } from './make.styles.ts';
import './page-preview.ts';
import { OPENER, setPaper } from './printing.ts';

export type Riddle = Puzzle & PuzzleRows & { readonly id: string };

const WAYS = { words: say('print.copyClues'), link: say('print.copyLink'), card: say('print.printCard') };
type Way = keyof typeof WAYS;

/** A riddle, and the ways to pass it on. It keeps the card's choices from one riddle to the next. Fires `another`. */
@customElement('cb-made-riddle')
export class MadeRiddle extends Component {
  static override styles = makeStyles;

  @property({ attribute: false }) riddle?: Riddle;
  /** Why it is not of the level that was asked for. */
  @property({ attribute: false }) note?: Sentence;
  @state() private way?: Way;
  @state() private heading = '';
  @state() private hasQrCode = false;
  @query('cb-share') private share?: Share;
  @query('.way') private panel!: HTMLElement;
  #card: string | undefined;
  #complaint = '';

  override willUpdate(changed: PropertyValues): void {
    const { riddle } = this;
    // A new riddle must not replace what is on the clipboard until that is asked for.
    if (changed.has('riddle') && this.way !== 'card') this.way = undefined;
    this.#card = undefined;
    this.#complaint = complaintOf(() => {
      const options = { title: parseTitle(this.heading), opener: this.hasQrCode ? OPENER : undefined };
      this.#card = riddle && cardPage(riddle, options);
    });
    setPaper(this.#card);
  }

  async #take(way: Way): Promise<void> {
    if (way === this.way) void this.share?.copy();
    this.way = way;
    await this.updateComplete;
    // The panel has its height once the elements in it have drawn themselves.
    requestAnimationFrame(() => this.panel.scrollIntoView({ block: 'nearest' }));
  }

  override render() {
    const { riddle, note, way } = this;
    if (!riddle) return nothing;
    const { rules, clues, level, answer } = riddle;
    return html`<section class="card" aria-labelledby="title">
      <div class="spread">
        <h2 id="title">${say('print.made', { level, answer: showCode(rules, answer) })}</h2>
        <button @click=${() => this.emit('another')}>${say('print.another')}</button>
      </div>
      ${statusLine(note, 'inset')}
      <p class="muted">${sentences(...wordBoard(riddle))}</p>
      <ol class="stack clues" aria-label=${say('print.clues')}>
        ${clues.map((clue) => html`<li class="spread">${codePegs(rules, clue.guess)}<span>${wordFeedback(rules, clue)}</span></li>`)}
      </ol>
      <div class="line wrapping">
        ${(Object.keys(WAYS) as Way[]).map(
          (other) =>
            html`<button aria-expanded=${other === way} @click=${() => this.#take(other)}>${WAYS[other]}</button>`,
        )}
      </div>
      ${way && html`<div class="stack way">${way === 'card' ? this.#renderCard() : renderShare(riddle, way)}</div>`}
    </section>`;
  }

  #renderCard() {
    return html`${textField(say('print.titleField'), this.heading, (title) => (this.heading = title))}
    ${checkbox(say('print.addQr'), this.hasQrCode, () => (this.hasQrCode = !this.hasQrCode))}
    ${errorLine(this.#complaint)}
    ${this.#card && html`<cb-page-preview noun="card" .page=${this.#card}></cb-page-preview>`}`;
  }
}

function renderShare(riddle: Riddle, way: Way) {
  const text = way === 'words' ? textOf(wordRiddle(riddle)) : OPENER.openingOf(riddle.id);
  return html`<cb-share .text=${text} .gameId=${riddle.id}></cb-share>`;
}
