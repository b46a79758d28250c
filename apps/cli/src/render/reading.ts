import { formatClue, formatCode, formatPhrase, type Clue, type Riddle, type Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { CONTROL_CHARACTERS } from '@codebreaker/engine/input-error';
import { listOf } from '@codebreaker/engine/words';
import type { Fitting, OtherAnswer } from '@codebreaker/referee/solving/position';
import type { Page, Screen } from '../terminal/screen.ts';
import { suggestDigits } from '../words/board.ts';
import { renderCode, renderTitle } from './board.ts';

/** Rows as they were understood, which is always shown back: the same marks mean different things in different games. */
export interface Reading {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** Whether the rows, and no `--board`, chose the board. */
  readonly isInferred: boolean;
  /** Whether any guess was typed in digits. */
  readonly hasDigits: boolean;
  /** The lines that are no rows, if the rows came from a riddle. */
  readonly riddle?: Pick<Riddle, 'obeyed' | 'skipped'>;
}

/** What was read and, on an inferred board, what would follow from forbidding repeats. */
export function printReading(screen: Screen, reading: Reading, other: OtherAnswer | undefined): void {
  printRows(screen, reading);
  if (other && reading.isInferred) screen.say(renderWithoutRepeats(other), '');
}

/** The board, if it was inferred, each row as it was read, and what became of a riddle's other lines. */
export function printRows(screen: Screen, { rules, clues, isInferred, hasDigits, riddle }: Reading): void {
  if (clues.length === 0) return;
  const board = renderTitle(screen, rules, nameBoard(rules));
  const inference = rules.repeats
    ? `Going by the rows, the board is ${board}. Repeats are allowed. Change it with --board, --symbols or --no-repeats.`
    : `Going by the rows, the board is ${board}. Repeats are not allowed. Change it with --board or --symbols.`;
  screen.say(
    ...(isInferred ? [inference] : []),
    ...clues.map((clue, index) => renderReading(screen, rules, clue, index + 1)),
    ...renderLines(screen, 'These lines say how to read the rows:', riddle?.obeyed),
    ...renderLines(screen, 'These lines were not used:', riddle?.skipped),
    ...(hasDigits ? suggestDigits(rules) : []),
    '',
  );
}

function renderLines({ style }: Screen, heading: string, lines: Riddle['skipped'] = []): string[] {
  return lines.length === 0 ? [] : [style.dim(heading), ...lines.map((line) => `- ${style.dim(renderLine(line))}`)];
}

/** A riddle's line, safe to print, and cut to a length. */
export function renderLine({ line, text }: Riddle['skipped'][number], longest = 70): string {
  const printable = [...text.replace(/\s+/g, ' ').replace(CONTROL_CHARACTERS, '?')];
  return `Line ${line}: ${printable.slice(0, longest).join('')}${printable.length > longest ? '…' : ''}`;
}

export function renderWithoutRepeats({ rules, text }: OtherAnswer): string {
  return `${formatPhrase(rules, text)} To go by that rule, add --no-repeats.`;
}

/** How the input was read, as JSON has it. */
export function readingAsJson({ rules, clues, riddle }: Reading) {
  return { clues: clues.map((clue) => formatClue(rules, clue)), skipped: riddle?.skipped ?? [] };
}

/** "Row 2: R G B  1 correct, 0 misplaced". */
export function renderReading(page: Page, rules: Rules, clue: Clue, row: number): string {
  return `${page.style.dim(`Row ${row}:`)} ${renderCode(page, rules, clue.guess)}  ${describeFeedback(clue)}`;
}

/** "The code is 324 or 328.", where few codes are left but more than one. */
export function renderFewCodes(rules: Rules, { codes, areFew }: Fitting): string[] {
  const listed = codes.map((code) => formatCode(rules, code));
  return areFew && codes.length > 1 ? [`The code is ${listOf(listed, 'or')}.`] : [];
}
