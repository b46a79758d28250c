import {
  formatClue,
  formatCode,
  parseBoard,
  parseSymbols,
  type Clue,
  type Riddle,
  type Rules,
} from '@codebreaker/engine';
import { showCode } from '@codebreaker/engine/notation/code';
import { hasBlanks, NAMED_BOARDS } from '@codebreaker/engine/rules';
import { areLettersWorn, describeDigits, nameBoard } from '@codebreaker/engine/words/board';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { CONTROL_CHARACTERS } from '@codebreaker/engine/input-error';
import { list, say, sentences, type Maybe, type Sentence } from '@codebreaker/messages';
import type { Fitting, OtherAnswer } from '@codebreaker/referee/solving/position';
import type { Page, Screen } from '../terminal/screen.ts';
import { t, text } from '../terminal/words.ts';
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

/**
 * Each row as it was read, and what became of a riddle's other lines. An inferred board is named, with the `other` answer
 * that would follow from forbidding repeats.
 */
export function printReading(screen: Screen, reading: Reading, other?: OtherAnswer): void {
  const { rules, clues, isInferred, hasDigits, riddle } = reading;
  if (clues.length === 0) return;
  const board = renderTitle(screen, rules, nameBoard(rules));
  const inference = say('solve.inferred', { board, repeats: rules.repeats });
  screen.say(
    isInferred && inference,
    ...clues.map((clue, index) => renderReading(screen, rules, clue, index + 1)),
    ...renderLines(screen, say('solve.obeyed'), riddle?.obeyed),
    ...renderLines(screen, say('solve.skipped'), riddle?.skipped),
    ...(hasDigits ? suggestDigits(rules) : []),
    '',
  );
  if (other && isInferred) screen.say(renderWithoutRepeats(other), '');
}

function renderLines({ style }: Screen, heading: Sentence, lines: Riddle['skipped'] = []): string[] {
  return lines.length === 0 ? [] : [style.dim(heading), ...lines.map((line) => `- ${style.dim(renderLine(line))}`)];
}

/** A riddle's line, safe to print, and cut to a length. */
export function renderLine({ line, text }: Riddle['skipped'][number], longest = 70): string {
  const printable = [...text.replace(/\s+/g, ' ').replace(CONTROL_CHARACTERS, '?')];
  return t('solve.line', {
    line,
    text: printable.slice(0, longest).join('') + (printable.length > longest ? '…' : ''),
  });
}

export const renderWithoutRepeats = (other: OtherAnswer): Sentence => sentences(other.text, say('solve.addNoRepeats'));

/** How the input was read, as JSON has it. */
export function readingAsJson({ rules, clues, riddle }: Reading) {
  return { clues: clues.map((clue) => formatClue(rules, clue)), skipped: riddle?.skipped ?? [] };
}

/** How many codes fit, and the first of them. */
export function codesAsJson(rules: Rules, { remaining, codes }: Pick<Fitting, 'remaining' | 'codes'>) {
  return { remaining, codes: codes.map((code) => formatCode(rules, code)) };
}

/** "Row 2: R G B  1 correct, 0 misplaced". */
export function renderReading(page: Page, rules: Rules, clue: Clue, row: number): string {
  const label = say('common.label', { label: say('common.row', { row }) });
  return `${page.style.dim(label)} ${renderCode(page, rules, clue.guess)}  ${text(describeFeedback(clue))}`;
}

/** "The code is 324 or 328.", where few codes are left but more than one. */
export function renderFewCodes(rules: Rules, { codes, areFew }: Fitting): Maybe {
  const listed = codes.map((code) => showCode(rules, code));
  return areFew && codes.length > 1 && say('solve.fewCodes', { codes: list('or', listed) });
}

/** On a board of colors, says what typed digits were taken for and names the board where they stand for themselves. */
export function suggestDigits(rules: Rules): Sentence[] {
  if (!areLettersWorn(rules)) return [];
  const count = rules.colors.length - Number(hasBlanks(rules));
  const range = count === 10 ? '0-9' : `1-${count}`;
  const { key } = parseBoard(rules.key, { symbols: parseSymbols(range) });
  const flag = NAMED_BOARDS.includes(key) ? `--board ${key}` : `--symbols ${range}`;
  return [sentences(describeDigits(rules), say('terminal.digits', { flag }))];
}
