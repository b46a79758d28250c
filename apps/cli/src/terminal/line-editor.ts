import { MAX_LINE_LENGTH } from './lines.ts';
import { printable, type Page } from './screen.ts';
import type { Key } from './keys.ts';
import { fold } from './wrap.ts';

/** A line being typed, as the text on either side of its caret. */
export interface Line {
  readonly before: string;
  readonly after: string;
}

export const EMPTY_LINE: Line = { before: '', after: '' };

export const textOf = ({ before, after }: Line): string => before + after;

const FIRST = /^.\p{M}*/su;
const LAST = /\P{M}\p{M}*$/u;

export function editLine(line: Line, key: Key): Line {
  const { before, after } = line;
  const previous = LAST.exec(before)?.[0] ?? '';
  const next = FIRST.exec(after)?.[0] ?? '';
  const shorter = before.slice(0, before.length - previous.length);
  switch (key) {
    case 'left':
      return { before: shorter, after: previous + after };
    case 'right':
      return { before: before + next, after: after.slice(next.length) };
    case 'home':
      return { before: '', after: before + after };
    case 'end':
      return { before: before + after, after: '' };
    case 'backspace':
      return { before: shorter, after };
    case 'delete':
    case 'end-of-input':
      return { before, after: after.slice(next.length) };
    case 'erase-word':
      return { before: before.trimEnd().replace(/\S+$/, ''), after };
    case 'erase-before':
      return { before: '', after };
    case 'erase-after':
      return { before, after: '' };
    case 'escape':
      return EMPTY_LINE;
    default: {
      const text = key === 'tab' ? '\t' : typeof key === 'object' ? key.text : '';
      return textOf(line).length > MAX_LINE_LENGTH ? line : { before: before + text, after };
    }
  }
}

/** The terminal's own cursor stays at the top of what is drawn, so the caret is drawn too. */
export const CARET = '\x1b[7m';
const MOST_LINES = 3;

const shown = (text: string) => printable(text.replaceAll('\t', ' '));

/** The question and its answer. Of a long answer, only the lines up to the caret are shown. */
export function drawLine(page: Page, question: string, { before, after }: Line): string[] {
  const under = FIRST.exec(after)?.[0] ?? ' ';
  const answer = `${shown(before)}${CARET}${shown(under)}\x1b[27m${shown(after.slice(under.length))}`;
  const lines = fold([question + answer], page.columns);
  const end = Math.max(MOST_LINES, lines.findIndex((line) => line.includes(CARET)) + 1);
  return lines.slice(end - MOST_LINES, end);
}

/** As it stays in the scrollback. */
export const drawAnswered = (question: string, answer: string): string => question + shown(answer);
