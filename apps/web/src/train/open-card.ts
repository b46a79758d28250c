import { parsePuzzleId, parseRiddle } from '@codebreaker/engine';
import { dateInInvitation } from '@codebreaker/referee';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { controlStyles } from '../ui/controls.styles.ts';
import { onSubmit } from '../ui/forms.ts';
import { leaveOutButton } from '../ui/leave-out.ts';
import { errorLine } from '../ui/messages.ts';
import { playRows } from '../shell/play-rows.ts';

/** A riddle's title may well have the word "puzzle" in it. */
const isId = (text: string) => /PUZ(?!ZL)/i.test(text) || /^\s*[\w-]+\s*$/.test(text);

/** Opens a puzzle from its ID, its link or shared text, or from the rows of a riddle. */
@customElement('cb-open-card')
export class OpenCard extends LitElement {
  static override styles = [
    controlStyles,
    css`
      section {
        margin-top: 12px;
      }
      textarea {
        padding: 10px 12px;
        resize: vertical;
      }
    `,
  ];

  @state() private complaint = '';
  @query('textarea') private area!: HTMLTextAreaElement;

  override render() {
    return html`<section class="stack" aria-labelledby="title">
      <h3 id="title">From a friend</h3>
      <form class="stack" @submit=${onSubmit((field) => void this.#open(field('text')))}>
        <label
          >A puzzle's ID or link, or a riddle with a row on each line
          <textarea name="text" rows="3" spellcheck="false" @input=${() => (this.complaint = '')}></textarea>
        </label>
        ${errorLine(this.complaint)}
        ${this.complaint && !isId(this.area.value) ? leaveOutButton(this.area, () => void this.#open(this.area.value)) : nothing}
        <button>Play it</button>
      </form>
    </section>`;
  }

  async #open(text: string): Promise<void> {
    this.complaint = await playRows(() => {
      if (isId(text)) return { ...parsePuzzleId(text), date: dateInInvitation(text) };
      const { rules, rows } = parseRiddle(text);
      return { rules, clues: rows.map(({ clue }) => clue) };
    });
  }
}
