import { formatPhrase } from '@codebreaker/engine';
import {
  describeAttempt,
  describeEarnings,
  isOver,
  type Puzzles,
  type PuzzleSession,
  type PuzzleWish,
} from '@codebreaker/referee';
import type { App } from '../context.ts';
import type { Prompt } from '../prompt.ts';
import { IN_PINS, renderLessons, renderSteps, suggestProof } from '../render/proof.ts';
import { printLesson } from './path.ts';
import { playRounds, renderPuzzleShare } from './rounds.ts';

/** Plays a puzzle and, for as long as a player at a terminal wants them, more of its kind. */
export async function playPuzzles(app: App, prompt: Prompt, puzzles: Puzzles, wish: PuzzleWish): Promise<void> {
  const { screen } = app;
  const hasSequel = wish.kind === 'made' && wish.seed === undefined;
  do {
    const opened = await puzzles.open(wish);
    const session = isOver(opened.puzzle) ? opened.again() : opened;
    const { id, drill, status } = session.puzzle;
    if (drill && wish.kind === 'made') printLesson(app, puzzles.lessonOf(drill, IN_PINS), status === 'new');
    if (!(await playRounds(app, prompt, session))) {
      const isKept = !session.firstAttempt && !app.hasUnsaved();
      return isKept ? screen.suggest('To come back to it', app.commandLine(`puzzle ${id}`)) : screen.print('Goodbye.');
    }
    await wrapUp(app, prompt, puzzles, session);
  } while (hasSequel && prompt.interactive && (await prompt.confirm('Another puzzle?', true)));
}

async function wrapUp(app: App, prompt: Prompt, puzzles: Puzzles, session: PuzzleSession): Promise<void> {
  const { screen } = app;
  const { puzzle, firstAttempt } = session;
  const { rules, clues } = puzzle;
  const isSolved = puzzle.status === 'solved';
  screen.say(screen.style.bold(`You ${describeAttempt(puzzle)}.`));
  if (isSolved) screen.say(describeEarnings(puzzle, puzzles.path()));

  if (!isSolved || (prompt.interactive && (await prompt.confirm('See the proof?', false)))) {
    await printProof(app, session);
  } else if (!prompt.interactive) {
    suggestProof(app, 'The proof', rules, clues);
  }
  screen.print('', screen.style.dim('To share:'), renderPuzzleShare(app, firstAttempt ?? puzzle), '');
}

async function printProof({ screen }: App, session: PuzzleSession): Promise<void> {
  const { style } = screen;
  const { steps, outcome } = (await session.proof())!;
  screen.say('', ...renderSteps(style, steps), '');
  screen.say(
    style.bold(formatPhrase(session.puzzle.rules, outcome)),
    '',
    'It uses:',
    ...renderLessons(style, session.puzzle.rules, steps),
  );
}
