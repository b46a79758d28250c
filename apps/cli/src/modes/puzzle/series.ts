import { say } from '@codebreaker/messages';
import {
  describeAttempt,
  describeEarnings,
  nameDrill,
  pathOf,
  placeOfDrill,
  type PuzzleRequest,
  type PuzzleSession,
} from '@codebreaker/referee';
import type { Board } from '../../board/board.ts';
import { openBoard } from '../../board/loop.ts';
import { tellProof } from '../../board/messages.ts';
import type { App } from '../../context.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { renderLessons, suggestProof } from '../../render/proof.ts';
import { teach } from '../train/lesson.ts';
import { playRounds, renderPuzzleShare } from './rounds.ts';

/** Plays a puzzle and, for as long as a player at a terminal wants them, more of its kind. */
export async function playPuzzles(app: App, prompt: Prompt, request: PuzzleRequest): Promise<void> {
  const hasSequel = request.kind === 'made' && request.seed === undefined;
  while ((await playPuzzle(app, prompt, request)) === 'done') {
    if (!(hasSequel && prompt.interactive && (await prompt.confirm(say('puzzle.another'), true)))) return;
  }
}

/** A drill's lesson comes first if it is new, unless `isShown` says otherwise. */
export async function playPuzzle(app: App, prompt: Prompt, request: PuzzleRequest, isShown?: boolean) {
  const { screen } = app;
  const { puzzles } = app.referee;
  const opened = await puzzles.open(request);
  const session = opened.isOver ? puzzles.again(opened.state) : opened;
  const { id, rules, drill } = session.state;
  const lesson = pathOf(puzzles.all()).lessons.find((other) => other.id === drill);
  if (lesson && request.kind === 'made') {
    if ((isShown ?? lesson.isNew) && !(await teach(app, prompt, lesson))) return 'left';
    screen.say('', screen.style.accent(nameDrill(lesson, placeOfDrill(session.state, lesson))), lesson.rule);
  }
  const board = await openBoard(app, prompt, { rules, isAnswer: true });
  if (await playRounds(app, board, session)) {
    await wrapUp(app, prompt, board, session);
    return 'done';
  }
  board.finish();
  if (session.state.firstAttempt || app.hasUnsaved()) screen.say(say('terminal.goodbye'));
  else app.suggest(say('puzzle.toComeBack'), `puzzle ${id}`);
  return 'left';
}

async function wrapUp(app: App, prompt: Prompt, board: Board, session: PuzzleSession): Promise<void> {
  const { screen } = app;
  const puzzle = session.state;
  const { bold, dim } = screen.style;
  const isSolved = puzzle.status === 'solved';
  const earnings = isSolved ? [describeEarnings(puzzle, pathOf(app.referee.puzzles.all()))] : [];
  board.showTask(bold(describeAttempt(puzzle)), ...earnings);

  if (!isSolved || (prompt.interactive && (await board.confirm(say('puzzle.offerProof'), false)))) {
    board.think();
    const { steps, outcome } = (await app.referee.puzzles.proof(puzzle))!;
    board.spellOut('');
    await board.tell(tellProof(puzzle, steps, outcome));
    board.spellOut('', bold(outcome), '', say('proof.uses'), ...renderLessons(screen.style, steps));
  } else if (!prompt.interactive) {
    suggestProof(app, puzzle.rules, puzzle.clues);
  }
  board.finish();
  screen.print('', dim(say('puzzle.toShare')), renderPuzzleShare(app, session), '');
}
