import { parseBoard, type Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { describePuzzle, type Path, type PuzzleState } from '@codebreaker/referee';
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

const MAX_WAITING = 5;

/** The ways to a puzzle other than Next, Daily and the solver. */
@customElement('cb-puzzles-card')
export class PuzzlesCard extends Component {
  static override styles = foldStyles;

  @property({ attribute: false }) path!: Path;
  @property({ attribute: false }) isOpen = false;
  @state() private rules = parseBoard('classic');
  @state() private isPracticeDue = false;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('path')) void training.practice.hasDue().then((isDue) => (this.isPracticeDue = isDue));
  }

  override render() {
    const waiting = [
      ...(this.isPracticeDue ? [practiceEntry()] : []),
      ...training.puzzles.waiting().slice(0, MAX_WAITING).map(waitingEntry),
    ];
    return html`<details class="card fold" ?open=${this.isOpen}>
      <summary>
        <h2>${say('game.way.puzzles')}</h2>
        <span class="muted">${say('train.puzzlesGist')}</span>
      </summary>
      ${
        waiting.length > 0
          ? html`<ul class="entries">
              ${waiting}
            </ul>`
          : nothing
      }
      <section aria-labelledby="levels">
        <h3 id="levels">${say('puzzle.anyLevel')}</h3>
        <p class="muted">${say('train.yourLevel', { level: this.path.own.level })}</p>
        <cb-level-choices
          .rules=${this.rules}
          .levels=${this.path.levels}
          @pick=${({ detail }: CustomEvent<Rules>) => (this.rules = detail)}
        ></cb-level-choices>
      </section>
      <ul class="entries">
        ${wayToPlay('riddle')} ${wayToPlay('sheet')}
      </ul>
      <cb-open-box></cb-open-box>
    </details>`;
  }
}

function practiceEntry() {
  return html`<li>
    <a class="entry" href="./?view=practice"><span>${say('puzzle.practiceDue')}</span></a>
  </li>`;
}

function waitingEntry(puzzle: PuzzleState) {
  return html`<li>
    <a class="entry" href=${puzzleLink(puzzle)}
      ><span>${say('puzzle.backTo', { puzzle: describePuzzle(puzzle) })}</span></a
    >
  </li>`;
}
