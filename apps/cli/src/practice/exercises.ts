import type { Code } from '@codebreaker/engine';
import { describeExercise, type Exercise, type PracticeSession } from '@codebreaker/referee';
import type { App } from '../context.ts';
import { askingForCodes, parseEntry, printHelp } from '../play/entry.ts';
import { withSavedPlay, type Prompt } from '../prompt.ts';
import { printBoard, renderPalette } from '../render/board.ts';
import { suggestProof } from '../render/proof.ts';
import { printAnswer } from './answer.ts';

const WORDS = {
  show: 'see a good guess, which counts as a miss',
  skip: 'leave this position for later',
  help: 'this list',
  quit: 'stop here; what you have answered is kept',
};

type Result = 'passed' | 'missed' | 'skip' | 'quit';

/** Sets each position once, until the player leaves. */
export function playExercises(app: App, exercises: readonly Exercise[]): Promise<void> {
  return withSavedPlay(app, async (prompt) => {
    for (const [index, exercise] of exercises.entries()) {
      if (!app.referee().practice.isDue(exercise)) continue;
      if ((await playExercise(app, prompt, exercise, `Position ${index + 1} of ${exercises.length}`)) === 'quit')
        return;
      app.screen.print('');
    }
  });
}

export function playExercise(app: App, prompt: Prompt, exercise: Exercise, title: string): Promise<Result> {
  printExercise(app, exercise, title);
  return askAndAnswer(app, prompt, app.referee().practice.open(exercise));
}

/** Sets one row of a review until it is passed, or the player has had enough. */
export function retryRow(app: App, exercise: Exercise): Promise<void> {
  return withSavedPlay(app, async (prompt) => {
    printExercise(app, exercise, `Try row ${exercise.clues.length + 1} again`);
    const session = app.referee().practice.open(exercise);
    while ((await askAndAnswer(app, prompt, session)) === 'missed')
      app.screen.say('', 'Try another guess, or type quit.');
  });
}

function printExercise({ screen }: App, exercise: Exercise, title: string): void {
  const { rules, clues } = exercise;
  const { origin, task } = describeExercise(exercise);
  screen.say(screen.style.bold(title), origin);
  screen.print(...renderPalette(screen, rules));
  if (clues.length > 0) printBoard(screen, rules, clues);
  else screen.print('');
  screen.say(`${task} ${screen.style.dim('Type a guess, or show, skip, help or quit.')}`);
}

async function askAndAnswer(app: App, prompt: Prompt, session: PracticeSession): Promise<Result> {
  const { screen } = app;
  const { rules, clues } = session.state;
  const ask = askingForCodes(screen, prompt, rules);
  for (;;) {
    const entry: keyof typeof WORDS | Code =
      (await ask(`Guess ${clues.length + 1}: `, (line) => parseEntry(rules, WORDS, line))) ?? 'quit';
    if (entry === 'skip' || entry === 'quit') return entry;
    if (entry === 'help') {
      printHelp(screen, rules, WORDS, 'position');
      continue;
    }
    await session.play({ guess: entry === 'show' ? undefined : entry });
    const answer = session.state.answer!;
    printAnswer(screen, rules, answer);
    if (answer.retry.remaining === 1 && (answer.wasShown || !answer.retry.passes)) {
      suggestProof(app, 'See the proof', rules, clues);
    }
    return answer.retry.passes ? 'passed' : 'missed';
  }
}
