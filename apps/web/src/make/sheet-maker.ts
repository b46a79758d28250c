import { parseBoard, type Rules } from '@codebreaker/engine';
import { parseWholeNumber } from '@codebreaker/engine/notation/whole-number';
import { say, type Sentence } from '@codebreaker/messages';
import {
  describeSheet,
  drawSeed,
  makeSheet,
  parseTitle,
  SHEET_COUNT,
  SHEET_LEVELS,
  sheetPage,
} from '@codebreaker/referee/print';
import type { Sheet, SheetOrder } from '@codebreaker/referee/print';
import type { Level } from '@codebreaker/solver/coach';
import { readingCourse } from '@codebreaker/solver/courses';
import type { PropertyValues } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { coach } from '../services/coach.ts';
import { keepPlace } from '../links/navigation.ts';
import { services } from '../services/store.ts';
import { boardPicker } from '../shell/board-picker.ts';
import { Component } from '../ui/component.ts';
import { checkbox, textField } from '../ui/fields.ts';
import { onSubmit, valueOf } from '../ui/forms.ts';
import { html } from '../ui/html.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { reveal } from '../ui/reveal.ts';
import { faultOf, isSameForm, levelField } from './fields.ts';
import { makeStyles } from './make.styles.ts';
import './page-preview.ts';
import { OPENER, setPaper } from './printing.ts';

/** What chooses the puzzles. */
interface Form {
  /** The lesson's ID, or nothing for puzzles by level. */
  readonly technique: string;
  readonly levels: readonly [Level, Level];
  readonly picked?: Rules;
  readonly count: string;
  readonly seed: string;
}

/** What the tab keeps for a reload. The sheet is made again from its seed. */
interface Place {
  readonly form: Form;
  readonly title: string;
  readonly hasProofs: boolean;
  readonly made?: { readonly form: Form; readonly seed: number };
}

const BLANK: Place = {
  form: { technique: '', levels: SHEET_LEVELS, count: String(SHEET_COUNT.usual), seed: '' },
  title: '',
  hasProofs: false,
};

/** Asks what a sheet is to have, and makes it. The sheet is shown only while the form asks for its puzzles. */
@customElement('cb-sheet-maker')
export class SheetMaker extends Component {
  static override styles = makeStyles;

  @state() private place: Place = { ...BLANK, ...(history.state as Place | null) };
  @state() private complaint = '';
  @state() private progress?: { readonly made: number; readonly count: number };
  @query('section') private result!: HTMLElement | null;
  readonly #lessons = readingCourse();
  #work: AbortController | undefined;
  /** It has every proof, so that they can be asked for afterward. */
  #sheet: Sheet | undefined;
  #page: string | undefined;
  #titleComplaint = '';

  override firstUpdated(): void {
    const { made } = this.place;
    if (made) void this.#make(made.form, made.seed);
  }

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has('place')) return;
    const { form, made, title, hasProofs } = this.place;
    const sheet = made && isSameForm(made.form, form) ? this.#sheet : undefined;
    this.#page = undefined;
    this.#titleComplaint = complaintOf(() => {
      const options = { title: parseTitle(title), opener: OPENER };
      this.#page = sheet && sheetPage(hasProofs ? sheet : withoutProofs(sheet), options);
    });
    setPaper(this.#page);
  }

  #keep(change: Partial<Place>): void {
    this.complaint = '';
    keepPlace((this.place = { ...this.place, ...change }));
  }

  #change(fields: Partial<Form>): void {
    this.#keep({ form: { ...this.place.form, ...fields } });
  }

  override render() {
    return html`<div class=${this.#sheet ? 'columns' : 'alone'}>
      <form class="card" aria-labelledby="title" @submit=${onSubmit(() => void this.#submit())}>
        <h2 id="title">${say('game.way.sheet')}</h2>
        <p class="muted">${say('print.sheetGist')}</p>
        ${this.#renderKind()} ${this.#renderOptions()} ${errorLine(this.complaint || this.#titleComplaint)}
        ${this.#renderAction()}
      </form>
      ${
        this.#page &&
        html`<section class="card" tabindex="-1" aria-labelledby="made">
          <h2 id="made">${say('print.yourSheet')}</h2>
          <p class="muted">${describeSheet(this.#sheet!)}</p>
          <cb-page-preview .page=${this.#page}></cb-page-preview>
        </section>`
      }
    </div>`;
  }

  #renderKind() {
    const { technique, levels, picked } = this.place.form;
    const lesson = this.#lessons.find(({ id }) => id === technique);
    const rules = picked ?? parseBoard(lesson?.drills.at(-1)!.board ?? 'classic');
    const [from, to] = levels;
    return html`<label
        >${say('game.way.puzzles')}
        <select @change=${(event: Event) => this.#change({ technique: valueOf(event) })}>
          <option value="">${say('print.byLevel')}</option>
          <optgroup label=${say('print.forLesson')}>
            ${this.#lessons.map(
              ({ id, title, level }) =>
                html`<option value=${id} ?selected=${id === technique}>
                  ${say('print.lessonOption', { title, level })}
                </option>`,
            )}
          </optgroup>
        </select>
      </label>
      ${
        lesson
          ? html`<p class="muted">${lesson.rule}</p>`
          : html`<div class="stack">
              ${levelField(say('print.fromLevel'), from, (level) => this.#change({ levels: [level, level > to ? level : to] }))}
              ${levelField(say('print.toLevel'), to, (level) => this.#change({ levels: [level < from ? level : from, level] }))}
            </div>`
      }
      ${boardPicker(rules, (board) => this.#change({ picked: board }))}`;
  }

  #renderOptions() {
    const { form, title, hasProofs } = this.place;
    const numberField = (label: Sentence, name: 'count' | 'seed') =>
      textField(label, form[name], (text) => this.#change({ [name]: text }), 'numeric');
    return html`<div class="line wrapping even">
        ${numberField(say('common.howMany'), 'count')} ${numberField(say('print.seedField'), 'seed')}
      </div>
      ${textField(say('print.titleField'), title, (text) => this.#keep({ title: text }))}
      ${checkbox(say('print.withProofs'), hasProofs, () => this.#keep({ hasProofs: !hasProofs }))}`;
  }

  #renderAction() {
    const { progress } = this;
    if (!progress) return html`<button class=${this.#page ? '' : 'primary'}>${say('print.makeSheet')}</button>`;
    const { made, count } = progress;
    return html`<div class="spread">
      <progress aria-label=${say('print.progress')} max=${count} value=${made}></progress>
      <span class="muted">${say('common.of', { count: made, of: count })}</span>
      <button type="button" @click=${() => this.#work?.abort()}>${say('print.stop')}</button>
    </div>`;
  }

  async #submit(): Promise<void> {
    if (this.progress) return;
    const { form } = this.place;
    const isMade = await this.#make(form, drawSeed(services.platform));
    await this.updateComplete;
    // The button that had the focus made way for the progress. A player who has gone on typing keeps their place.
    if (form === this.place.form) reveal((isMade && this.result) || this.find('form > button')!);
  }

  /** `drawn` is the seed to use if the form has none. */
  async #make(form: Form, drawn: number): Promise<boolean> {
    const { signal } = (this.#work = new AbortController());
    try {
      this.#sheet = await makeSheet(coach, orderOf(form, drawn), (made, count) => {
        signal.throwIfAborted();
        this.progress = { made, count };
      });
      this.#keep({ made: { form, seed: this.#sheet.seed } });
      return true;
    } catch (error) {
      if (!signal.aborted) this.complaint = faultOf(error);
      return false;
    } finally {
      this.progress = undefined;
    }
  }
}

function orderOf({ technique, levels, picked, count, seed }: Form, drawn: number): SheetOrder {
  return {
    rules: picked,
    ...(technique ? { technique } : { levels }),
    count: parseWholeNumber(say('print.countName'), count, 1, SHEET_COUNT.max),
    seed: seed.trim() ? parseWholeNumber(say('print.seedName'), seed, 0, Number.MAX_SAFE_INTEGER) : drawn,
    hasProofs: true,
  };
}

function withoutProofs(sheet: Sheet): Sheet {
  return { ...sheet, puzzles: sheet.puzzles.map((puzzle) => ({ ...puzzle, proof: undefined })) };
}
