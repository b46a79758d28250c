import type { Clue } from '@codebreaker/engine';
import { explain, type Explanation } from '../explain.ts';
import type { WordOptions } from '../../words/vocabulary.ts';
import { exampleOf, parseTechnique } from '../../puzzle/path.ts';

export interface WorkedExample {
  readonly board: string;
  readonly clues: Clue[];
  readonly explanation: Explanation;
  /** The label of the first step that shows the technique. */
  readonly focus: string;
}

/** A small puzzle that needs the technique, with its proof. */
export function workExample(name: string, options?: WordOptions): WorkedExample {
  const technique = parseTechnique(name);
  const { rules, clues } = exampleOf(technique);
  const explanation = explain(rules, clues, options);
  const focus = explanation.steps.find((step) => step.technique === technique)!.label;
  return { board: rules.key, clues, explanation, focus };
}
