import { boardOf, colorOf, type Code, type Rules } from '@codebreaker/engine';
import {
  describeAttempt,
  describePuzzle,
  isOver,
  sharePuzzle,
  type PuzzleSession,
  type Standing,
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

export function renderPuzzleShare({ commandName }: App, puzzle: Standing): string {
  return sharePuzzle(puzzle, `${commandName} puzzle ${puzzle.id}`);
}

/** Takes answers, notes and requests until the puzzle is over. Returns false if the player left before that. */
export async function playRounds(app: App, prompt: Prompt, session: PuzzleSession): Promise<boolean> {
  const { screen } = app;
  const { rules, clues } = session.puzzle;
  const ask = askingForCodes(screen, prompt, rules);

  async function take(entry: keyof typeof WORDS | Note | Code): Promise<{ hadEnded: boolean } | void> {
    session.catchUp();
    if (isOver(session.puzzle)) return { hadEnded: true };
    if (entry === 'help') return printHelp(screen, rules, { ...notingWords(rules), ...WORDS }, 'puzzle');
    if (entry === 'share') return screen.print(renderPuzzleShare(app, session.firstAttempt ?? session.puzzle));
    if (entry === 'quit') return session.giveUp();
    if (entry === 'hint') {
      const outcome = await session.hint();
      if (outcome.hint) screen.say(...renderHint(screen.style, rules, outcome.hint));
      return outcome;
    }
    if (entry === 'undo') {
      if (!session.canUndo) return screen.say('There is no note to take back.');
      session.undo();
    } else if (typeof entry === 'object' && 'verb' in entry) {
      session.keepNotes({ ...session.notes, ruledOut: withNote(rules, session.notes.ruledOut ?? [], entry) });
    } else if (entry !== 'notes') {
      const outcome = await session.answer(entry);
      const { text, rows = [] } = outcome.objection ?? {};
      if (text) screen.say(text, ...rows.map((row) => renderReading(screen, rules, clues[row - 1]!, row)));
      return outcome;
    }
    printRows(screen, session, true);
    if (entry === 'notes' && !session.notes.ruledOut) printWords(screen, notingWords(rules));
  }

  printIntroduction(screen, session);
  while (!isOver(session.puzzle)) {
    const entry = await ask('Answer: ', (line) => parseNote(rules, line) ?? parseEntry(rules, WORDS, line));
    if (entry === undefined) return false;
    const outcome = await take(entry).catch((fault: unknown) => sayCoachFault(screen, fault));
    if (outcome?.hadEnded) {
      screen.say(
        screen.style.accent('This puzzle has already ended in another terminal, so that entry was not needed.'),
      );
    }
  }
  return true;
}

function printRows(screen: Screen, { puzzle: { rules, clues }, notes }: PuzzleSession, withNotes: boolean): void {
  printBoard(screen, rules, boardOf(rules, clues));
  if (withNotes) screen.print(...renderNotes(screen, rules, notes.ruledOut ?? []), '');
}

function printIntroduction(screen: Screen, session: PuzzleSession): void {
  const { style } = screen;
  const { puzzle, firstAttempt, hints, notes } = session;
  const { rules, status, daily, wasSeen } = puzzle;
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
  for (const hint of hints) screen.say(...renderHint(style, rules, hint));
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
