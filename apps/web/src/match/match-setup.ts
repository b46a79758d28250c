import { parseName } from '@codebreaker/engine/results/high-score';
import { COMPUTER, MATCH_GAMES, STRENGTHS, type Player } from '@codebreaker/engine/match';
import { say, textOf } from '@codebreaker/messages';
import { describeStrength, explainScoring, pairUp, type MatchPlan } from '@codebreaker/referee';
import { nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { waysToPlay } from '../links/codemakers.ts';
import { boardPicker } from '../shell/board-picker.ts';
import { dropDown, type Option } from '../ui/fields.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { onSubmit, valueOf } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { matchStyles } from './match.styles.ts';

/** With digits, a score would read "Player 1 3". */
const nameless = (place: 0 | 1) => textOf(say('match.nameless', { place }));
const LENGTHS = Array.from({ length: MATCH_GAMES.max / 2 }, (_, index) => 2 * index + 2);
const OPPONENTS: Option<Player['strength']>[] = [
  [undefined, say('match.person')],
  ...STRENGTHS.map((strength) => [strength, say('match.opponent', { strength })] as const),
];

/** Who plays, on what board, and for how many games. */
@customElement('cb-match-setup')
export class MatchSetup extends Component {
  static override styles = matchStyles;

  /** What the form starts from. A name may be blank. */
  @property({ attribute: false }) initial!: MatchPlan;
  /** May throw what is wrong with the plan. */
  @property({ attribute: false }) start!: (plan: MatchPlan) => void;
  @state() private plan!: MatchPlan;
  @state() private complaint = '';
  @query('h2') private heading!: HTMLElement;

  override focus(): void {
    void this.updateComplete.then(() => this.heading.focus());
  }

  override willUpdate(): void {
    if (!this.hasUpdated) this.plan = this.initial;
  }

  #change(change: Partial<MatchPlan>): void {
    this.plan = { ...this.plan, ...change };
    this.complaint = '';
  }

  #submit(): void {
    const named = (place: 0 | 1): Player => {
      const { name, strength } = this.plan.players[place];
      return strength ? { name: COMPUTER, strength } : { name: parseName(name.trim() || nameless(place)) };
    };
    this.complaint = complaintOf(() => this.start({ ...this.plan, players: pairUp(named(0), named(1)) }));
  }

  override render() {
    const { rules, length } = this.plan;
    const lengths = LENGTHS.map((games) => [games, games] as const);
    return html`<div class="stack">
      <h2 tabindex="-1">${say('match.forTwo')}</h2>
      <p class="muted">${say('match.takeTurns')} ${explainScoring(rules)}</p>
      ${boardPicker(rules, (board) => this.#change({ rules: board }))}
      <form class="stack" @submit=${onSubmit(() => this.#submit())}>
        ${this.#renderPlayer(0)} ${this.#renderPlayer(1)} ${errorLine(this.complaint)}
        <div class="line">
          <label class="games"
            >${say('match.games')} ${dropDown(lengths, length, (games) => this.#change({ length: games }))}</label
          >
          <button class="primary">${say('match.start')}</button>
        </div>
      </form>
      ${waysToPlay('match', rules)}
    </div>`;
  }

  #renderPlayer(place: 0 | 1) {
    const { players } = this.plan;
    const { name, strength } = players[place];
    const change = (change: Partial<Player>) => {
      const player = { name, strength, ...change };
      this.#change({ players: place === 0 ? [player, players[1]] : [players[0], player] });
    };
    return html`<fieldset>
      <legend>
        ${say('match.player', { number: place + 1 })}
        ${place === 0 ? html`<span class="muted">${say('match.first')}</span>` : nothing}
      </legend>
      ${dropDown(OPPONENTS, strength, (other) => change({ strength: other }), say('match.who', { number: place + 1 }))}
      ${
        strength
          ? html`<p class="muted">${describeStrength(strength)}</p>`
          : html`<input
              aria-label=${say('match.nameOf', { number: place + 1 })}
              placeholder=${nameless(place)}
              autocomplete="off"
              .value=${name}
              @input=${(event: Event) => change({ name: valueOf(event) })}
            />`
      }
    </fieldset>`;
  }
}
