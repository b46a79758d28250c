import { parseBoard, type Rules } from '@codebreaker/engine';
import {
  describeTask,
  TIME_TO_STOP,
  type ChoosingLesson,
  type Progress,
  type Task,
  type TaskKind,
} from '@codebreaker/referee';
import type { Level } from '@codebreaker/solver';
import { wrapUp } from '../play/ending.ts';
import { playRounds } from '../play/rounds.ts';
import { playExercise } from './exercises.ts';
import { playPuzzle } from '../puzzle/series.ts';
import { printStanding } from './courses.ts';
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

function playTask(sitting: Sitting, task: Task): Promise<Ending> {
  if (task.kind === 'practice') return playPractice(sitting);
  if ('lesson' in task && task.lesson.course === 'choosing') return playDrill(sitting, task.lesson, task.lesson.isNew);
  if (task.kind === 'game') return playGame(sitting, task.rules);
  return playOrder(sitting, 'level' in task ? { level: task.level } : { technique: task.lesson.id });
}

async function playPractice({ app, prompt }: Sitting): Promise<Ending> {
  const [exercise] = await app.referee().practice.due();
  if (!exercise) {
    app.screen.say('On a closer look, nothing is due.');
    return 'skipped';
  }
  return playExercise(app, prompt, exercise, 'Practice');
}

/** One drill of a lesson on choosing, after the lesson itself if it `isShown`. `place` counts from 1. */
async function playDrill(
  sitting: Sitting,
  lesson: Progress<ChoosingLesson>,
  isShown: boolean,
  place?: number,
): Promise<Ending> {
  const { app, prompt, train } = sitting;
  if (isShown && !(await teach(sitting, lesson))) return 'left';
  return playExercise(app, prompt, await train.exercises.drill(lesson, { place }));
}

async function playOrder(
  { app, prompt }: Sitting,
  order: { level?: Level; technique?: string; rules?: Rules },
): Promise<Ending> {
  return (await playPuzzle(app, prompt, { kind: 'made', ...order })) ? 'done' : 'left';
}

async function playGame({ app, prompt }: Sitting, rules: Rules): Promise<Ending> {
  const first = { origin: 'random', rules } as const;
  const session = app.referee().games.open(first);
  if (!(await playRounds(app, prompt, session, { first, isSpecific: true, resume: true, warn: false }))) return 'left';
  await wrapUp(app, prompt, session);
  return 'done';
}

/** Plays a lesson's drills until it is learned, or one more if it already is. */
export async function playLesson(sitting: Sitting, { id }: Progress, isHardest: boolean): Promise<void> {
  const { app, train } = sitting;
  for (let isFirst = true; ; isFirst = false) {
    const [lesson, jumps] = [train.lesson(id), isFirst && isHardest];
    const ending =
      lesson.course === 'reading'
        ? await playOrder(sitting, {
            technique: id,
            rules: jumps ? parseBoard(lesson.drills.at(-1)!.board) : undefined,
          })
        : await playDrill(sitting, lesson, isFirst && !jumps, jumps ? lesson.drills.length : undefined);
    if (ending !== 'done' || train.lesson(id).isLearned || !(await pause(sitting))) break;
  }
  app.screen.suggest('For the next thing worth doing', app.commandLine('train'));
}
