import { parseBoard, type Rules } from '@codebreaker/engine';
import { parseWholeNumber } from '@codebreaker/engine/notation/whole-number';
import { describeSheet, drawSeed, makeSheet, SHEET_COUNT, SHEET_LEVELS, sheetPage } from '@codebreaker/referee/make';
import type { SheetOrder } from '@codebreaker/referee/make';
import type { Level } from '@codebreaker/solver';
import { readingCourse } from '@codebreaker/solver/coach/course/courses';
import { listLevels } from '@codebreaker/solver/words/levels';
import { html, LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import '../shell/board-picker.ts';
import { coach } from '../services/coach.ts';
import { keepPlace } from '../links/navigation.ts';
import { services } from '../services/store.ts';
import { onSubmit, valueOf } from '../ui/forms.ts';
import { errorLine } from '../ui/messages.ts';
import { reveal } from '../ui/reveal.ts';
import { faultOf } from './faults.ts';
import { makeStyles } from './make.styles.ts';
import './page-preview.ts';
import { pageOptions } from './printing.ts';

type Field = (name: string) => string;

/** The tab keeps this for a reload. */
interface Made {
  readonly summary: string;
  readonly page: string;
}

/** Asks what a sheet is to have, makes it, and shows it. */
@customElement('cb-sheet-maker')
export class SheetMaker extends LitElement {
  static override styles = makeStyles;

  /** The lesson's ID, or nothing for puzzles by level. */
  @state() private technique = '';
  @state() private levels = SHEET_LEVELS;
  @state() private picked?: Rules;
  @state() private complaint = '';
  @state() private progress?: { readonly made: number; readonly count: number };
  @state() private made = history.state as Made | null;
  @query('section') private result!: HTMLElement;
  readonly #lessons = readingCourse();
  #work: AbortController | undefined;

  override render() {
    const { made } = this;
    return html`<div class=${made ? 'columns' : 'alone'}>
      <form class="card" aria-labelledby="title" @submit=${onSubmit((field) => void this.#make(field))}>
        <h2 id="title">A sheet of puzzles</h2>
        <p class="muted">With the rules, a worked example and room to write. The key is on pages of its own.</p>
        ${this.#renderKind()} ${this.#renderOptions()} ${errorLine(this.complaint)} ${this.#renderAction()}
      </form>
      ${
        made
          ? html`<section class="card" tabindex="-1" aria-labelledby="made">
              <h2 id="made">Your sheet</h2>
              <p class="muted">${made.summary}</p>
              <cb-page-preview .page=${made.page}></cb-page-preview>
            </section>`
          : nothing
      }
    </div>`;
  }

  #renderKind() {
    const lesson = this.#lessons.find(({ id }) => id === this.technique);
    const [from, to] = this.levels;
    const levelField = (label: string, chosen: Level, rangeWith: (level: Level) => [Level, Level]) =>
      html`<label
        >${label}
        <select @change=${(event: Event) => (this.levels = rangeWith(Number(valueOf(event)) as Level))}>
          ${listLevels().map(
            ({ level, title }) =>
              html`<option value=${level} .selected=${level === chosen}>${level}: ${title}</option>`,
          )}
        </select>
      </label>`;
    return html`<label
        >Puzzles
        <select @change=${(event: Event) => (this.technique = valueOf(event))}>
          <option value="">By level</option>
          <optgroup label="For a lesson">
            ${this.#lessons.map(({ id, title, level }) => html`<option value=${id}>${title} (level ${level})</option>`)}
          </optgroup>
        </select>
      </label>
      ${
        lesson
          ? html`<p class="muted">${lesson.rule}</p>`
          : html`<div class="line wrapping even">
              ${levelField('From level', from, (level) => [level, level > to ? level : to])}
              ${levelField('To level', to, (level) => [level < from ? level : from, level])}
            </div>`
      }
      <cb-board-picker
        .rules=${this.picked ?? parseBoard(lesson?.drills.at(-1)!.board ?? 'classic')}
        @pick=${({ detail }: CustomEvent<Rules>) => (this.picked = detail)}
      ></cb-board-picker>`;
  }

  #renderOptions() {
    return html`<div class="line wrapping even">
        <label>How many <input name="count" inputmode="numeric" value=${SHEET_COUNT.usual} /></label>
        <label>Seed, to repeat one <input name="seed" inputmode="numeric" autocomplete="off" /></label>
      </div>
      <label>A title, if you like <input name="title" /></label>
      <label class="check"><input type="checkbox" name="proofs" />Put each proof in the key</label>`;
  }

  #renderAction() {
    const { progress } = this;
    if (!progress) return html`<button class=${this.made ? '' : 'primary'}>Make the sheet</button>`;
    const { made, count } = progress;
    return html`<div class="spread">
      <progress aria-label="Puzzles made" max=${count} value=${made}></progress>
      <span class="muted">${made} of ${count}</span>
      <button type="button" @click=${() => this.#work?.abort()}>Stop</button>
    </div>`;
  }

  #orderOf(field: Field): SheetOrder {
    const { technique, levels } = this;
    const seed = field('seed').trim();
    return {
      rules: this.picked,
      ...(technique ? { technique } : { levels }),
      count: parseWholeNumber('"How many"', field('count'), 1, SHEET_COUNT.max),
      seed: seed ? parseWholeNumber('The seed', seed, 0, Number.MAX_SAFE_INTEGER) : drawSeed(services.platform),
      hasProofs: field('proofs') !== '',
    };
  }

  async #make(field: Field): Promise<void> {
    if (this.progress) return;
    const { signal } = (this.#work = new AbortController());
    this.complaint = '';
    try {
      const options = pageOptions(field('title'));
      const sheet = await makeSheet(coach, this.#orderOf(field), (made, count) => {
        signal.throwIfAborted();
        this.progress = { made, count };
      });
      this.made = { summary: describeSheet(sheet), page: sheetPage(sheet, options) };
      keepPlace(this.made);
    } catch (error) {
      if (!signal.aborted) this.complaint = faultOf(error);
    }
    this.progress = undefined;
    await this.updateComplete;
    // The button that had the focus made way for the progress.
    reveal(
      signal.aborted || this.complaint || !this.made ? this.renderRoot.querySelector('form > button')! : this.result,
    );
  }
}
