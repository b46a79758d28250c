import { say } from '@codebreaker/messages';
import { describeTask, type Task, type TaskKind } from '@codebreaker/referee';
import type { App } from '../../context.ts';
import { pause, type Prompt } from '../../terminal/prompt.ts';
import { wrapUp } from '../play/ending.ts';
import { playRounds } from '../play/rounds.ts';
import { playPuzzle } from '../puzzle/series.ts';
import { printStanding } from './courses.ts';
import { playDrill } from './drills.ts';
import { playExercise, type Ending } from './exercises.ts';

/** Plays whatever is next, again and again, until the player leaves. */
export async function playTasks(app: App, prompt: Prompt): Promise<void> {
  const train = await app.referee.train();
  const { screen } = app;
  const skipped: TaskKind[] = [];
  await printStanding(app, train);
  // Whoever starts again after a suggested stop has already had the suggestion.
  let { stops } = await train.next();
  for (;;) {
    const { task } = await train.next(skipped);
    const { label, why } = describeTask(task);
    screen.say('', say('common.titled', { title: label, text: why }));
    const ending = await playTask(app, prompt, task);
    if (ending === 'left' || prompt.hasEnded()) break;
    if (ending === 'skipped') {
      skipped.push(task.kind);
      continue;
    }
    const before = stops;
    ({ stops } = await train.next());
    const isTimeToStop = stops > before;
    if (isTimeToStop) screen.say('', screen.style.accent(say('train.timeToStop')));
    const goesOn =
      isTimeToStop && prompt.interactive ? prompt.confirm(say('train.keepGoing'), false) : pause(app, prompt);
    if (!(await goesOn)) break;
  }
  app.suggest(say('train.toGoOn'), 'train');
}

async function playTask(app: App, prompt: Prompt, task: Task): Promise<Ending> {
  if ('lesson' in task) return playDrill(app, prompt, task.lesson, task.lesson.isNew);
  if (task.kind === 'puzzle') return playPuzzle(app, prompt, { kind: 'made', level: task.level });
  if (task.kind === 'game') {
    const session = app.referee.games.open({ origin: 'random', rules: task.rules });
    if (!(await playRounds(app, prompt, session))) return 'left';
    await wrapUp(app, prompt, session);
    return 'done';
  }
  // Another terminal may have answered it since.
  const [exercise] = await app.referee.practice.due();
  return exercise ? playExercise(app, prompt, exercise, say('common.practice')) : 'skipped';
}
