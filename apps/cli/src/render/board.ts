import type { Clue, Code, Color, Rules } from '@codebreaker/engine';
import { describeRules, labelColor, namedBoardOf } from '@codebreaker/engine/words/board';
import { colorOf } from '@codebreaker/engine/code';
import { rowArraysOf } from '@codebreaker/engine/game';
import { parsePeg } from '@codebreaker/engine/notation/code';
import { say, type Value } from '@codebreaker/messages';
import { spotsOn, tallyOn, type Drawing } from '@codebreaker/referee/drawing/marks';
import type { Page } from '../terminal/screen.ts';
import { widthOf } from '../terminal/columns.ts';
import { text } from '../terminal/words.ts';
import { trayOf } from './tray.ts';

export const PIN_KEY = say('terminal.pinKey');

/**
 * Draws the rows from their two parallel arrays, under the headings Colors (or Digits, or Letters) and Pins. `rows` is
 * how many the board will have, with those still to come. `from` leaves out so many of the first.
 */
export function renderBoard(
  page: Page,
  rules: Rules,
  clues: readonly Clue[],
  { drawing = {}, rows = clues.length, from = 0 }: { drawing?: Drawing; rows?: number; from?: number } = {},
): string[] {
  const { colors, pins } = rowArraysOf(rules, clues.slice(from));
  const tray = trayOf(page, rules, rows);
  const lines = [tray.heading];
  for (let round = 0; round < colors.length; round++) {
    const number = from + round + 1;
    lines.push(
      tray.draw({
        label: String(number),
        pegs: colors[round]!.map((letter) => colorOf(rules, parsePeg(rules, letter)!)),
        pins: pins[round]!,
        spots: spotsOn(clues[number - 1]!, number, drawing),
        tally: tallyOn(clues[number - 1]!, drawing),
        isLit: drawing.marked?.includes(number),
      }),
    );
  }
  return lines;
}

/** A title that names the board, followed by its rules unless the name has already spelled them out. */
export function renderTitle({ style }: Page, rules: Rules, title: Value): string {
  return style.bold(title) + (namedBoardOf(rules) ? ` (${text(describeRules(rules))})` : '');
}

/** A code within a line of text, where colored pegs need no gaps. */
export function renderCode({ style }: Pick<Page, 'style'>, rules: Rules, code: Code): string {
  return code.map((peg) => style.peg(colorOf(rules, peg))).join(style.isDrawn ? '' : ' ');
}

/** A peg beside its name, unless its letter is all the name that it has. */
export function namePeg(style: Page['style'], color: Color): string {
  return style.peg(color) + (color.name === color.letter ? '' : ` ${text(labelColor(color))}`);
}

export function renderPalette(page: Page, rules: Rules): string[] {
  const named = rules.colors.map((color) => namePeg(page.style, color));
  return renderItems(page, named, '  ');
}

/** As many to a line as fit, two spaces apart. */
export function renderItems({ columns }: Page, items: readonly string[], indent = ''): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)}  ${item}`;
    if (lines.length > 0 && widthOf(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(indent + item);
  }
  return lines;
}
