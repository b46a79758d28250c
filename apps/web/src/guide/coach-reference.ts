import { parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import { drawingOf } from '@codebreaker/referee/drawing/marks';
import { listTechniques, review } from '@codebreaker/solver';
import { readingCourse } from '@codebreaker/solver/coach/course/courses';
import { listHabits } from '@codebreaker/solver/words/habit-titles';
import { html, nothing, type TemplateResult } from 'lit';
import { HABIT_EXAMPLES, marksOf, TECHNIQUE_EXAMPLES, type HabitExample } from './coach-examples.ts';
import type { Show } from './show.ts';

// The parts that reviews and hints link to. Their headings come from the solver, so that the names always agree.

const classic = parseBoard('classic');

export function habits(show: Show): TemplateResult {
  return html`
    <p>
      This part and the next are for looking things up: you need neither to play. Each example shows what the review
      says about its last row.
    </p>
    ${listHabits().map(({ id, title }) => {
      const { rows } = reviewOf(HABIT_EXAMPLES[id]);
      return html`<h3 id=${id}>${title}</h3>
        <p>${HABIT_EXAMPLES[id].rule}</p>
        ${show.glimpse(rows, rows.at(-1)!.lesson!.text)}`;
    })}
  `;
}

export function reviewOf({ board = 'classic', secret, guesses }: HabitExample) {
  const rules = parseBoard(board);
  const read = (letters: string) => parseCode(rules, letters);
  return review(rules, read(secret), guesses.split(' ').map(read));
}

export function techniques(show: Show): TemplateResult {
  const taught = readingCourse().map(({ id }) => id);
  return html`
    <p>Every step of a hint or a proof is one of these. The easiest come first. A step is drawn on the rows:</p>
    ${show.legend()}
    ${listTechniques().map(({ id, title, lesson }) => {
      const { clues, moral } = TECHNIQUE_EXAMPLES[id];
      const rows = clues.split(' ').map((clue) => parseClue(classic, clue));
      const drawing = drawingOf({
        technique: id,
        rows: rows.map((_, at) => at + 1),
        marks: marksOf(TECHNIQUE_EXAMPLES[id]),
      });
      return html`<h3 id=${id}>${title}</h3>
        <p>${lesson}</p>
        ${show.glimpse(rows, [moral], drawing)}
        ${taught.includes(id) ? html`<p><a href="./?view=train&amp;lesson=${id}">Puzzles for "${title}"</a></p>` : nothing}`;
    })}
  `;
}
