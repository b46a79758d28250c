import { parseBoard, type Rules } from '@codebreaker/engine';
import { describePuzzle, type Path, type PuzzleState } from '@codebreaker/referee';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../shell/level-choices.ts';
import { puzzleLink } from '../links/puzzle-links.ts';
import { training } from '../services/training.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { linkStyles } from '../ui/links.styles.ts';
import { foldStyles } from './courses.ts';
import '../shell/open-box.ts';

const MAX_WAITING = 5;

/** The ways to a puzzle other than Next, Daily and the solver. */
@customElement('cb-puzzles-card')
export class PuzzlesCard extends LitElement {
  static override styles = [controlStyles, linkStyles, foldStyles];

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
        <h2>Puzzles</h2>
        <span class="muted">play, make or print</span>
      </summary>
      ${
        waiting.length > 0
          ? html`<ul class="entries">
              ${waiting}
            </ul>`
          : nothing
      }
      <section aria-labelledby="levels">
        <h3 id="levels">A puzzle of any level</h3>
        <p class="muted">Your level is ${this.path.own.level}.</p>
        <cb-level-choices
          .rules=${this.rules}
          .levels=${this.path.levels}
          @pick=${({ detail }: CustomEvent<Rules>) => (this.rules = detail)}
        ></cb-level-choices>
      </section>
      <section aria-labelledby="make">
        <h3 id="make">Make</h3>
        <ul class="entries">
          <li>
            <a class="entry" href="./?view=make"
              ><span><b>A riddle for my answer</b> <small>For a padlock, an escape room or a birthday.</small></span></a
            >
          </li>
          <li>
            <a class="entry" href="./?view=make&amp;sheet"
              ><span><b>A sheet to print</b> <small>Puzzles of a level or a lesson, with their key.</small></span></a
            >
          </li>
        </ul>
      </section>
      <cb-open-box label="A puzzle's ID or link"></cb-open-box>
    </details>`;
  }
}

function practiceEntry() {
  return html`<li>
    <a class="entry" href="./?view=practice"
      ><span><b>Practice</b> · positions from your own games</span></a
    >
  </li>`;
}

function waitingEntry(puzzle: PuzzleState) {
  return html`<li>
    <a class="entry" href=${puzzleLink(puzzle)}><span>Back to your ${describePuzzle(puzzle)}</span></a>
  </li>`;
}
