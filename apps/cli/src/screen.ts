import type { Writable } from 'node:stream';
import { createStyle, type Style } from './render/style.ts';

type Output = Writable & { readonly isTTY?: boolean; readonly columns?: number };

export interface Outputs {
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
}

export interface Screen {
  readonly style: Style;
  readonly columns: number;
  /** Prose, wrapped to fit a terminal. Each line is a paragraph, which keeps its indent, and hangs under a leading dash or number. */
  say(...paragraphs: string[]): void;
  /** Lines that must stay as they are: boards and charts. */
  print(...lines: string[]): void;
  /** A command to copy, after its label or, in a terminal too narrow for both, under it. */
  suggest(label: string, command: string): void;
  json(value: unknown): void;
  /** An error or a warning, on stderr. */
  complain(message: string): void;
}

const MAX_COLUMNS = 100;

export function takesEscapeCodes(stream: Output, env: Outputs['env']): boolean {
  return Boolean(stream.isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
}

export async function createScreen({ stdout, stderr, env }: Outputs, commandName: string): Promise<Screen> {
  // Only a terminal needs wrapping, and loading the Unicode tables for it would slow every script down.
  const wrapAnsi = stdout.isTTY || stderr.isTTY ? (await import('wrap-ansi')).default : undefined;
  const widthOf = (stream: Output) => Math.min(stream.columns || 80, MAX_COLUMNS);

  function wrap(stream: Output, paragraph: string): string {
    if (!wrapAnsi || !stream.isTTY) return paragraph;
    // Measuring is slow, and a history has thousands of short lines.
    if (paragraph.length <= widthOf(stream) && /^[ -~]*$/.test(paragraph)) return paragraph;
    const lead = /^ *(?:- |\d\w*\. |\d+ {2})?/.exec(paragraph)![0];
    const text = wrapAnsi(paragraph.slice(lead.length), widthOf(stream) - lead.length);
    // A command ends its paragraph, and stays on one line so that it can be pasted.
    const command = paragraph.indexOf(` ${commandName} `);
    if (command > lead.length && text.includes('\n'))
      return `${wrap(stream, paragraph.slice(0, command))}\n ${paragraph.slice(command)}`;
    return lead + text.replaceAll('\n', `\n${' '.repeat(lead.length)}`);
  }

  const print = (...lines: string[]) => void (lines.length > 0 && stdout.write(`${lines.join('\n')}\n`));
  return {
    style: createStyle(takesEscapeCodes(stdout, env)),
    get columns() {
      return widthOf(stdout);
    },
    print,
    say: (...paragraphs) =>
      print(...paragraphs.map((text) => text.replace(/^.+$/gm, (paragraph) => wrap(stdout, paragraph)))),
    suggest(label, command) {
      const line = `${label}: ${command}`;
      print(stdout.isTTY && line.length > widthOf(stdout) ? `${label}:\n  ${command}` : line);
    },
    json: (value) => print(JSON.stringify(value)),
    complain(message) {
      // Messages quote flags and paths, which could hold escape codes or direction marks.
      for (const line of message.trimEnd().split('\n'))
        stderr.write(`${wrap(stderr, line.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '?'))}\n`);
    },
  };
}
