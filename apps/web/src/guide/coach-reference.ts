import { parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import { listHabits, listLessons, listTechniques, review } from '@codebreaker/solver/parts';
import { html, nothing, type TemplateResult } from 'lit';
import { HABIT_EXAMPLES, TECHNIQUE_EXAMPLES, type HabitExample } from './coach-examples.ts';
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
  const taught = listLessons().map(({ id }) => id);
  return html`
    <p>Every step of a hint or a proof is one of these. The easiest come first.</p>
    ${listTechniques().map(({ id, title, lesson }) => {
      const { clues, moral } = TECHNIQUE_EXAMPLES[id];
      const rows = clues.split(' ').map((clue) => parseClue(classic, clue));
      return html`<h3 id=${id}>${title}</h3>
        <p>${lesson}</p>
        ${show.glimpse(rows, [moral])}
        ${taught.includes(id) ? html`<p><a href="./?view=puzzles&amp;lesson=${id}">Puzzles for "${title}"</a></p>` : nothing}`;
    })}
  `;
}
