import type { Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { Path } from '@codebreaker/referee';
import { customElement, property, state } from 'lit/decorators.js';
import { html } from '../ui/html.ts';
import { levelLink } from '../links/puzzle-links.ts';
import { Component } from '../ui/component.ts';
import { entry, listOf } from '../ui/lists.ts';
import { boardPicker } from './board-picker.ts';

/** A link to a puzzle of each level, on a board that can be changed. */
@customElement('cb-level-choices')
export class LevelChoices extends Component {
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) levels!: Path['levels'];
  /** Whether each link is to a new puzzle, even where one was left unfinished. */
  @property({ type: Boolean }) fresh = false;
  @state() private picked?: Rules;

  override render() {
    const rules = this.picked ?? this.rules;
    const entries = this.levels.map(({ level, title, clean, finished }) =>
      entry(levelLink(level, rules, this.fresh), title, finished > 0 ? say('puzzle.counted', { clean, finished }) : ''),
    );
    return html`${boardPicker(rules, (board) => (this.picked = board))} ${listOf(entries, 'entries')}`;
  }
}
