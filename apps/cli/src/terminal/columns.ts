import { stripVTControlCharacters } from 'node:util';

/** For the game's own lines, in which each character takes one column. */
export const widthOf = (line: string): number => stripVTControlCharacters(line).length;

/** Two blocks of lines side by side, the second from this column on. */
export function beside(left: readonly string[], right: readonly string[], column: number): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, at) => {
    const start = left[at] ?? '';
    const end = right[at];
    return end === undefined ? start : start + ' '.repeat(column - widthOf(start)) + end;
  });
}
