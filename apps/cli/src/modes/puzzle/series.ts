import { say } from '@codebreaker/messages';
import {
  describeAttempt,
  describeEarnings,
  nameDrill,
  pathOf,
  placeOfDrill,
  type PuzzleSession,
  type PuzzleRequest,
} from '@codebreaker/referee';
import type { Board } from '../../board/board.ts';
import { openBoard } from '../../board/loop.ts';
import { tellProof } from '../../board/messages.ts';
import type { App } from '../../context.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { renderLessons, suggestProof } from '../../render/proof.ts';
import { t } from '../../terminal/words.ts';
import { teach } from '../train/lesson.ts';
import { playRounds, renderPuzzleShare } from './rounds.ts';

/** Plays a puzzle and, for as long as a player at a terminal wants them, more of its kind. */
export async function playPuzzles(app: App, prompt: Prompt, request: PuzzleRequest): Promise<void> {
  const hasSequel = request.kind === 'made' && request.seed === undefined;
  while (await playPuzzle(app, prompt, request)) {
    if (!(hasSequel && prompt.interactive && (await prompt.confirm(say('puzzle.another'), true)))) return;
  }
}

/** Returns false if the player left before it was over. A drill's lesson comes first if it is new, unless `isShown` says otherwise. */
export async function playPuzzle(
  app: App,
  prompt: Prompt,
  request: PuzzleRequest,
  isShown?: boolean,
): Promise<boolean> {
  const { screen } = app;
  const { puzzles } = app.referee;
  const opened = await puzzles.open(request);
  const session = opened.isOver ? puzzles.again(opened.state) : opened;
  const { id, rules, drill } = session.state;
  const lesson = pathOf(puzzles.all()).lessons.find((other) => other.id === drill);
  if (lesson && request.kind === 'made') {
    if ((isShown ?? lesson.isNew) && !(await teach(app, prompt, lesson))) return false;
    screen.say('', screen.style.accent(nameDrill(lesson, placeOfDrill(session.state, lesson))), lesson.rule);
  }
  const board = await openBoard(app, prompt, { rules, isAnswer: true });
  if (await playRounds(app, board, session)) {
    await wrapUp(app, prompt, board, session);
    return true;
  }
  board.finish();
  if (session.state.firstAttempt || app.hasUnsaved()) screen.print(t('terminal.goodbye'));
  else app.suggest(say('puzzle.toComeBack'), `puzzle ${id}`);
  return false;
}

async function wrapUp(app: App, prompt: Prompt, board: Board, session: PuzzleSession): Promise<void> {
  const { screen } = app;
  const puzzle = session.state;
  const { rules, clues, firstAttempt } = puzzle;
  const isSolved = puzzle.status === 'solved';
  const earnings = isSolved ? [describeEarnings(puzzle, pathOf(app.referee.puzzles.all()))] : [];
  board.showTask(screen.style.bold(describeAttempt(puzzle)), ...earnings);

  if (!isSolved || (prompt.interactive && (await board.confirm(say('puzzle.offerProof'), false)))) {
    await showProof(app, board, session);
  } else if (!prompt.interactive) {
    suggestProof(app, rules, clues);
  }
  board.finish();
  screen.print('', screen.style.dim(say('puzzle.toShare')), renderPuzzleShare(app, firstAttempt ?? puzzle), '');
}

async function showProof(app: App, board: Board, { state }: PuzzleSession): Promise<void> {
  const { style } = app.screen;
  board.think();
  const { steps, outcome } = (await app.referee.puzzles.proof(state))!;
  board.spellOut(() => ['']);
  await board.tell(tellProof(state, steps, outcome));
  const ending = ['', style.bold(outcome), '', say('proof.uses')];
  board.spellOut((page) => page.wrap(...ending, ...renderLessons(style, steps)));
}
