import { parsePuzzleId, parseRiddle } from '@codebreaker/engine';
import { css, html, LitElement } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { controlStyles } from '../ui/controls.styles.ts';
import { onSubmit } from '../ui/forms.ts';
import { errorLine } from '../ui/messages.ts';
import { playRows } from './play-rows.ts';

/** Opens a puzzle from its ID, its link or shared text, or from the rows of a riddle. */
@customElement('cb-open-card')
export class OpenCard extends LitElement {
  static override styles = [
    controlStyles,
    css`
      textarea {
        padding: 10px 12px;
        resize: vertical;
      }
    `,
  ];

  @state() private complaint = '';

  override render() {
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title">From a friend</h2>
      <form class="stack" @submit=${onSubmit((field) => void this.#open(field('text')))}>
        <label
          >A puzzle's ID or link, or a riddle with a row on each line
          <textarea name="text" rows="3" spellcheck="false" @input=${() => (this.complaint = '')}></textarea>
        </label>
        ${errorLine(this.complaint)}
        <button>Play it</button>
      </form>
    </section>`;
  }

  async #open(text: string): Promise<void> {
    this.complaint = await playRows(() => {
      // A riddle's title may well have the word "puzzle" in it.
      if (/PUZ(?!ZL)/i.test(text) || /^\s*[\w-]+\s*$/.test(text)) return parsePuzzleId(text);
      const { rules, rows } = parseRiddle(text);
      return { rules, clues: rows.map(({ clue }) => clue) };
    });
  }
}
