import type { Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { Path } from '@codebreaker/referee';
import { nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { html } from '../ui/html.ts';
import './board-picker.ts';
import { levelLink } from '../links/puzzle-links.ts';
import { Component } from '../ui/component.ts';

/** A link to a puzzle of each level, on a board that can be changed. Fires `pick` when it is. */
@customElement('cb-level-choices')
export class LevelChoices extends Component {
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) levels!: Path['levels'];
  /** Whether each link is to a new puzzle, even where one was left unfinished. */
  @property({ type: Boolean }) fresh = false;

  override render() {
    const pick = ({ detail }: CustomEvent<Rules>) => this.emit('pick', detail);
    return html`<cb-board-picker .rules=${this.rules} @pick=${pick}></cb-board-picker>
      <ul class="entries">
        ${this.levels.map(
          ({ level, title, clean, finished }) =>
            html`<li>
              <a class="entry" href=${levelLink(level, this.rules, this.fresh)}>
                <span>${title}</span>
                ${finished > 0 ? html`<span class="muted">${say('puzzle.counted', { clean, finished })}</span>` : nothing}
              </a>
            </li>`,
        )}
      </ul>`;
  }
}
