import type { Code } from '@codebreaker/engine';
import { describeExercise, type Exercise, type PracticeSession } from '@codebreaker/referee';
import { openBoard, type Board } from '../../board/board.ts';
import { tellWords } from '../../board/tellings.ts';
import { parseEntry, printHelp, taking } from '../../board/words.ts';
import type { App } from '../../context.ts';
import { withSavedPlay, type Prompt } from '../../terminal/prompt.ts';
import { renderPalette } from '../../render/board.ts';
import { suggestProof } from '../../render/proof.ts';
import { pause } from '../train/sitting.ts';
import { renderAnswer } from './answer.ts';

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
      const result = await playExercise(app, prompt, exercise, `Position ${index + 1} of ${exercises.length}`);
      // The next live board would push this one's answer out of view.
      const isRead = prompt.terminal && result !== 'skip' && index + 1 < exercises.length;
      if (result === 'quit' || (isRead && !(await pause({ app, prompt })))) return;
      app.screen.print('');
    }
  });
}

export async function playExercise(app: App, prompt: Prompt, exercise: Exercise, title: string): Promise<Result> {
  const board = await setExercise(app, prompt, exercise, title);
  const result = await askAndAnswer(app, board, app.referee().practice.open(exercise));
  board.finish();
  return result;
}

/** Sets one row of a review until it is passed, or the player has had enough. */
export async function retryRow(app: App, prompt: Prompt, exercise: Exercise): Promise<void> {
  const board = await setExercise(app, prompt, exercise, `Try row ${exercise.clues.length + 1} again`);
  const session = app.referee().practice.open(exercise);
  while ((await askAndAnswer(app, board, session)) === 'missed') app.screen.say('', 'Try another guess, or type quit.');
  board.finish();
}

async function setExercise(app: App, prompt: Prompt, exercise: Exercise, title: string): Promise<Board> {
  const { screen } = app;
  const { rules, clues } = exercise;
  const { origin, task } = describeExercise(exercise);
  const board = await openBoard(app, prompt, { rules });
  screen.say(screen.style.bold(title), origin);
  board.spellOut(
    (page) => [...renderPalette(page, rules), ...(clues.length > 0 ? [] : [''])],
    (page) => page.wrap(task),
  );
  board.showRows(clues);
  board.spellOut((page) => page.wrap(`${task} ${page.style.dim('Type a guess, or show, skip, help or quit.')}`));
  return board;
}

async function askAndAnswer(app: App, board: Board, session: PracticeSession): Promise<Result> {
  const { screen } = app;
  const { rules, clues } = session.state;
  const asking = taking(WORDS, 'show', 'skip', 'help', 'quit');
  for (;;) {
    const entry: keyof typeof WORDS | Code =
      (await board.ask(`Guess ${clues.length + 1}: `, (line) => parseEntry(rules, WORDS, line), asking)) ?? 'quit';
    if (entry === 'skip' || entry === 'quit') return entry;
    if (entry === 'help') {
      printHelp(screen, rules, WORDS);
      continue;
    }
    board.think();
    await session.play({ guess: entry === 'show' ? undefined : entry });
    const answer = session.state.answer!;
    await board.tell(tellWords((page) => renderAnswer(page, rules, answer)));
    if (answer.retry.remaining === 1 && (answer.wasShown || !answer.retry.passes)) {
      suggestProof(app, 'See the proof', rules, clues);
    }
    return answer.retry.passes ? 'passed' : 'missed';
  }
}
