import { formatPhrase } from '@codebreaker/engine';
import {
  describeAttempt,
  describeEarnings,
  lessonIn,
  pathOf,
  type PuzzleSession,
  type PuzzleRequest,
} from '@codebreaker/referee';
import type { App } from '../context.ts';
import type { Prompt } from '../prompt.ts';
import { IN_PINS, renderLessons, renderSteps, suggestProof } from '../render/proof.ts';
import { printLesson } from './path.ts';
import { playRounds, renderPuzzleShare } from './rounds.ts';

/** Plays a puzzle and, for as long as a player at a terminal wants them, more of its kind. */
export async function playPuzzles(app: App, prompt: Prompt, request: PuzzleRequest): Promise<void> {
  const hasSequel = request.kind === 'made' && request.seed === undefined;
  while (await playPuzzle(app, prompt, request)) {
    if (!(hasSequel && prompt.interactive && (await prompt.confirm('Another puzzle?', true)))) return;
  }
}

/** Returns false if the player left before it was over. */
export async function playPuzzle(app: App, prompt: Prompt, request: PuzzleRequest): Promise<boolean> {
  const { screen } = app;
  const { puzzles } = app.referee();
  const opened = await puzzles.open(request);
  const session = opened.isOver ? puzzles.again(opened.state) : opened;
  const { id, drill } = session.state;
  if (drill && request.kind === 'made')
    printLesson(app, lessonIn(pathOf(puzzles.all(), IN_PINS), drill), session.state);
  const isOver = await playRounds(app, prompt, session);
  if (isOver) await wrapUp(app, prompt, session);
  else if (session.state.firstAttempt || app.hasUnsaved()) screen.print('Goodbye.');
  else screen.suggest('To come back to it', app.commandLine(`puzzle ${id}`));
  return isOver;
}

async function wrapUp(app: App, prompt: Prompt, session: PuzzleSession): Promise<void> {
  const { screen } = app;
  const puzzle = session.state;
  const { rules, clues, firstAttempt } = puzzle;
  const isSolved = puzzle.status === 'solved';
  screen.say(screen.style.bold(`You ${describeAttempt(puzzle)}.`));
  if (isSolved) screen.say(describeEarnings(puzzle, pathOf(app.referee().puzzles.all())));

  if (!isSolved || (prompt.interactive && (await prompt.confirm('See the proof?', false)))) {
    await printProof(app, session);
  } else if (!prompt.interactive) {
    suggestProof(app, 'The proof', rules, clues);
  }
  screen.print('', screen.style.dim('To share:'), renderPuzzleShare(app, firstAttempt ?? puzzle), '');
}

async function printProof(app: App, session: PuzzleSession): Promise<void> {
  const { screen } = app;
  const { style } = screen;
  const { steps, outcome } = (await app.referee().puzzles.proof(session.state))!;
  screen.say('', ...renderSteps(style, steps, session.state), '');
  screen.say(
    style.bold(formatPhrase(session.state.rules, outcome)),
    '',
    'It uses:',
    ...renderLessons(style, session.state.rules, steps),
  );
}
