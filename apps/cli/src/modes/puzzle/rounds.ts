import type { Code } from '@codebreaker/engine';
import { say, sentences } from '@codebreaker/messages';
import {
  describeAttempt,
  describePuzzle,
  type Outcome,
  sharePuzzle,
  type PuzzleSession,
  type PuzzleState,
} from '@codebreaker/referee';
import { drawingOf } from '@codebreaker/referee/drawing/marks';
import type { Board } from '../../board/board.ts';
import { playTurns, type Turn } from '../../board/loop.ts';
import { noteEntries, showPosition } from '../../board/notes.ts';
import { tellHint, tellWords } from '../../board/messages.ts';
import type { App } from '../../context.ts';
import { sayCoachFault } from '../../coach.ts';
import { PIN_KEY, renderPalette, renderTitle } from '../../render/board.ts';
import { renderReading } from '../../render/reading.ts';
import type { Passage, Screen } from '../../terminal/screen.ts';
import { text } from '../../terminal/words.ts';

export function renderPuzzleShare({ commandName }: App, puzzle: PuzzleState): string {
  return text(sharePuzzle(puzzle, `${commandName} puzzle ${puzzle.id}`));
}

/** Takes answers, notes and requests until the puzzle is over. Returns false if the player left before that. */
export async function playRounds(app: App, board: Board, session: PuzzleSession): Promise<boolean> {
  const { screen } = app;
  const { rules, clues } = session.state;

  async function answer(code: Code): Promise<Outcome> {
    const outcome = await session.play({ kind: 'answer', code });
    if (!session.isOver) await object(code);
    return outcome;
  }

  async function giveHint(): Promise<Outcome> {
    board.think();
    const outcome = await session.hint();
    if (outcome.hint) await board.tell(tellHint(session, board.draft)!);
    return outcome;
  }

  async function object(code: Code): Promise<void> {
    const { text: why, rows, step } = await app.referee.puzzles.objectionTo(session.state, code);
    const readings: Passage = (page) =>
      page.wrap(...rows.map((row) => renderReading(page, rules, clues[row - 1]!, row)));
    await board.tell(tellWords((page) => page.wrap(why), step ? drawingOf(step) : { marked: rows }, readings));
  }

  const share = () => screen.print(renderPuzzleShare(app, session.state.firstAttempt ?? session.state));
  const notes = noteEntries(screen, board, session, () => session.state);
  const turn: Turn = {
    question: say('puzzle.answerPrompt'),
    play: answer,
    words: {
      hint: { meaning: say('puzzle.word.hint'), act: giveHint },
      ...notes.words,
      share: { meaning: say('puzzle.word.share'), act: share },
    },
    offered: ['hint', 'notes'],
    syntaxes: [notes.syntax],
    giveUp: { meaning: say('puzzle.word.giveUp'), act: () => session.play({ kind: 'give-up' }) },
  };

  await session.recallHints().catch((fault) => sayCoachFault(screen, fault));
  await introduce(screen, board, session);
  return playTurns(screen, board, { rules, session, next: () => turn });
}

async function introduce(screen: Screen, board: Board, session: PuzzleSession): Promise<void> {
  const { style } = screen;
  const puzzle = session.state;
  const { rules, firstAttempt, status, wasSeen } = puzzle;
  const aim = say('puzzle.aim', { repeats: rules.repeats });
  const stake = status === 'new' && !wasSeen && style.dim(say('puzzle.onlyClean'));
  const what = describePuzzle(puzzle);
  screen.say(
    renderTitle(
      screen,
      rules,
      status === 'new' ? say('terminal.playing', { what }) : say('puzzle.backTo', { puzzle: what }),
    ),
  );
  board.spellOut(
    (page) => [
      ...renderPalette(page, rules),
      ...page.wrap(PIN_KEY, aim, sentences(style.dim(say('puzzle.typeAnswer')), stake)),
    ],
    (page) => page.wrap(sentences(aim, stake)),
  );
  if (wasSeen) screen.say(style.accent(sentences(say('puzzle.seen'), firstAttempt && describeAttempt(firstAttempt))));
  showPosition(board, session, puzzle);
  const recalled = tellHint(session, board.draft);
  if (recalled) await board.tell(recalled);
}
