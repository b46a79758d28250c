import { formatClue } from '@codebreaker/engine';
import type { Exercise, Task } from '@codebreaker/referee';
import { linkTo } from './links.ts';

export const TRAIN_LINK = linkTo({ view: 'train' });

/** For a lesson of either course. */
export const lessonLink = (lesson: string) => linkTo({ view: 'train', lesson });

/** The next drill of a lesson on choosing, or the one at a place counted from 1. */
export const choosingLink = (lesson: string, drill?: number) =>
  linkTo({ view: 'drill', lesson, ...(drill && { drill: String(drill) }) });

export const proofLink = ({ rules, clues }: Exercise) =>
  linkTo({ view: 'solver', board: rules.key, rows: clues.map((clue) => formatClue(rules, clue)).join(' ') });

export function taskLink(task: Task): string {
  if ('lesson' in task) return task.lesson.isNew ? lessonLink(task.lesson.id) : choosingLink(task.lesson.id);
  if (task.kind === 'practice') return linkTo({ view: 'practice', count: String(task.count) });
  return task.kind === 'puzzle'
    ? linkTo({ view: 'puzzle', level: String(task.level) })
    : linkTo({ board: task.rules.key });
}
