import { say, type Sentence } from '@codebreaker/messages';
import { titleOf } from '@codebreaker/solver/words';
import type { Progress } from '../train/progress.ts';
import type { Task } from '../train/next.ts';

/** What Next leads to, and why in a line. */
export function describeTask(task: Task): { label: Sentence; why: Sentence } {
  const what =
    'lesson' in task
      ? task.lesson.title
      : say('train.task', { kind: task.kind, level: 'level' in task ? task.level : 0 });
  return { label: say('train.next', { what }), why: describeReason(task) };
}

function describeReason(task: Task): Sentence {
  switch (task.why) {
    case 'begun':
      return say('train.why.begun', { drill: task.lesson.drill, of: task.lesson.drills.length });
    case 'course':
      return say('train.why.course', { worth: task.lesson.worth });
    case 'habit':
      return say('train.why.habit', { advice: titleOf(task.habit) });
    case 'missed':
      return task.needed.id === task.lesson.id
        ? say('train.why.needed')
        : say('train.why.builds', { title: task.needed.title });
    default:
      return say(`train.why.${task.why}`);
  }
}

export const nameDrill = ({ title, drill, drills }: Progress, place = drill): Sentence =>
  say('train.drill', { title, place, of: drills.length });

/** "Choosing a guess: lesson 2 of 5". */
export function placeLesson({ id, course }: Progress, lessons: readonly Progress[]): Sentence {
  const own = lessons.filter((lesson) => lesson.course === course);
  return say('train.lessonPlace', {
    course: say(`train.course.${course}`),
    place: own.findIndex((lesson) => lesson.id === id) + 1,
    of: own.length,
  });
}
