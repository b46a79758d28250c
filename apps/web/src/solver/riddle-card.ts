import { parseBoard, type Riddle, type Rules } from '@codebreaker/engine';
import { describeRules, symbolWords } from '@codebreaker/engine/words/board';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { colorNoun } from '@codebreaker/engine/rules';
import { css, html, LitElement, noChange, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { codePegs, pegStyles } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { onSubmit } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { leaveOutButton } from './leave-out.ts';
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

  /** Repeats what was last asked for, so that leaving a line out of a puzzle does not show its answer. */
  #again = () => {};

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
    this.#again = () => void this.#submit();
    this.complaint = complaintOf(() => this.take(this.area.value));
    if (!this.complaint) return;
    await this.updateComplete;
    this.focus();
  }

  async #play(): Promise<void> {
    this.#again = () => void this.#play();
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
        ${errorLine(this.complaint)} ${this.complaint && leaveOutButton(this.area, () => this.#again())}
        <div class="line wrapping">
          <button>Solve it</button><button type="button" @click=${this.#play}>Play it as a puzzle</button>
        </div>
      </form>
      ${this.pasted?.riddle ? readings(this.pasted.riddle) : nothing}
    </section>`;
  }
}

function readings({ rules, rows, obeyed, skipped }: Riddle): TemplateResult {
  return html`<h3 id="read">How it was read</h3>
    <ol class="stack" aria-labelledby="read">
      ${rows.map(
        ({ text, clue }) =>
          html`<li><bdi class="muted">${text}</bdi>${codePegs(rules, clue.guess)} ${describeFeedback(clue)}</li>`,
      )}
    </ol>
    ${otherLines('obeyed', 'Lines that say how to read the rows', obeyed)}
    ${otherLines('skipped', 'Lines that were passed over', skipped)}`;
}

function otherLines(id: string, title: string, lines: Riddle['skipped']) {
  if (lines.length === 0) return nothing;
  return html`<h3 id=${id}>${title}</h3>
    <ol class="muted" aria-labelledby=${id}>
      ${lines.map(({ line, text }) => html`<li>Line ${line}: <bdi>${text}</bdi></li>`)}
    </ol>`;
}

/** Says which board the rows suggest and, if they were read on another, offers it. */
export function inferenceNote({ rules, inferred, skipped }: Riddle, pick: (rules: Rules) => void): TemplateResult {
  const board = `${describeRules(inferred)}${inferred.repeats ? ', repeats allowed' : ''}`;
  const passedOver =
    skipped.length === 0
      ? nothing
      : skipped.length === 1
        ? 'One line was passed over, and is shown under the riddle.'
        : `${skipped.length} lines were passed over, and are listed under the riddle.`;
  if (rules.key === inferred.key) {
    return html`<p class="muted">
      Going by the rows, the board has ${board}. If not, change it above: the rows stay. ${passedOver}
    </p>`;
  }
  const arePlaces = colorNoun(inferred) === 'digit' && colorNoun(rules) === 'color';
  const differsInRepeats = !rules.repeats && parseBoard(rules.key, { repeats: true }).key === inferred.key;
  const offer = arePlaces ? 'Use the board of digits' : differsInRepeats ? 'Allow repeats' : 'Use that board';
  return html`<p class="muted">
      ${arePlaces ? `Digits stand for colors here (1 is ${symbolWords(rules, 0).name}).` : nothing} The rows alone
      suggest ${board}. ${passedOver}
    </p>
    <p><button @click=${() => pick(inferred)}>${offer}</button></p>`;
}
