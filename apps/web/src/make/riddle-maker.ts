import { formatCode, parseCode, type Rules } from '@codebreaker/engine';
import { attempt } from '@codebreaker/engine/input-error';
import { boardForAnswer, describeNearest, drawSeed, RIDDLE_LEVEL } from '@codebreaker/referee/make';
import type { Level } from '@codebreaker/solver';
import { requireRoom } from '@codebreaker/solver/puzzle/room';
import { listLevels } from '@codebreaker/solver/words/levels';
import { html, LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import '../shell/board-picker.ts';
import { keepPlace } from '../links/navigation.ts';
import { referee, services } from '../services/store.ts';
import { onSubmit, valueOf } from '../ui/forms.ts';
import { errorLine } from '../ui/messages.ts';
import { reveal } from '../ui/reveal.ts';
import { faultOf } from './faults.ts';
import './made-riddle.ts';
import type { Riddle } from './made-riddle.ts';
import { makeStyles } from './make.styles.ts';

const EXAMPLE = '4719';

/** What the tab keeps for a reload. The answer is never put in the address, which is shared and remembered. */
interface Place {
  readonly riddle?: Riddle;
  readonly picked?: Rules;
}

/** Asks for an answer and a level, and makes a riddle of them. */
@customElement('cb-riddle-maker')
export class RiddleMaker extends LitElement {
  static override styles = makeStyles;

  readonly #place: Place = (history.state as Place | null) ?? {};
  @state() private riddle = this.#place.riddle;
  @state() private answer = this.riddle ? formatCode(this.riddle.rules, this.riddle.answer) : '';
  @state() private level = this.riddle?.level ?? RIDDLE_LEVEL;
  /** Until one is picked, the board follows the answer. */
  @state() private picked = this.#place.picked;
  @state() private complaint = '';
  @state() private note = '';
  @state() private isBusy = false;
  @query('cb-made-riddle') private result!: LitElement;

  override render() {
    const { riddle, isBusy } = this;
    const rules = this.picked ?? attempt(() => boardForAnswer(this.answer)) ?? boardForAnswer(EXAMPLE);
    const type = (event: Event) => ([this.answer, this.complaint] = [valueOf(event), '']);
    const pick = ({ detail }: CustomEvent<Rules>) => ([this.picked, this.complaint] = [detail, '']);
    return html`<div class=${riddle ? 'columns' : 'alone'}>
      <form class="card" aria-labelledby="title" @submit=${onSubmit(() => void this.#make(() => this.#order()))}>
        <h2 id="title">A riddle for my answer</h2>
        <p class="muted">For a padlock, an escape room or a birthday: a few clues that only your answer fits.</p>
        <label
          >The answer, such as ${EXAMPLE}
          <input
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            .value=${this.answer}
            @input=${type}
          />
        </label>
        <cb-board-picker .rules=${rules} @pick=${pick}></cb-board-picker>
        <label
          >Level
          <select @change=${(event: Event) => (this.level = Number(valueOf(event)) as Level)}>
            ${listLevels().map(
              ({ level, title }) =>
                html`<option value=${level} ?selected=${level === this.level}>${level}: ${title}</option>`,
            )}
          </select>
        </label>
        ${errorLine(this.complaint)}
        <button class=${riddle ? '' : 'primary'}>${isBusy ? 'Making it…' : 'Make the riddle'}</button>
      </form>
      ${
        riddle
          ? html`<cb-made-riddle
              tabindex="-1"
              .riddle=${riddle}
              .note=${this.note}
              @another=${() => this.#make(() => riddle)}
            ></cb-made-riddle>`
          : nothing
      }
    </div>`;
  }

  #order() {
    const rules = this.picked ?? boardForAnswer(this.answer);
    requireRoom(rules);
    return { rules, answer: parseCode(rules, this.answer), level: this.level };
  }

  async #make(order: () => Pick<Riddle, 'rules' | 'answer' | 'level'>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.complaint] = [true, ''];
    try {
      const { rules, answer, level } = order();
      const riddle = await referee.puzzles.forAnswer(rules, { answer, level, seed: drawSeed(services.platform) });
      [this.riddle, this.note] = [riddle, riddle.level === level ? '' : describeNearest(level, riddle.level)];
      keepPlace({ riddle, picked: this.picked } satisfies Place);
      await this.updateComplete;
      await this.result.updateComplete;
      reveal(this.result);
    } catch (error) {
      this.complaint = faultOf(error);
    } finally {
      this.isBusy = false;
    }
  }
}
