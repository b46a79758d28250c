import type { Clue, Code, Rules } from '@codebreaker/engine';
import { describeRules, nameBoard } from '@codebreaker/engine/board-words';
import { colorOf } from '@codebreaker/engine/code';
import { rowArraysOf } from '@codebreaker/engine/game';
import { parsePeg } from '@codebreaker/engine/notation';
import { colorNoun } from '@codebreaker/engine/rules';
import type { Screen } from '../screen.ts';

export const PIN_KEY = 'Pins (key pegs): R correct, W misplaced, O no pin.';

const GUTTER = 3;
const HEADINGS = { color: 'Colors', digit: 'Digits', letter: 'Letters' };

/** Draws the rows from their two parallel arrays, under the headings Colors (or Digits, or Letters) and Pins. */
export function renderBoard(screen: Screen, rules: Rules, clues: readonly Clue[]): string[] {
  const { colors, pins } = rowArraysOf(rules, clues);
  const { style } = screen;
  const numberWidth = Math.max(2, String(colors.length).length);
  const widthWith = (gap: string) => rules.pegs * (style.pegWidth + gap.length) - gap.length;
  // Colored pegs bring their own padding, so a narrow terminal can do without the gaps.
  const isTight = style.pegWidth > 1 && numberWidth + 2 + widthWith(' ') + GUTTER + 2 * rules.pegs - 1 > screen.columns;
  const gap = isTight ? '' : ' ';
  const heading = HEADINGS[colorNoun(rules)];
  const columnWidth = Math.max(widthWith(gap) + (isTight ? 1 : GUTTER), heading.length + 2);

  const lines = [`${' '.repeat(numberWidth)}  ${style.dim(`${heading.padEnd(columnWidth)}Pins`)}`];
  for (let round = 0; round < colors.length; round++) {
    const number = style.dim(String(round + 1).padStart(numberWidth));
    const pegs = colors[round]!.map((letter) => style.peg(colorOf(rules, parsePeg(rules, letter)!))).join(gap);
    const keys = pins[round]!.map((pin) => style.pin(pin)).join(' ');
    lines.push(`${number}  ${pegs}${' '.repeat(columnWidth - widthWith(gap))}${keys}`);
  }
  return lines;
}

/** The rows so far, set off by blank lines. */
export function printBoard(screen: Screen, rules: Rules, clues: readonly Clue[]): void {
  screen.print('', ...renderBoard(screen, rules, clues), '');
}

/** What opens a game, a match or a puzzle: its title, and the symbols that it is played with. */
export function printHeading(screen: Screen, rules: Rules, title: string): void {
  screen.say(renderTitle(screen, rules, title));
  screen.print(...renderPalette(screen, rules));
}

/** A title that names the board, followed by its rules unless the name has already spelled them out. */
export function renderTitle({ style }: Screen, rules: Rules, title: string): string {
  return style.bold(title) + (/^\d/.test(nameBoard(rules)) ? '' : ` (${describeRules(rules)})`);
}

/** A code within a line of text, where colored pegs need no gaps. */
export function renderCode({ style }: Screen, rules: Rules, code: Code): string {
  return code.map((peg) => style.peg(colorOf(rules, peg))).join(style.pegWidth > 1 ? '' : ' ');
}

/** The board's colors, each peg beside its name. */
export function renderPalette({ style, columns }: Screen, rules: Rules): string[] {
  const lines = [''];
  let used = 0;
  for (const color of rules.colors) {
    const label = color.name === color.letter ? '' : ` ${color.name}`;
    const width = 2 + style.pegWidth + label.length;
    if (used + width > columns) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += `  ${style.peg(color)}${label}`;
    used += width;
  }
  return lines;
}
