import { parseBoard } from '@codebreaker/engine';
import type { ChoosingLesson, Progress } from '@codebreaker/referee';
import { COURSE_BOARD } from '@codebreaker/solver/coach/course/lesson';
import { openBoard } from '../../board/board.ts';
import { tellSlides } from '../../board/tellings.ts';
import { PIN_KEY } from '../../render/board.ts';
import { playExercise } from './exercises.ts';
import { pause, type Sitting } from './sitting.ts';

/** Shows a lesson, by its questions or else on its examples. Returns false if the player leaves. */
export async function teach(sitting: Sitting, lesson: Progress<ChoosingLesson>): Promise<boolean> {
  const { app, prompt, train } = sitting;
  const { screen } = app;
  const { style } = screen;
  screen.say('', style.bold(`Lesson: ${lesson.title}`));
  if (lesson.questions) {
    for (const question of train.exercises.questions(lesson)) {
      const ending = await playExercise(app, prompt, question);
      if (ending !== 'done') return ending === 'skipped';
    }
    return true;
  }
  const rules = parseBoard(COURSE_BOARD);
  const board = await openBoard(app, prompt, { rules });
  screen.say(lesson.rule, ...lesson.points.map((point) => `- ${point}`));
  board.spellOut((page) => page.wrap('', PIN_KEY));
  for (const { title, clues, slides } of await train.exercises.examples(lesson.id)) {
    screen.say('', style.bold(`An example. ${title}`));
    board.showRows(clues);
    await board.tell(tellSlides({ rules, clues: [] }, slides));
    board.finish();
    if (!(await pause(sitting))) return false;
  }
  return true;
}
