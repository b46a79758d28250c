import { say } from '@codebreaker/messages';
import { PAGE_WIDTH } from '@codebreaker/referee/print';
import { css, LitElement } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Component } from '../ui/component.ts';
import { download } from '../ui/download.ts';
import { html } from '../ui/html.ts';

/** The page, with room for a scroll bar. */
const FRAME_WIDTH = PAGE_WIDTH + 20;

/** Shows a sheet or a card, and saves it, or prints what `setPaper` was given. */
@customElement('cb-page-preview')
export class PagePreview extends Component {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  static override styles = css`
    .paper {
      position: relative;
      overflow: hidden;
      aspect-ratio: 3 / 4;
      max-height: 75vh;
      width: 100%;
      border: 1px solid var(--edge);
      border-radius: 10px;
    }
    iframe {
      position: absolute;
      left: 0;
      width: calc(100% / var(--scale, 1));
      height: calc(100% / var(--scale, 1));
      border: 0;
      scale: var(--scale, 1);
      transform-origin: 0 0;
      background: #fff;
      color-scheme: light;
    }
  `;

  /** A whole HTML file. */
  @property({ attribute: false }) page = '';
  @property() noun: 'sheet' | 'card' = 'sheet';
  @query('iframe') private frame!: HTMLIFrameElement;

  override firstUpdated(): void {
    const paper = this.frame.parentElement!;
    new ResizeObserver(() => paper.style.setProperty('--scale', `${paper.clientWidth / FRAME_WIDTH}`)).observe(paper);
  }

  override render() {
    const save = () => download(`codebreaker-${this.noun}.html`, 'text/html', this.page);
    // Each new page in the same frame would be a step for the Back button.
    const frame = html`<iframe title=${say('print.preview')} .srcdoc=${this.page}></iframe>`;
    return html`<div class="stack">
      <div class="line">
        <button class="primary" @click=${() => print()}>${say('print.print')}</button>
        <button @click=${save}>${say('print.download')}</button>
      </div>
      <div class="paper">${keyed(this.page, frame)}</div>
    </div>`;
  }
}
