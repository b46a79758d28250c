import type { Rules } from '@codebreaker/engine';
import type { PastGame } from '@codebreaker/engine/results/stats';
import { say } from '@codebreaker/messages';
import { describeSkill, describeWait, type Skill, type Wait } from '@codebreaker/referee';
import { css, nothing, svg, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { html } from '../ui/html.ts';
import { CoachController } from './coach-controller.ts';
import { training } from '../services/training.ts';
import { Component } from '../ui/component.ts';

/** The one number: how many guesses the player needs on a board, luck aside. */
@customElement('cb-skill')
export class SkillFigure extends Component {
  static override styles = css`
    b {
      color: var(--ink);
      font-size: 2.5rem;
      letter-spacing: -0.02em;
      line-height: 1.15;
    }

    :host([brief]) b {
      font-size: 1.25rem;
    }
    :host([brief]) .stack {
      gap: 0;
    }
    svg {
      width: 100%;
      height: 48px;
      overflow: visible;
      fill: none;
      stroke: var(--bar);
      stroke-width: 2.5;
      stroke-linejoin: round;
      stroke-linecap: round;
    }
    svg * {
      vector-effect: non-scaling-stroke;
    }
    line {
      stroke: var(--edge);
      stroke-width: 1;
      stroke-dasharray: 3 4;
    }
  `;

  @property({ attribute: false }) rules!: Rules;
  /** The finished games, if they have been read already. The number is worked out again when they change. */
  @property({ attribute: false }) history?: readonly PastGame[];
  /** Whether to say how far off the number is, while there is none. */
  @property({ type: Boolean }) waits = false;
  /** Without the chart, and smaller. */
  @property({ type: Boolean }) brief = false;
  @state() private shown?: { skill?: Skill; wait?: Wait };
  readonly #coach = new CoachController(this);

  override willUpdate(changed: PropertyValues<this>): void {
    this.hidden = !this.waits && !this.shown?.skill;
    if (!changed.has('rules') && !changed.has('history')) return;
    const { rules, history } = this;
    const read = async () => {
      const train = await training.train();
      const skill = await train.skill(rules, history);
      return skill ? { skill } : { wait: train.waitFor(rules) };
    };
    void this.#coach.ask(read, (shown) => (this.shown = shown));
  }

  override render() {
    if (this.hidden) return nothing;
    if (!this.shown) return this.#coach.isThinking ? html`<p class="muted">${say('common.thinking')}</p>` : nothing;
    const { skill, wait } = this.shown;
    if (!skill) return html`<p>${describeWait(wait!)}</p>`;
    const { number, details } = describeSkill(skill);
    return html`<div class="stack tight">
      <p class="muted">${number}</p>
      ${skill.history.length > 1 && !this.brief ? chartOf(skill) : nothing}
      <p class="muted">${details}</p>
    </div>`;
  }
}

/** The number after each game, over a dashed line for perfect play. */
function chartOf({ history, par }: Skill) {
  // On too fine a scale, chance would look like a change.
  const span = Math.max(0.5, ...history.map((figure) => figure - par));
  const points = history.map(
    (figure, at) => `${(100 * at) / (history.length - 1)},${100 - (100 * (figure - par)) / span}`,
  );
  const label = say('results.skill.chart', { first: history[0]!, last: history.at(-1)! });
  return html`<svg role="img" aria-label=${label} viewBox="0 0 100 100" preserveAspectRatio="none">
    ${svg`<line x2="100" y1="100" y2="100" /><polyline points=${points.join(' ')} />`}
  </svg>`;
}
