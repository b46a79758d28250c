import { parseBoard } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { Progress } from '@codebreaker/referee';
import { playPuzzle } from '../puzzle/series.ts';
import { playExercise } from './exercises.ts';
import { teach } from './lesson.ts';
import { pause, type Ending, type Sitting } from './sitting.ts';

/** A lesson's next drill, or the one at a place counted from 1, after the lesson itself if it `isShown`. */
export async function playDrill(
  { app, prompt, train }: Sitting,
  lesson: Progress,
  isShown: boolean,
  place?: number,
): Promise<Ending> {
  if (lesson.course === 'reading') {
    const rules = place ? parseBoard(lesson.drills[place - 1]!.board) : undefined;
    return (await playPuzzle(app, prompt, { kind: 'made', technique: lesson.id, rules }, isShown)) ? 'done' : 'left';
  }
  if (isShown && !(await teach(app, prompt, lesson))) return 'left';
  return playExercise(app, prompt, await train.exercises.drill(lesson, { place }));
}

/** Plays a lesson's drills until it is learned, or one more if it already is. */
export async function playLesson(sitting: Sitting, lesson: Progress, isHardest: boolean): Promise<void> {
  const { app, train } = sitting;
  let ending = await playDrill(sitting, lesson, !isHardest, isHardest ? lesson.drills.length : undefined);
  while (ending === 'done' && !train.lesson(lesson.id).isLearned && (await pause(sitting)))
    ending = await playDrill(sitting, train.lesson(lesson.id), false);
  app.suggest(say('train.toGoOn'), 'train');
}
