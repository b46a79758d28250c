import { parseBoard, parseClue, parseCode, type Clue, type Rules } from '@codebreaker/engine';
import { exampleOf, parseTechnique } from '../../puzzle/path.ts';
import { explain, type Explanation } from '../explain.ts';
import { coached } from './coaching.ts';
import { CHOOSING_COURSE } from './courses.ts';
import { COURSE_BOARD, type Remark } from './lesson.ts';

/** Some rows, with the way to a guess, or else with a proof and the label of its step that shows the technique. */
export type Example = { readonly rules: Rules; readonly clues: readonly Clue[] } & (
  | { readonly remarks: readonly Remark[]; readonly proof?: undefined; readonly focus?: undefined }
  | { readonly proof: Explanation; readonly focus: string }
);

/** For a lesson of either course. */
export function listExamples(id: string): Example[] {
  const lesson = CHOOSING_COURSE.find((other) => other.id === id);
  if (!lesson) return [prove(id)];
  const rules = parseBoard(COURSE_BOARD);
  return lesson.examples.map(({ rows, guess, rival }) => {
    const clues = rows ? rows.split(' ').map((row) => parseClue(rules, row)) : [];
    const other = rival === undefined ? undefined : parseCode(rules, rival);
    return { rules, clues, remarks: lesson.show(coached(rules, clues), parseCode(rules, guess), other) };
  });
}

/** A small puzzle that needs the technique. */
function prove(technique: string): Example {
  const { rules, clues } = exampleOf(parseTechnique(technique));
  const proof = explain(rules, clues);
  const focus = proof.steps.find((step) => step.technique === technique)!.label;
  return { rules, clues, proof, focus };
}
