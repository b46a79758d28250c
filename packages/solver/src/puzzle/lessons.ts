import { parseBoard, type Clue } from '@codebreaker/engine';
import { explain, type Explanation } from '../coach/explain.ts';
import type { Technique } from '../deduction/techniques/table.ts';
import { lessonOf, type TechniqueLesson } from '../words/proof/techniques.ts';
import type { WordOptions } from '../words/vocabulary.ts';
import { generatePuzzle } from './generate.ts';
import { drillBoardsOf, parseTechnique, PATH } from './path.ts';

export interface Lesson extends TechniqueLesson {
  /** The key of the board for each of its drills, the smallest first. */
  readonly boards: string[];
}

export interface WorkedExample {
  readonly board: string;
  readonly clues: Clue[];
  readonly explanation: Explanation;
  /** The label of the first step that shows the technique. */
  readonly focus: string;
}

/** The path from beginner to expert. */
export function listLessons(options?: WordOptions): Lesson[] {
  return PATH.map(({ id, boards }) => ({ ...lessonOf(id, 'color', options), boards: [...boards] }));
}

/** A small puzzle that needs the technique, with its proof. */
export function workExample(name: string, options?: WordOptions): WorkedExample {
  const technique: Technique = parseTechnique(name);
  const rules = parseBoard(drillBoardsOf(technique)[0]!);
  const { clues } = generatePuzzle(rules, { technique, seed: 0 });
  const explanation = explain(rules, clues, options);
  const focus = explanation.steps.find((step) => step.technique === technique)!.label;
  return { board: rules.key, clues, explanation, focus };
}
