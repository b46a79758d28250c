import { formatClue, formatCode, formatPhrase, type Clue, type Riddle, type Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { CONTROL_CHARACTERS } from '@codebreaker/engine/input-error';
import { listOf } from '@codebreaker/engine/words';
import { listCandidates } from '@codebreaker/solver';
import { withoutRepeats, type WithoutRepeats } from '@codebreaker/solver/coach/without-repeats';
import { describeWithoutRepeats } from '@codebreaker/solver/words/repeats';
import type { Reading } from '../input/clues.ts';
import { suggestDigits } from '../input/other-board.ts';
import type { Page, Screen } from '../terminal/screen.ts';
import { renderCode, renderTitle } from './board.ts';

const FEW_CODES = 20;
const LONGEST_LINE = 70;

/** What was read and, on an inferred board, what would follow from forbidding repeats. */
export function printReading(screen: Screen, reading: Reading): void {
  printRows(screen, reading);
  const other = reading.isInferred ? withoutRepeats(reading.rules, reading.clues) : undefined;
  // A riddle may be about to be played, so its codes are not given away.
  if (other) screen.say(renderWithoutRepeats(reading.riddle ? { ...other, codes: [] } : other), '');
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
    ...renderLines(screen, 'These lines were passed over:', riddle?.skipped),
    ...(hasDigits ? suggestDigits(rules) : []),
    '',
  );
}

function renderLines({ style }: Screen, heading: string, lines: Riddle['skipped'] = []): string[] {
  if (lines.length === 0) return [];
  const shown = lines.map(({ line, text }) => {
    const printable = [...text.replace(/\s+/g, ' ').replace(CONTROL_CHARACTERS, '?')];
    const short = printable.slice(0, LONGEST_LINE).join('') + (printable.length > LONGEST_LINE ? '…' : '');
    return `- ${style.dim(`Line ${line}: ${short}`)}`;
  });
  return [style.dim(heading), ...shown];
}

export function renderWithoutRepeats(other: WithoutRepeats): string {
  return `${formatPhrase(other.rules, describeWithoutRepeats(other))} To go by that rule, add --no-repeats.`;
}

/** How the input was read, as JSON has it. */
export function readingAsJson({ rules, clues, riddle }: Reading) {
  return { clues: clues.map((clue) => formatClue(rules, clue)), skipped: riddle?.skipped ?? [] };
}

/** "Row 2: R G B  1 correct, 0 misplaced". */
export function renderReading(page: Page, rules: Rules, clue: Clue, row: number): string {
  return `${page.style.dim(`Row ${row}:`)} ${renderCode(page, rules, clue.guess)}  ${describeFeedback(clue)}`;
}

/** The first codes that fit, as JSON lists them. */
export function firstCodes(rules: Rules, clues: readonly Clue[]): string[] {
  return listCandidates(rules, clues, FEW_CODES).map((code) => formatCode(rules, code));
}

/** "The code is 324 or 328.", where few codes are left but more than one. */
export function renderFewCodes(rules: Rules, clues: readonly Clue[], remaining: number): string[] {
  return remaining > 1 && remaining <= FEW_CODES ? [`The code is ${listOf(firstCodes(rules, clues), 'or')}.`] : [];
}
