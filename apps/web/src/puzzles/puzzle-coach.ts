import { colorNoun, type Rules } from '@codebreaker/engine';
import type { Lesson, PuzzleSession } from '@codebreaker/referee';
import { html, nothing, type TemplateResult } from 'lit';
import '../proof/hint-list.ts';
import { lessonLink } from './address.ts';
import { citedRows } from './rows.ts';

interface Coaching {
  readonly session: PuzzleSession;
  /** The lesson that the puzzle is a drill of. */
  readonly lesson?: Lesson;
  /** How many of the latest hints there is room for. */
  readonly room: number;
  /** Whether to say what a puzzle asks, until there is a hint to show. */
  readonly introduces: boolean;
  readonly isThinking: boolean;
  readonly ask: () => void;
}

/** The hints so far, and the button that asks for the next. */
export function puzzleCoach({ session, lesson, room, introduces, isThinking, ask }: Coaching): TemplateResult {
  const { puzzle } = session;
  const latest = session.hints.at(-1);
  // Where to look, and which note to doubt, are of no use once the next hint has come.
  const hints = session.hints.filter((hint) => hint === latest || hint.kind === 'step');
  const [earlier, shown] = [hints.slice(0, -room), hints.slice(-room)];
  const price = puzzle.hints === 0 && puzzle.tries.length === 0 && !puzzle.wasSeen;
  return html`${
      lesson &&
      html`<p>
        <a href=${lessonLink(lesson.id)}><b>${lesson.title}</b></a
        >. ${lesson.lesson}
      </p>`
    }
    ${
      earlier.length > 0
        ? html`<details>
            <summary class="muted">Earlier steps</summary>
            <cb-hint-list past .rules=${puzzle.rules} .hints=${earlier}></cb-hint-list>
          </details>`
        : nothing
    }
    ${introduces && !latest ? introduction(puzzle.rules) : nothing}
    <div class="stack coaching">
      ${latest ? html`<cb-hint-list .rules=${puzzle.rules} .hints=${shown}></cb-hint-list>` : nothing}
      ${citedRows(puzzle, latest?.rows)}
      <button class=${latest ? 'primary' : ''} aria-describedby=${price ? 'price' : nothing} @click=${ask}>
        ${isThinking ? 'Thinking…' : latest?.kind === 'look' ? 'Show me the step' : 'Where do I look next?'}
      </button>
    </div>
    ${price ? html`<p id="price" class="muted">A hint starts from your notes. With one, this puzzle will not count as progress.</p>` : nothing}`;
}

export function introduction(rules: Rules): TemplateResult {
  const noun = colorNoun(rules);
  return html`<p class="muted">
    Find the one code that gives each row its key pegs: black for a right ${noun} in the right slot, and white for one
    in the wrong slot. ${rules.repeats ? `A ${noun} may repeat.` : `No ${noun} repeats.`}
  </p>`;
}
