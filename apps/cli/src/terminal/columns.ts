import { stripVTControlCharacters } from 'node:util';

const WIDE = /[\u3000-\u9fff\uff01-\uff60]/g;

/** For the game's own lines, in which a Chinese character takes two columns and any other one. */
export const widthOf = (line: string): number => stripVTControlCharacters(line).replace(WIDE, '..').length;

export const widest = (lines: readonly string[]): number => Math.max(...lines.map(widthOf));

const gapAfter = (text: string, width: number) => ' '.repeat(Math.max(0, width - widthOf(text)));

export const padEnd = (text: string, width: number): string => text + gapAfter(text, width);

export const padStart = (text: string, width: number): string => gapAfter(text, width) + text;

/** Two blocks of lines side by side, the second from this column on. */
export function beside(left: readonly string[], right: readonly string[], column: number): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, at) => {
    const start = left[at] ?? '';
    return right[at] === undefined ? start : padEnd(start, column) + right[at];
  });
}
