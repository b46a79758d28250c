import { say, type Sentence } from '@codebreaker/messages';
import { TECHNIQUES, techniquesUpTo, type Level, type Technique } from '../../deduction/techniques/table.ts';

export interface TechniqueLesson {
  /** Also the name of its lesson. */
  readonly id: Technique;
  readonly level: Level;
  readonly title: Sentence;
  readonly lesson: Sentence;
}

export function lessonOf(id: Technique): TechniqueLesson {
  return { id, level: TECHNIQUES[id].level, title: say(`proof.${id}.title`), lesson: say(`proof.${id}.lesson`) };
}

/** Every technique that a proof may name, the easiest first. */
export const listTechniques = (): TechniqueLesson[] => techniquesUpTo(5).map(lessonOf);
