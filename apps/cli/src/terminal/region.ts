import type { Writable } from 'node:stream';
import { CARET } from './line-editor.ts';

const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
// A terminal may take a character for wider than we do, and one line that wrapped would throw out the count.
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';
const ERASE_LINE = '\x1b[2K';
const ERASE_BELOW = '\x1b[J';

/**
 * The last lines of the terminal, which are drawn over and over. Between drawings the cursor waits on the first of them.
 * So however a resize rewraps or cuts the others, the next drawing starts within them, with nothing to measure. Where a
 * terminal moves the cursor down as it rewraps, as xterm.js does, some old lines stay: climbing back could overshoot.
 */
export function createRegion(output: Writable) {
  let drawn = '';

  function paint(lines: readonly string[]): string {
    // tmux copies the whole screen to its history if told to erase from the top left corner, so that comes last.
    const text = `\r${lines.map((line) => ERASE_LINE + line).join('\r\n')} ${ERASE_BELOW}`;
    return `${HIDE_CURSOR}${WRAP_OFF}${text}\r${lines.length > 1 ? `\x1b[${lines.length - 1}A` : ''}${WRAP_ON}`;
  }

  return {
    /** The lines must fit the window, with a column to spare. */
    draw(lines: readonly string[]): void {
      // A line by itself can have the real cursor, which an input method needs to put its text at.
      const [start, end] = lines.length === 1 ? lines[0]!.split(CARET) : [];
      const next = end === undefined ? paint(lines) : paint([start + end]) + start + SHOW_CURSOR;
      if (next !== drawn) output.write((drawn = next));
    },

    /** Leaves the terminal as it was found, with the cursor where the lines began. */
    erase(): void {
      if (drawn) output.write(paint(['']) + SHOW_CURSOR);
      drawn = '';
    },

    /** For when the terminal has changed what was drawn. */
    invalidate: () => void (drawn &&= ' '),
  };
}
