import type { Code } from '@codebreaker/engine';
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

export function renderPuzzleShare({ commandName }: App, puzzle: PuzzleState): string {
  return sharePuzzle(puzzle, `${commandName} puzzle ${puzzle.id}`);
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
    const { text, rows, step } = await app.referee().puzzles.objectionTo(session.state, code);
    const readings: Passage = (page) =>
      page.wrap(...rows.map((row) => renderReading(page, rules, clues[row - 1]!, row)));
    await board.tell(tellWords((page) => page.wrap(text), step ? drawingOf(step) : { marked: rows }, readings));
  }

  const share = () => screen.print(renderPuzzleShare(app, session.state.firstAttempt ?? session.state));
  const notes = noteEntries(screen, board, session, () => session.state);
  const turn: Turn = {
    question: 'Answer: ',
    play: answer,
    words: {
      hint: { meaning: 'where to look, going by your notes; ask again for the step', act: giveHint },
      ...notes.words,
      share: { meaning: 'text to paste to a friend', act: share },
    },
    offered: ['hint', 'notes'],
    syntaxes: [notes.syntax],
    giveUp: { meaning: 'give up and see the proof', act: () => session.play({ kind: 'give-up' }) },
  };

  await session.recallHints().catch((fault) => sayCoachFault(screen, fault));
  await introduce(screen, board, session);
  return playTurns(screen, board, { rules, session, next: () => turn });
}

async function introduce(screen: Screen, board: Board, session: PuzzleSession): Promise<void> {
  const { style } = screen;
  const puzzle = session.state;
  const { rules, firstAttempt, status, daily, wasSeen } = puzzle;
  const lead = status === 'new' ? `Playing ${daily ? 'the' : 'a'}` : 'Back to your';
  const aim = `One code fits every row${rules.repeats ? ', and it may have repeats' : ''}.`;
  const stake = status === 'new' && !wasSeen ? ' Only a first try without a hint counts as progress.' : '';
  screen.say(renderTitle(screen, rules, `${lead} ${describePuzzle(puzzle)}`));
  board.spellOut(
    (page) => [
      ...renderPalette(page, rules),
      ...page.wrap(PIN_KEY, aim, style.dim(`Type it, or hint, notes, help or quit.${stake}`)),
    ],
    (page) => page.wrap(aim + style.dim(stake)),
  );
  if (wasSeen) {
    const when = firstAttempt ? ` (you ${describeAttempt(firstAttempt)})` : '';
    screen.say(style.accent(`You have seen this answer before${when}, so solving it counts for nothing.`));
  }
  showPosition(board, session, puzzle);
  const recalled = tellHint(session, board.draft);
  if (recalled) await board.tell(recalled);
}
