import { localDate, parseBoard, type Rules } from '@codebreaker/engine';
import { createPractice, describePuzzle, type Lesson, type Path, type Standing } from '@codebreaker/referee';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { markCurrentView, parameter } from '../shell/navigation.ts';
import { onNewDay } from '../shell/new-day.ts';
import { notify } from '../shell/notices.ts';
import { onStoredElsewhere, referee } from '../shell/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { complaintOf } from '../ui/messages.ts';
import { lessonLink, levelLink, puzzleLink } from './address.ts';
import './daily-puzzle.ts';
import './lesson-card.ts';
import './level-choices.ts';
import { linkStyles } from '../ui/links.styles.ts';
import './open-card.ts';
import { puzzles } from './referee.ts';

const MAX_WAITING = 5;
const CLASSIC = parseBoard('classic');

/** The next thing to learn, and beside it every other way to a puzzle. */
@customElement('cb-puzzles-view')
export class PuzzlesView extends LitElement {
  static override styles = [
    controlStyles,
    linkStyles,
    css`
      .card {
        gap: 6px;
      }
      summary .muted {
        white-space: nowrap;
      }
      .drills {
        display: flex;
        gap: 4px;
      }
      .drills span {
        width: 10px;
        height: 10px;
        border: 1px solid var(--edge);
        border-radius: 50%;
      }
      .drills .done {
        border: 5px solid var(--best);
      }
    `,
  ];

  @state() private path!: Path;
  @state() private waiting!: Standing[];
  @state() private isPracticeDue = false;
  @state() private rules = CLASSIC;
  /** The lesson that the address names. */
  #chosen: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    markCurrentView('puzzles');
    const name = parameter('lesson');
    const complaint = complaintOf(() => (this.#chosen = name && puzzles.lessonOf(name).id));
    if (complaint) notify({ text: `That link does not work. ${complaint}` });
    this.#load();
    onStoredElsewhere(() => this.#load());
    onNewDay(() => this.#load());
  }

  #load(): void {
    this.path = puzzles.path();
    this.isPracticeDue = createPractice(referee.equipment).hasDue();
    this.waiting = puzzles.waiting().slice(0, MAX_WAITING);
  }

  override render() {
    const { lessons, levels, next } = this.path;
    const lesson = lessons.find(({ id }) => id === this.#chosen) ?? next;
    return html`<div class="columns">
      ${lesson ? this.#renderLesson(lesson) : mastery()}
      <div class="stack">
        <section class="card" aria-labelledby="today">
          <h2 id="today">Today</h2>
          <ul class="entries">
            <li><cb-daily-puzzle .date=${localDate(new Date())}></cb-daily-puzzle></li>
            ${this.isPracticeDue ? practiceEntry() : nothing}
            ${this.waiting.filter(({ daily }) => daily !== localDate(new Date())).map(waitingEntry)}
          </ul>
        </section>
        <section class="card" aria-labelledby="levels">
          <h2 id="levels">A puzzle of any level</h2>
          <cb-level-choices
            .rules=${this.rules}
            .levels=${levels}
            @pick=${({ detail }: CustomEvent<Rules>) => (this.rules = detail)}
          ></cb-level-choices>
        </section>
        ${this.#renderPath(lesson)}
        <cb-open-card></cb-open-card>
      </div>
    </div>`;
  }

  #renderLesson(lesson: Lesson) {
    const { lessons, next } = this.path;
    const place = `${lesson === next ? 'Next to learn: lesson' : 'Lesson'} ${lessons.indexOf(lesson) + 1} of ${lessons.length}`;
    return html`<cb-lesson-card .lesson=${lesson} .place=${place}></cb-lesson-card>`;
  }

  #renderPath(current: Lesson | undefined) {
    const groups = this.path.levels.map(({ level, title }) => {
      const lessons = this.path.lessons.filter((lesson) => lesson.level === level);
      if (lessons.length === 0) return nothing;
      const learned = lessons.filter(({ isLearned }) => isLearned).length;
      return html`<details ?open=${level === current?.level}>
        <summary><b>${title}</b> <span class="muted">${learned} of ${lessons.length} learned</span></summary>
        <ol class="entries">
          ${lessons.map((lesson) => lessonEntry(lesson, lesson === current))}
        </ol>
      </details>`;
    });
    return html`<section class="card" aria-labelledby="path">
      <h2 id="path">Your path</h2>
      <p class="muted">
        Take the lessons in any order. A puzzle counts when you solve it at the first try, without a hint.
      </p>
      <div>${groups}</div>
    </section>`;
  }
}

function lessonEntry({ id, title, clean, boards }: Lesson, isCurrent: boolean) {
  return html`<li>
    <a class="entry" href=${lessonLink(id)} aria-current=${isCurrent}>
      <span>${title}</span>
      <span class="drills" role="img" aria-label="${Math.min(clean, boards.length)} of ${boards.length} drills">
        ${boards.map((_, drill) => html`<span class=${drill < clean ? 'done' : ''}></span>`)}
      </span>
    </a>
  </li>`;
}

function practiceEntry() {
  return html`<li>
    <a class="entry" href="./?view=practice"
      ><span><b>Practice</b> · positions from your own games</span></a
    >
  </li>`;
}

function waitingEntry(puzzle: Standing) {
  return html`<li>
    <a class="entry" href=${puzzleLink(puzzle)}><span>Back to your ${describePuzzle(puzzle)}</span></a>
  </li>`;
}

function mastery() {
  return html`<section class="card" aria-labelledby="title">
    <h2 id="title" class="headline">Every lesson learned</h2>
    <p>The hardest puzzles take all of it at once.</p>
    <a class="button primary" href=${levelLink(5, CLASSIC)}>Play level 5</a>
  </section>`;
}
