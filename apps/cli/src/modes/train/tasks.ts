import { parseBoard, type Rules } from '@codebreaker/engine';
import { describeTask, TIME_TO_STOP, type Progress, type Task, type TaskKind } from '@codebreaker/referee';
import { wrapUp } from '../play/ending.ts';
import { playRounds } from '../play/rounds.ts';
import { playPuzzle } from '../puzzle/series.ts';
import { printStanding } from './courses.ts';
import { playExercise } from './exercises.ts';
import { teach } from './lesson.ts';
import { pause, type Ending, type Sitting } from './sitting.ts';

/** Plays whatever is next, again and again, until the player leaves. */
export async function playTasks(sitting: Sitting): Promise<void> {
  const { app, prompt, train } = sitting;
  const { screen } = app;
  const skipped: TaskKind[] = [];
  await printStanding(app, train);
  // Whoever starts again after a suggested stop has already had the suggestion.
  let { stops } = await train.next();
  for (;;) {
    const { task } = await train.next(skipped);
    const { label, why } = describeTask(task);
    screen.say('', `${screen.style.bold(`${label}.`)} ${why}`);
    const ending = await playTask(sitting, task);
    if (ending === 'left' || prompt.hasEnded()) break;
    if (ending === 'skipped') {
      skipped.push(task.kind);
      continue;
    }
    const before = stops;
    ({ stops } = await train.next());
    const isTimeToStop = stops > before;
    if (isTimeToStop) screen.say('', screen.style.accent(TIME_TO_STOP));
    if (!(isTimeToStop && prompt.interactive ? await prompt.confirm('Keep going?', false) : await pause(sitting)))
      break;
  }
  screen.suggest('To go on another time', app.commandLine('train'));
}

async function playTask(sitting: Sitting, task: Task): Promise<Ending> {
  const { app, prompt } = sitting;
  if ('lesson' in task) return playDrill(sitting, task.lesson, task.lesson.isNew);
  if (task.kind === 'game') return playGame(sitting, task.rules);
  if (task.kind === 'puzzle')
    return (await playPuzzle(app, prompt, { kind: 'made', level: task.level })) ? 'done' : 'left';
  // Another terminal may have answered it since.
  const [exercise] = await app.referee().practice.due();
  return exercise ? playExercise(app, prompt, exercise, 'Practice') : 'skipped';
}

/** A lesson's next drill, or the one at a place counted from 1, after the lesson itself if it `isShown`. */
async function playDrill(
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

async function playGame({ app, prompt }: Sitting, rules: Rules): Promise<Ending> {
  const first = { origin: 'random', rules } as const;
  const session = app.referee().games.open(first);
  if (!(await playRounds(app, prompt, session, { first, isSpecific: true, resume: true, warn: false }))) return 'left';
  await wrapUp(app, prompt, session);
  return 'done';
}

/** Plays a lesson's drills until it is learned, or one more if it already is. */
export async function playLesson(sitting: Sitting, lesson: Progress, isHardest: boolean): Promise<void> {
  const { app, train } = sitting;
  let ending = await playDrill(sitting, lesson, !isHardest, isHardest ? lesson.drills.length : undefined);
  while (ending === 'done' && !train.lesson(lesson.id).isLearned && (await pause(sitting)))
    ending = await playDrill(sitting, train.lesson(lesson.id), false);
  app.screen.suggest('For the next thing worth doing', app.commandLine('train'));
}
