import { describeFeedback, formatCode, listOf, nameBoard, type Clue, type Rules } from '@codebreaker/engine';
import { listCandidates } from '@codebreaker/solver';
import type { Reading } from '../clues.ts';
import { suggestDigits } from '../other-board.ts';
import type { Screen } from '../screen.ts';
import { renderCode, renderTitle } from './board.ts';

const FEW_CODES = 20;

/** The board, if it was inferred, and each row as it was read. */
export function printReading(screen: Screen, { rules, clues, isInferred, hasDigits }: Reading): void {
  if (clues.length === 0) return;
  const board = renderTitle(screen, rules, nameBoard(rules));
  const repeats = rules.repeats ? 'Repeats are allowed. ' : '';
  const inference = `Going by the rows, the board is ${board}. ${repeats}Change it with --board, --symbols or --no-repeats.`;
  screen.say(
    ...(isInferred ? [inference] : []),
    ...clues.map((clue, index) => renderReading(screen, rules, clue, index + 1)),
    ...(hasDigits ? suggestDigits(rules) : []),
    '',
  );
}

/** "Row 2: R G B  1 correct, 0 misplaced". */
export function renderReading(screen: Screen, rules: Rules, clue: Clue, row: number): string {
  return `${screen.style.dim(`Row ${row}:`)} ${renderCode(screen, rules, clue.guess)}  ${describeFeedback(clue)}`;
}

/** The first codes that fit, as JSON lists them. */
export function firstCodes(rules: Rules, clues: readonly Clue[]): string[] {
  return listCandidates(rules, clues, FEW_CODES).map((code) => formatCode(rules, code));
}

/** "The code is 324 or 328.", where few codes are left but more than one. */
export function renderFewCodes(rules: Rules, clues: readonly Clue[], remaining: number): string[] {
  return remaining > 1 && remaining <= FEW_CODES ? [`The code is ${listOf(firstCodes(rules, clues), 'or')}.`] : [];
}
