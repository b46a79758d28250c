import wrapAnsi from 'wrap-ansi';
import { widthOf } from './columns.ts';

/** Measuring any text is slow, and a history has thousands of short lines. */
const surelyFits = (line: string, columns: number) => /^[\p{ASCII}·×│●○›]*$/u.test(line) && widthOf(line) <= columns;

/** A drawn peg is a letter between two colored spaces, at which no line may be broken or trimmed. */
const PEG = /(?<=\dm) (.) (?=\p{Cc})/gu;
/** The blank of Braille, which takes one column and is no space. */
const PAD = '\u2800';

/** Chinese has no spaces. A line may end at any of its characters, but may not begin with a closing mark. */
const CHINESE_BREAK =
  /(?<=[ \p{sc=Han}，。、；：？！）”])(?!(?:\p{Cc}\[[\d;]*m)*[ ，。、；：？！）”])|(?<=[^（“m])(?=\p{sc=Han})/u;

function breakChinese(text: string, columns: number): string {
  if (!/\p{sc=Han}/u.test(text)) return text;
  const lines = [''];
  for (const piece of text.split(CHINESE_BREAK)) {
    if (widthOf(lines.at(-1)! + piece.trimEnd()) > columns) lines.push('');
    lines[lines.length - 1] += piece;
  }
  return lines.join('\n');
}

export function wrapProse(paragraph: string, columns: number, commandName: string): string[] {
  if (surelyFits(paragraph, columns)) return [paragraph];
  const lead = /^ *(?:- |\d\w*\. |\d+ {2})?/.exec(paragraph)![0];
  const text = paragraph.slice(lead.length).replace(PEG, `${PAD}$1${PAD}`);
  const lines = wrapAnsi(breakChinese(text, columns - lead.length), columns - lead.length)
    .replaceAll(PAD, ' ')
    .split('\n');
  // A command ends its paragraph, and stays on one line so that it can be pasted.
  const command = paragraph.indexOf(` ${commandName} `);
  if (command > lead.length && lines.length > 1)
    return [...wrapProse(paragraph.slice(0, command), columns, commandName), ` ${paragraph.slice(command)}`];
  return lines.map((line, at) => (at === 0 ? lead : ' '.repeat(lead.length)) + line);
}

/** For lines that must stay as they are, and are broken only where they are too long. */
export function fold(lines: readonly string[], columns: number): string[] {
  const foldLine = (line: string) => wrapAnsi(line, columns, { hard: true, wordWrap: false, trim: false });
  return lines.flatMap((line) => (surelyFits(line, columns) ? line : foldLine(line)).split('\n'));
}
