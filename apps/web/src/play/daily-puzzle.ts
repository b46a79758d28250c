import { html, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { onStoredElsewhere } from '../services/store.ts';
import { training } from '../services/training.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { dailyLink } from '../links/puzzle-links.ts';
import { linkStyles } from '../ui/links.styles.ts';

const STATES = { new: 'Play', playing: 'Continue', solved: 'Solved', 'given-up': 'Given up' };

/** A line that gives the level and state of a date's puzzle, and opens it. */
@customElement('cb-daily-puzzle')
export class DailyPuzzle extends LitElement {
  static override styles = [controlStyles, linkStyles];

  @property() date = '';

  constructor() {
    super();
    onStoredElsewhere(() => this.requestUpdate());
  }

  override render() {
    const { level, status } = training.puzzles.dailyState(this.date);
    return html`<a class="entry" href=${dailyLink(this.date)}>
      <span><b>Daily puzzle</b> · level ${level}</span>
      <span class="muted">${STATES[status]}</span>
    </a>`;
  }
}
