import { formatClue } from '@codebreaker/engine';
import type { Exercise, Progress, Task } from '@codebreaker/referee';
import { linkTo } from './links.ts';

export const TRAIN_LINK = linkTo({ view: 'train' });

/** For a lesson of either course. */
export const lessonLink = (lesson: string) => linkTo({ view: 'train', lesson });

/** A lesson's next drill, or the one at a place counted from 1. */
export function drillLink({ id, course, drills }: Progress, place?: number): string {
  if (course === 'choosing') return linkTo({ view: 'drill', lesson: id, ...(place && { drill: String(place) }) });
  return linkTo({ view: 'puzzle', technique: id, ...(place && drills[place - 1]) });
}

export const proofLink = ({ rules, clues }: Exercise) =>
  linkTo({ view: 'solver', board: rules.key, rows: clues.map((clue) => formatClue(rules, clue)).join(' ') });

export function taskLink(task: Task): string {
  if ('lesson' in task) return task.lesson.isNew ? lessonLink(task.lesson.id) : drillLink(task.lesson);
  if (task.kind === 'practice') return linkTo({ view: 'practice', count: String(task.count) });
  return task.kind === 'puzzle'
    ? linkTo({ view: 'puzzle', level: String(task.level) })
    : linkTo({ board: task.rules.key });
}
