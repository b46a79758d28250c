import type { Code, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import {
  describeAttempt,
  describePuzzle,
  type Outcome,
  sharePuzzle,
  type PuzzleSession,
  type PuzzleState,
} from '@codebreaker/referee';
import type { App } from '../context.ts';
import { sayCoachFault } from '../play/coach.ts';
import { askingForCodes, parseEntry, printHelp, printWords } from '../play/entry.ts';
import type { Prompt } from '../prompt.ts';
import { PIN_KEY, printBoard, printHeading } from '../render/board.ts';
import { renderHint } from '../render/proof.ts';
import { renderReading } from '../render/reading.ts';
import type { Screen } from '../screen.ts';
import { parseNote, renderNotes, withNote, type Note } from './notes.ts';

const WORDS = {
  hint: 'where to look, going by your notes; ask again for the step',
  notes: 'the rows and your notes',
  undo: 'take back your last note',
  share: 'text to paste to a friend',
  help: 'this list',
  quit: 'give up and see the proof',
};

export function renderPuzzleShare({ commandName }: App, puzzle: PuzzleState): string {
  return sharePuzzle(puzzle, `${commandName} puzzle ${puzzle.id}`);
}

/** Takes answers, notes and requests until the puzzle is over. Returns false if the player left before that. */
export async function playRounds(app: App, prompt: Prompt, session: PuzzleSession): Promise<boolean> {
  const { screen } = app;
  const { rules, clues } = session.state;
  const ask = askingForCodes(screen, prompt, rules);

  async function take(entry: keyof typeof WORDS | Note | Code): Promise<Outcome | void> {
    if (session.catchUp() === 'ended') return { result: 'ended' };
    const { notebook } = session;
    if (entry === 'help') return printHelp(screen, rules, { ...notingWords(rules), ...WORDS }, 'puzzle');
    if (entry === 'share') return screen.print(renderPuzzleShare(app, session.state.firstAttempt ?? session.state));
    if (entry === 'quit') return session.play({ kind: 'give-up' });
    if (entry === 'hint') {
      const outcome = await session.hint();
      if (outcome.hint) screen.say(...renderHint(screen.style, session.state, outcome.hint));
      return outcome;
    }
    if (entry === 'undo') {
      if (!notebook.canUndo) return screen.say('There is no note to take back.');
      notebook.undo();
    } else if (typeof entry === 'object' && 'verb' in entry) {
      session.keepNotes({ ...notebook.notes, ruledOut: withNote(rules, notebook.notes.ruledOut ?? [], entry) });
    } else if (entry !== 'notes') {
      const outcome = await session.play({ kind: 'answer', code: entry });
      if (session.isOver) return outcome;
      const { text, rows } = await app.referee().puzzles.objectionTo(session.state, entry);
      screen.say(text, ...rows.map((row) => renderReading(screen, rules, clues[row - 1]!, row)));
      return outcome;
    }
    printRows(screen, session, true);
    if (entry === 'notes' && !notebook.notes.ruledOut) printWords(screen, notingWords(rules));
  }

  await session.recallHints().catch((fault) => sayCoachFault(screen, fault));
  printIntroduction(screen, session);
  while (!session.isOver) {
    const entry = await ask('Answer: ', (line) => parseNote(rules, line) ?? parseEntry(rules, WORDS, line));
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

function printRows(
  screen: Screen,
  { state: { rules, clues }, notebook: { notes } }: PuzzleSession,
  withNotes: boolean,
): void {
  printBoard(screen, rules, clues);
  if (withNotes) screen.print(...renderNotes(screen, rules, notes.ruledOut ?? []), '');
}

function printIntroduction(screen: Screen, session: PuzzleSession): void {
  const { style } = screen;
  const {
    state: puzzle,
    hints,
    notebook: { notes },
  } = session;
  const { rules, firstAttempt, status, daily, wasSeen } = puzzle;
  const lead = status === 'new' ? `Playing ${daily ? 'the' : 'a'}` : 'Back to your';
  const stake = status === 'new' && !wasSeen ? ' Only a first try without a hint counts as progress.' : '';
  printHeading(screen, rules, `${lead} ${describePuzzle(puzzle)}`);
  screen.say(
    PIN_KEY,
    `One code fits every row${rules.repeats ? ', and it may have repeats' : ''}.`,
    style.dim(`Type it, or hint, notes, help or quit.${stake}`),
  );
  if (wasSeen) {
    const when = firstAttempt ? ` (you ${describeAttempt(firstAttempt)})` : '';
    screen.say(style.accent(`You have seen this answer before${when}, so solving it counts for nothing.`));
  }
  printRows(screen, session, notes.ruledOut !== undefined);
  for (const hint of hints) screen.say(...renderHint(style, puzzle, hint));
}

function notingWords(rules: Rules): Record<string, string> {
  const peg = colorOf(rules, 0).letter;
  return {
    [`out ${peg}`]: `note that ${peg} is in no slot`,
    [`out ${peg} in 1 2`]: 'note that it is not in those slots',
    [`put ${peg} in 2`]: 'note that it is in slot 2',
    [`open ${peg} in 2`]: 'note that it may be there after all',
  };
}
