import { parseCode, type Rules } from '@codebreaker/engine';
import { attempt } from '@codebreaker/engine/input-error';
import { say } from '@codebreaker/messages';
import { boardForAnswer, drawSeed, mayBeLetters, RIDDLE_LEVEL } from '@codebreaker/referee/print';
import type { Level } from '@codebreaker/solver/coach';
import { requireRoom } from '@codebreaker/solver/courses';
import { LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keepPlace } from '../links/navigation.ts';
import { services } from '../services/store.ts';
import { training } from '../services/training.ts';
import { boardPicker } from '../shell/board-picker.ts';
import { Component } from '../ui/component.ts';
import { checkbox } from '../ui/fields.ts';
import { onSubmit, valueOf } from '../ui/forms.ts';
import { html } from '../ui/html.ts';
import { errorLine } from '../ui/messages.ts';
import { reveal } from '../ui/reveal.ts';
import { faultOf, isSameForm, levelField } from './fields.ts';
import './made-riddle.ts';
import type { Riddle } from './made-riddle.ts';
import { makeStyles } from './make.styles.ts';

const EXAMPLE = '4719';

interface Form {
  readonly answer: string;
  readonly isLetters: boolean;
  readonly level: Level;
  /** Until one is picked, the board follows the answer. */
  readonly picked?: Rules;
}

/** What the tab keeps for a reload. The answer is never put in the address, which is shared and remembered. */
interface Place {
  readonly form: Form;
  readonly made?: { readonly form: Form; readonly riddle: Riddle };
}

const BLANK: Form = { answer: '', isLetters: false, level: RIDDLE_LEVEL };

const boardOf = ({ answer, isLetters, picked }: Form) =>
  picked ?? boardForAnswer(answer, { isLetters: isLetters && mayBeLetters(answer) });

/** Asks for an answer and a level, and makes a riddle of them. The riddle is shown only while the form asks for it. */
@customElement('cb-riddle-maker')
export class RiddleMaker extends Component {
  static override styles = makeStyles;

  @state() private place: Place = { form: BLANK, ...(history.state as Place | null) };
  @state() private complaint = '';
  @state() private isBusy = false;
  @query('cb-made-riddle') private result!: LitElement;

  #keep(change: Partial<Place>): void {
    this.complaint = '';
    keepPlace((this.place = { ...this.place, ...change }));
  }

  override render() {
    const { form, made } = this.place;
    const change = (fields: Partial<Form>) => this.#keep({ form: { ...form, ...fields } });
    const riddle = made && isSameForm(made.form, form) ? made.riddle : undefined;
    const toggleLetters = () => change({ isLetters: !form.isLetters });
    return html`<div class=${made ? 'columns' : 'alone'}>
      <form class="card" aria-labelledby="title" @submit=${onSubmit(() => void this.#make())}>
        <h2 id="title">${say('game.way.riddle')}</h2>
        <p class="muted">${say('game.way.riddle.gist')}</p>
        <label
          >${say('print.answer', { example: EXAMPLE })}
          <input
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            .value=${form.answer}
            @input=${(event: Event) => change({ answer: valueOf(event) })}
          />
        </label>
        ${!form.picked && mayBeLetters(form.answer) ? checkbox(say('print.areLetters'), form.isLetters, toggleLetters) : nothing}
        ${boardPicker(attempt(() => boardOf(form)) ?? boardForAnswer(EXAMPLE), (picked) => change({ picked }))}
        ${levelField(say('print.level'), form.level, (level) => change({ level }))} ${errorLine(this.complaint)}
        <button class=${riddle ? '' : 'primary'}>
          ${this.isBusy ? say('common.thinking') : say('print.makeRiddle')}
        </button>
      </form>
      <cb-made-riddle
        tabindex="-1"
        .riddle=${riddle}
        .note=${riddle && riddle.level !== form.level ? say('print.nearest', { asked: form.level, found: riddle.level }) : undefined}
        @another=${() => this.#make()}
      ></cb-made-riddle>
    </div>`;
  }

  async #make(): Promise<void> {
    if (this.isBusy) return;
    const { form } = this.place;
    this.isBusy = true;
    try {
      const rules = boardOf(form);
      requireRoom(rules);
      const order = { answer: parseCode(rules, form.answer), level: form.level, seed: drawSeed(services.platform) };
      this.#keep({ made: { form, riddle: await training.puzzles.forAnswer(rules, order) } });
      await this.updateComplete;
      await this.result.updateComplete;
      if (form === this.place.form) reveal(this.result);
    } catch (error) {
      this.complaint = faultOf(error);
    } finally {
      this.isBusy = false;
    }
  }
}
