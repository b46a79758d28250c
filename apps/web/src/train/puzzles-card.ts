import { parseBoard } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { describePuzzle, type Path } from '@codebreaker/referee';
import { nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { wayToPlay } from '../links/codemakers.ts';
import '../shell/level-choices.ts';
import { puzzleLink } from '../links/puzzle-links.ts';
import { training } from '../services/training.ts';
import { html } from '../ui/html.ts';
import { foldStyles } from './courses.ts';
import '../shell/open-box.ts';
import { Component } from '../ui/component.ts';
import { entry, listOf } from '../ui/lists.ts';

const MAX_WAITING = 5;

/** The ways to a puzzle other than Next, Daily and the solver. */
@customElement('cb-puzzles-card')
export class PuzzlesCard extends Component {
  static override styles = foldStyles;

  @property({ attribute: false }) path!: Path;
  @property({ attribute: false }) isOpen = false;

  @state() private isPracticeDue = false;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('path')) void training.practice.hasDue().then((isDue) => (this.isPracticeDue = isDue));
  }

  override render() {
    const waiting = training.puzzles.waiting().slice(0, MAX_WAITING);
    const entries = waiting.map((puzzle) =>
      entry(puzzleLink(puzzle), say('puzzle.backTo', { puzzle: describePuzzle(puzzle) })),
    );
    if (this.isPracticeDue) entries.unshift(entry('./?view=practice', say('puzzle.practiceDue')));
    return html`<details class="card fold" ?open=${this.isOpen}>
      <summary>
        <h2>${say('game.way.puzzles')}</h2>
        <span class="muted">${say('train.puzzlesGist')}</span>
      </summary>
      ${entries.length > 0 ? listOf(entries, 'entries') : nothing}
      <section aria-labelledby="levels">
        <h3 id="levels">${say('puzzle.anyLevel')}</h3>
        <p class="muted">${say('train.yourLevel', { level: this.path.own.level })}</p>
        <cb-level-choices .rules=${parseBoard('classic')} .levels=${this.path.levels}></cb-level-choices>
      </section>
      ${listOf([wayToPlay('riddle'), wayToPlay('sheet')], 'entries')}
      <cb-open-box></cb-open-box>
    </details>`;
  }
}
