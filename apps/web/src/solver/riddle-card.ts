import { colorNoun, describeFeedback, describeRules, symbolWords, type Riddle, type Rules } from '@codebreaker/engine';
import { css, html, LitElement, noChange, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { codePegs, pegStyles } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { onSubmit } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import type { Sheet } from './sheet.ts';

const EXAMPLE = '682: one is right and in its place\n614: one is right, in the wrong place\n738: nothing is right';

/** Takes a whole riddle, also one pasted anywhere on the page, and shows how its lines were read. */
@customElement('cb-riddle-card')
export class RiddleCard extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    css`
      textarea {
        padding: 10px 12px;
        resize: vertical;
      }
      ol {
        list-style: none;
        overflow-wrap: anywhere;
      }
      li .muted {
        display: block;
      }
    `,
  ];

  /** Throws if the text cannot be read. */
  @property({ attribute: false }) take!: (text: string) => void;
  /** Opens it as a puzzle instead, or returns why that cannot be done. */
  @property({ attribute: false }) play!: (text: string) => Promise<string>;
  @property({ attribute: false }) pasted: Sheet['pasted'];

  @state() private complaint = '';
  @query('textarea') private area!: HTMLTextAreaElement;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('paste', this.#paste);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('paste', this.#paste);
  }

  readonly #paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (event.composedPath().includes(this.area) || !text.trim().includes('\n')) return;
    event.preventDefault();
    this.area.value = text;
    void this.#submit();
  };

  async #submit(): Promise<void> {
    this.complaint = complaintOf(() => this.take(this.area.value));
    if (!this.complaint) return;
    await this.updateComplete;
    this.focus();
  }

  async #play(): Promise<void> {
    this.complaint = await this.play(this.area.value);
  }

  override focus(): void {
    this.area.focus({ preventScroll: true });
    this.renderRoot.querySelector('form')!.scrollIntoView({ block: 'nearest' });
  }

  override render() {
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title">Paste a riddle</h2>
      <form class="stack" @submit=${onSubmit(() => void this.#submit())}>
        <label
          >A guess and its feedback on each line
          <textarea
            rows="5"
            spellcheck="false"
            placeholder=${EXAMPLE}
            .value=${this.pasted?.text ?? noChange}
            @input=${() => (this.complaint = '')}
          ></textarea>
        </label>
        ${errorLine(this.complaint)}
        <div class="line wrapping">
          <button>Solve it</button><button type="button" @click=${this.#play}>Play it as a puzzle</button>
        </div>
      </form>
      ${this.pasted?.riddle ? readings(this.pasted.riddle) : nothing}
    </section>`;
  }
}

function readings({ rules, rows }: Riddle): TemplateResult {
  return html`<h3 id="read">How it was read</h3>
    <ol class="stack" aria-labelledby="read">
      ${rows.map(
        ({ text, clue }) =>
          html`<li><bdi class="muted">${text}</bdi>${codePegs(rules, clue.guess)} ${describeFeedback(clue)}</li>`,
      )}
    </ol>`;
}

/** Says which board the rows suggest and, if they were read on another, offers it. */
export function inferenceNote({ rules, inferred }: Riddle, pick: (rules: Rules) => void): TemplateResult {
  const board = `${describeRules(inferred)}${inferred.repeats ? ', repeats allowed' : ''}`;
  if (rules.key === inferred.key) {
    return html`<p class="muted">
      Going by the rows, the board has ${board}. If not, change it above: the rows stay.
    </p>`;
  }
  const arePlaces = colorNoun(inferred) === 'digit' && colorNoun(rules) === 'color';
  return html`<p class="muted">
      ${arePlaces ? `Digits stand for colors here (1 is ${symbolWords(rules, 0).name}).` : nothing} The rows alone
      suggest ${board}.
    </p>
    ${arePlaces ? html`<button @click=${() => pick(inferred)}>Use the board of digits</button>` : nothing}`;
}
