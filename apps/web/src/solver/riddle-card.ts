import { InputError, type Riddle } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { questionsOf, type Answers, type Draft } from '@codebreaker/engine/riddle/draft';
import { LineError } from '@codebreaker/engine/riddle/lines';
import { say, type Sentence } from '@codebreaker/messages';
import { readPasted, type Pasted, type Problem } from '@codebreaker/referee/solving/problem';
import type { Solving } from '@codebreaker/referee/solving/solving';
import { css, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { html } from '../ui/html.ts';
import { codePegs } from '../ui/peg.ts';
import { playRows } from '../shell/play-rows.ts';
import { Component } from '../ui/component.ts';
import { onSubmit } from '../ui/forms.ts';
import { errorLine } from '../ui/messages.ts';
import { reveal } from '../ui/reveal.ts';
import './feedback-field.ts';
import type { FeedbackField } from './feedback-field.ts';

/** Takes a whole riddle, also one pasted anywhere on the page, and asks for what is unclear. Fires `riddle` once nothing is. */
@customElement('cb-riddle-card')
export class RiddleCard extends Component {
  static override styles = css`
    textarea {
      padding: 10px 12px;
      resize: vertical;
      unicode-bidi: plaintext;
    }
    .card {
      overflow-wrap: anywhere;
    }
    .question {
      --peg: 30px;
      scroll-margin: 12px;
    }
    li .muted {
      display: block;
    }
  `;

  @property({ attribute: false }) solving!: Solving;
  @property({ attribute: false }) problem!: Problem;

  /** The riddle in the box, while there are questions about it. */
  @state() private draft?: Draft;
  @state() private complaint = '';
  @state() private faultyLine?: LineError;
  @query('textarea') private area!: HTMLTextAreaElement;
  @query('cb-feedback-field') private field!: FeedbackField;

  #answers: Answers = [];
  /** A riddle that is to be played must not show its answer after the last question. */
  #isForPlay = false;

  constructor() {
    super();
    this.listen('paste', (event) => this.#paste(event));
  }

  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (event.composedPath().includes(this.area) || !text.trim().includes('\n')) return;
    event.preventDefault();
    this.area.value = text;
    this.#start(false);
  }

  #start(isForPlay: boolean): void {
    const { pasted } = this.problem;
    this.#isForPlay = isForPlay;
    // Solving it again asks again, which is how a wrong answer is mended.
    this.#answers = isForPlay && pasted?.text === this.area.value ? pasted.answers : [];
    void this.#read();
  }

  #answer(answer: Answers[number]): void {
    this.#answers = [...this.#answers, answer];
    void this.#read();
  }

  async #read(): Promise<void> {
    const pasted: Pasted = { text: this.area.value, answers: this.#answers };
    this.#forget();
    try {
      const draft = this.solving.draft(pasted);
      if (questionsOf(draft).length > 0) await this.#ask(draft);
      else if (!this.#isForPlay) this.emit('riddle', pasted);
      else this.complaint = await playRows(() => readPasted(pasted, draft.rules)!);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.complaint = error.message;
      this.faultyLine = error instanceof LineError ? error : undefined;
      await this.updateComplete;
      this.focus();
    }
  }

  async #ask(draft: Draft): Promise<void> {
    this.draft = draft;
    await this.updateComplete;
    await this.field.updateComplete;
    reveal(this.field.parentElement!);
    this.field.focus();
  }

  #forget(): void {
    this.draft = this.faultyLine = undefined;
    this.complaint = '';
  }

  override updated(changed: PropertyValues<this>): void {
    const { pasted } = this.problem;
    if (pasted && pasted.text !== changed.get('problem')?.pasted?.text && changed.has('problem'))
      this.area.value = pasted.text;
  }

  override focus(): void {
    this.area.focus({ preventScroll: true });
    this.find('form')!.scrollIntoView({ block: 'nearest' });
  }

  override render() {
    const { draft, faultyLine, problem } = this;
    const actions = html`<div class="line wrapping">
      <button>${say('solve.solve')}</button>
      <button type="button" @click=${() => this.#start(true)}>${say('solve.play')}</button>
    </div>`;
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title">${say('solve.paste')}</h2>
      <form class="stack" @submit=${onSubmit(() => this.#start(false))}>
        <textarea
          aria-label=${say('solve.pasteField')}
          rows="5"
          spellcheck="false"
          placeholder=${say('solve.example')}
          @input=${this.#forget}
        ></textarea>
        ${errorLine(this.complaint)}
        ${faultyLine && html`<button type="button" @click=${() => this.#answer({ about: faultyLine.text })}>${say('solve.leaveLine', { line: faultyLine.line })}</button>`}
        ${draft ? nothing : actions}
      </form>
      ${draft ? this.#renderQuestion(draft) : problem.riddle && readings(problem.riddle)}
    </section>`;
  }

  /** The first unclear row in its own words, beside the key pegs to tap. */
  #renderQuestion(draft: Draft) {
    const [row, ...more] = questionsOf(draft);
    const { key, guess, text, about, isStranger } = row!;
    const submit = () => this.field.submit((feedback) => this.#answer({ about, feedback }));
    return html`<section class="stack question" tabindex="-1" aria-label=${say('solve.unclearRow')}>
      ${
        key &&
        html`<p>${say('riddle.unreadKey', { line: key.line })}<br /><bdi class="muted">${key.text}</bdi></p>
          <button @click=${() => this.#answer({ about: key.text })}>${say('solve.notKey', { line: key.line })}</button>`
      }
      <p class="spread">
        <b>${say('common.whatGets', { pegs: pegsOf(draft.rules, guess) })}</b>
        <span class="muted">${more[0] && say('solve.moreToAsk', { count: more.length })}</span>
      </p>
      <p class="inset" dir="auto" aria-live="polite">${text}</p>
      ${isStranger ? html`<p>${say('riddle.otherGame')}</p>` : nothing}
      <cb-feedback-field .rules=${draft.rules} .row=${row} @enter=${submit}></cb-feedback-field>
      <div class="line wrapping">
        <button @click=${() => this.#answer({ about: text })}>${say('solve.leaveOut')}</button>
        <button class="primary" @click=${submit}>${more[0] ? say('common.next') : say('solve.done')}</button>
      </div>
    </section>`;
  }
}

function readings({ rules, rows, obeyed, skipped }: Riddle): TemplateResult {
  return html`<h3 id="read">${say('solve.howRead')}</h3>
    <ol class="stack" aria-labelledby="read">
      ${rows.map(
        ({ text, clue }) =>
          html`<li><bdi class="muted">${text}</bdi>${codePegs(rules, clue.guess)} ${describeFeedback(clue)}</li>`,
      )}
    </ol>
    ${otherLines('obeyed', say('solve.obeyed'), obeyed)} ${otherLines('skipped', say('solve.skipped'), skipped)}`;
}

function otherLines(id: string, title: Sentence, lines: Riddle['skipped']) {
  if (lines.length === 0) return nothing;
  return html`<h3 id=${id}>${title}</h3>
    <ol class="muted" aria-labelledby=${id}>
      ${lines.map(({ line, text }) => html`<li>${say('solve.line', { line, text })}</li>`)}
    </ol>`;
}
