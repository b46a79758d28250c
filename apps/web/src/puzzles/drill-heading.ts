import { nameDrill, placeOfDrill, type Path, type PuzzleState } from '@codebreaker/referee';
import { html, type TemplateResult } from 'lit';

/** The lesson that a puzzle is a drill of, and its place there. */
export function drillHeading(puzzle: PuzzleState, { lessons }: Path): TemplateResult | undefined {
  const lesson = lessons.find(({ id }) => id === puzzle.drill);
  return lesson && html`<p><b>${nameDrill(lesson, placeOfDrill(puzzle, lesson))}</b></p>`;
}
