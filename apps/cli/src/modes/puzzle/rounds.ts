import type { Code } from '@codebreaker/engine';
import { say, sentences } from '@codebreaker/messages';
import { describeAttempt, describePuzzle, sharePuzzle, type Outcome, type PuzzleSession } from '@codebreaker/referee';
import { drawingOf } from '@codebreaker/referee/drawing/marks';
import type { Board } from '../../board/board.ts';
import { playTurns, type Turn } from '../../board/loop.ts';
import { noteEntries, showPosition } from '../../board/notes.ts';
import { showHint, tellWords } from '../../board/messages.ts';
import type { App } from '../../context.ts';
import { sayCoachFault } from '../../coach.ts';
import { PIN_KEY, renderPalette, renderTitle } from '../../render/board.ts';
import { renderReading } from '../../render/reading.ts';
import type { Screen } from '../../terminal/screen.ts';
import { text } from '../../terminal/words.ts';

export function renderPuzzleShare({ commandName }: App, { state }: PuzzleSession): string {
  const puzzle = state.firstAttempt ?? state;
  return text(sharePuzzle(puzzle, `${commandName} puzzle ${puzzle.id}`));
}

/** Takes answers, notes and requests until the puzzle is over. Returns false if the player left before that. */
export async function playRounds(app: App, board: Board, session: PuzzleSession): Promise<boolean> {
  const { screen } = app;
  const { rules, clues } = session.state;

  async function answer(code: Code): Promise<Outcome> {
    const outcome = await session.play({ kind: 'answer', code });
    if (session.isOver) return outcome;
    const { text: why, rows, step } = await app.referee.puzzles.objectionTo(session.state, code);
    const readings = rows.map((row) => renderReading(screen, rules, clues[row - 1]!, row));
    await board.tell(tellWords([why], readings, step ? drawingOf(step) : { marked: rows }));
    return outcome;
  }

  async function giveHint(): Promise<Outcome> {
    board.think();
    const outcome = await session.hint();
    if (outcome.hint) await showHint(board, session);
    return outcome;
  }

  const notes = noteEntries(screen, board, session);
  const turn: Turn = {
    question: say('puzzle.answerPrompt'),
    play: answer,
    words: {
      hint: { meaning: say('puzzle.word.hint'), act: giveHint },
      ...notes.words,
      share: { meaning: say('puzzle.word.share'), act: () => screen.print(renderPuzzleShare(app, session)) },
    },
    offered: ['hint', 'notes'],
    syntaxes: [notes.syntax],
    giveUp: { meaning: say('puzzle.word.giveUp'), act: () => session.play({ kind: 'give-up' }) },
  };

  await session.recallHints().catch((fault) => sayCoachFault(screen, fault));
  introduce(screen, board, session);
  showPosition(board, session);
  await showHint(board, session);
  return playTurns(screen, board, { rules, session, next: () => turn });
}

function introduce(screen: Screen, board: Board, { state: puzzle }: PuzzleSession): void {
  const { style } = screen;
  const { rules, firstAttempt, status, wasSeen } = puzzle;
  const aim = say('puzzle.aim', { repeats: rules.repeats });
  const stake = status === 'new' && !wasSeen && style.dim(say('puzzle.onlyClean'));
  const what = describePuzzle(puzzle);
  const title = status === 'new' ? say('terminal.playing', { what }) : say('puzzle.backTo', { puzzle: what });
  screen.say(renderTitle(screen, rules, title));
  board.spellOut(...renderPalette(screen, rules), PIN_KEY, aim);
  screen.say(sentences(board.isLive ? aim : style.dim(say('puzzle.typeAnswer')), stake));
  if (wasSeen) screen.say(style.accent(sentences(say('puzzle.seen'), firstAttempt && describeAttempt(firstAttempt))));
}
