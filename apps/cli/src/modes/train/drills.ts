import { parseBoard } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { Progress } from '@codebreaker/referee';
import type { App } from '../../context.ts';
import { pause, type Prompt } from '../../terminal/prompt.ts';
import { playPuzzle } from '../puzzle/series.ts';
import { playExercise, type Ending } from './exercises.ts';
import { teach } from './lesson.ts';

/** A lesson's next drill, or the one at a place counted from 1, after the lesson itself if it `isShown`. */
export async function playDrill(app: App, prompt: Prompt, lesson: Progress, isShown: boolean, place?: number) {
  if (lesson.course === 'reading') {
    const rules = place ? parseBoard(lesson.drills[place - 1]!.board) : undefined;
    return playPuzzle(app, prompt, { kind: 'made', technique: lesson.id, rules }, isShown);
  }
  if (isShown && !(await teach(app, prompt, lesson))) return 'left';
  const { exercises } = await app.referee.train();
  return playExercise(app, prompt, await exercises.drill(lesson, { place }));
}

/** Plays a lesson's drills until it is learned, or one more if it already is. */
export async function playLesson(app: App, prompt: Prompt, name: string, isHardest = false): Promise<void> {
  const train = await app.referee.train();
  const lesson = train.lesson(name);
  let ending: Ending = await playDrill(app, prompt, lesson, !isHardest, isHardest ? lesson.drills.length : undefined);
  while (ending === 'done' && !train.lesson(lesson.id).isLearned && (await pause(app, prompt)))
    ending = await playDrill(app, prompt, train.lesson(lesson.id), false);
  app.suggest(say('train.toGoOn'), 'train');
}
