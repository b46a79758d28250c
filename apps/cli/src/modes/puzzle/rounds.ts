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
import type { Asking, Board } from '../../board/board.ts';
import { NOTE_VERBS, NOTE_WORDS, notesOf, notingWords, parseNote, takeNote, type Note } from '../../board/notes.ts';
import { recallHints, tellHint, tellWords } from '../../board/tellings.ts';
import { parseEntry, printHelp } from '../../board/words.ts';
import type { App } from '../../context.ts';
import { sayCoachFault } from '../../coach/coach.ts';
import { PIN_KEY, renderPalette, renderTitle } from '../../render/board.ts';
import { renderReading } from '../../render/reading.ts';
import type { Passage, Screen } from '../../terminal/screen.ts';

const WORDS = {
  hint: 'where to look, going by your notes; ask again for the step',
  ...NOTE_WORDS,
  share: 'text to paste to a friend',
  help: 'this list',
  quit: 'give up and see the proof',
};

const ASKING: Asking = { words: [...Object.keys(WORDS), ...NOTE_VERBS], offered: ['hint', 'notes', 'help', 'quit'] };

export function renderPuzzleShare({ commandName }: App, puzzle: PuzzleState): string {
  return sharePuzzle(puzzle, `${commandName} puzzle ${puzzle.id}`);
}

/** Takes answers, notes and requests until the puzzle is over. Returns false if the player left before that. */
export async function playRounds(app: App, board: Board, session: PuzzleSession): Promise<boolean> {
  const { screen } = app;
  const { rules, clues } = session.state;

  async function take(entry: keyof typeof WORDS | Note | Code): Promise<Outcome | void> {
    if (session.catchUp() === 'ended') return { result: 'ended' };
    if (entry === 'help') return printHelp(screen, rules, { ...notingWords(rules), ...WORDS }, 'puzzle');
    if (entry === 'share') return screen.print(renderPuzzleShare(app, session.state.firstAttempt ?? session.state));
    if (entry === 'quit') return session.play({ kind: 'give-up' });
    if (entry === 'hint') return giveHint();
    if (typeof entry === 'string' || 'verb' in entry) return takeNote(screen, board, session, session.state, entry);
    const outcome = await session.play({ kind: 'answer', code: entry });
    if (!session.isOver) await object(entry);
    return outcome;
  }

  async function giveHint(): Promise<Outcome> {
    board.think();
    const outcome = await session.hint();
    if (outcome.hint) await board.tell(tellHint(session.state, session.hints));
    return outcome;
  }

  async function object(code: Code): Promise<void> {
    const { text, rows, step } = await app.referee().puzzles.objectionTo(session.state, code);
    const readings: Passage = (page) =>
      page.wrap(...rows.map((row) => renderReading(page, rules, clues[row - 1]!, row)));
    await board.tell(tellWords((page) => page.wrap(text), step ? drawingOf(step) : { marked: rows }, readings));
  }

  await session.recallHints().catch((fault) => sayCoachFault(screen, fault));
  await introduce(screen, board, session);
  while (!session.isOver) {
    const parse = (line: string) => parseNote(rules, line) ?? parseEntry(rules, WORDS, line);
    const entry = await board.ask('Answer: ', parse, ASKING);
    if (entry === undefined) return false;
    const outcome = await take(entry).catch((fault: unknown) => sayCoachFault(screen, fault));
    if (outcome?.result === 'ended') {
      screen.say(
        screen.style.accent('This puzzle has already ended in another terminal, so that entry was not needed.'),
      );
    }
  }
  return true;
}

async function introduce(screen: Screen, board: Board, session: PuzzleSession): Promise<void> {
  const { style } = screen;
  const { state: puzzle, hints, notebook } = session;
  const { rules, clues, firstAttempt, status, daily, wasSeen } = puzzle;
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
  board.showRows(clues);
  if (notebook.notes.grid) board.showNotes(notesOf(session));
  const recalled = recallHints(puzzle, hints);
  if (recalled) await board.tell(recalled);
}
