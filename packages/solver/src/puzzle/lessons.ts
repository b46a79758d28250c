import type { Clue } from '@codebreaker/engine';
import { explain, type Explanation } from '../coach/explain.ts';
import { lessonOf, type TechniqueLesson } from '../words/proof/techniques.ts';
import type { WordOptions } from '../words/vocabulary.ts';
import { exampleOf, FINISHER, parseTechnique, PATH } from './path.ts';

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
  return PATH.map(({ id, boards }, place) => {
    const taught = (place === 0 ? [id, FINISHER] : [id]).map((technique) => lessonOf(technique, 'color', options));
    return { ...taught[0]!, lesson: taught.map(({ lesson }) => lesson).join(' '), boards: [...boards] };
  });
}

/** A small puzzle that needs the technique, with its proof. */
export function workExample(name: string, options?: WordOptions): WorkedExample {
  const technique = parseTechnique(name);
  const { rules, clues } = exampleOf(technique);
  const explanation = explain(rules, clues, options);
  const focus = explanation.steps.find((step) => step.technique === technique)!.label;
  return { board: rules.key, clues, explanation, focus };
}
