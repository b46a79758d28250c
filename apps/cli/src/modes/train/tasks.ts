import type { Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { describeTask, type Task, type TaskKind } from '@codebreaker/referee';
import { wrapUp } from '../play/ending.ts';
import { playRounds } from '../play/rounds.ts';
import { playPuzzle } from '../puzzle/series.ts';
import { printStanding } from './courses.ts';
import { playDrill } from './drills.ts';
import { playExercise } from './exercises.ts';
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
    screen.say('', say('common.titled', { title: label, text: why }));
    const ending = await playTask(sitting, task);
    if (ending === 'left' || prompt.hasEnded()) break;
    if (ending === 'skipped') {
      skipped.push(task.kind);
      continue;
    }
    const before = stops;
    ({ stops } = await train.next());
    const isTimeToStop = stops > before;
    if (isTimeToStop) screen.say('', screen.style.accent(say('train.timeToStop')));
    if (
      !(isTimeToStop && prompt.interactive ? await prompt.confirm(say('train.keepGoing'), false) : await pause(sitting))
    )
      break;
  }
  app.suggest(say('train.toGoOn'), 'train');
}

async function playTask(sitting: Sitting, task: Task): Promise<Ending> {
  const { app, prompt } = sitting;
  if ('lesson' in task) return playDrill(sitting, task.lesson, task.lesson.isNew);
  if (task.kind === 'game') return playGame(sitting, task.rules);
  if (task.kind === 'puzzle')
    return (await playPuzzle(app, prompt, { kind: 'made', level: task.level })) ? 'done' : 'left';
  // Another terminal may have answered it since.
  const [exercise] = await app.referee.practice.due();
  return exercise ? playExercise(app, prompt, exercise, say('common.practice')) : 'skipped';
}

async function playGame({ app, prompt }: Sitting, rules: Rules): Promise<Ending> {
  const first = { origin: 'random', rules } as const;
  const session = app.referee.games.open(first);
  if (!(await playRounds(app, prompt, session, { first, isSpecific: true, resume: true, warn: false }))) return 'left';
  await wrapUp(app, prompt, session);
  return 'done';
}
