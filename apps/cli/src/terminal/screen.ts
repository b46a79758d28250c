import type { Writable } from 'node:stream';
import { inWords, type Maybe, type Value } from '@codebreaker/messages';
import { widthOf } from './columns.ts';
import { createStyle, type Looks, type Style } from './style.ts';
import { t, text } from './words.ts';

type Output = Writable & { readonly isTTY?: boolean; readonly columns?: number; readonly rows?: number };

export interface Outputs {
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** All that drawing needs to know of the output. */
export interface Page {
  readonly style: Style;
  readonly columns: number;
  /** Prose, wrapped to fit a terminal. Each line is a paragraph, which keeps its indent, and hangs under a leading dash or number. */
  wrap(...paragraphs: Maybe[]): string[];
  /** Lines that must stay as they are, broken only where they are too long. */
  fold(...lines: string[]): string[];
}

/** Something to show, which can be drawn again at another width. */
export type Passage = (page: Page) => string[];

export interface Screen extends Page {
  /** The same page, at another width. */
  narrowed(columns: number): Page;
  show(passage: Passage): void;
  /** Prose, as `wrap` takes it. */
  say(...paragraphs: Maybe[]): void;
  /** Lines that must stay as they are: boards and charts. */
  print(...lines: string[]): void;
  /** A command to copy, after its label or, in a terminal too narrow for both, under it. */
  suggest(label: Value, command: string): void;
  /** Each sentence in it becomes text. */
  json(value: unknown): void;
  /** An error or a warning, on stderr. */
  complain(message: Value): void;
  /** Hands all that is shown to `take` instead, until the function it returns is called. */
  divert(take: (passage: Passage) => void): () => void;
}

const MAX_COLUMNS = 100;

/** Messages quote flags, paths and entries, which could hold escape codes or direction marks. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '?');

function looksOf({ stdout, env }: Outputs, isPlain: boolean): Looks {
  const isDrawn = Boolean(stdout.isTTY) && env.TERM !== 'dumb' && !isPlain;
  const forced = env.FORCE_COLOR;
  return { isDrawn, hasColor: forced ? !['0', 'false'].includes(forced) : isDrawn && !env.NO_COLOR };
}

export async function createScreen(outputs: Outputs, commandName: string, isPlain = false): Promise<Screen> {
  const { stdout, stderr } = outputs;
  const style = createStyle(looksOf(outputs, isPlain));
  // Only a terminal needs wrapping, and loading the Unicode tables for it would slow every script down.
  const wrapping = stdout.isTTY || stderr.isTTY ? await import('./wrap.ts') : undefined;
  const columnsOf = (stream: Output) => Math.min(stream.columns || 80, MAX_COLUMNS);
  let diverted: ((passage: Passage) => void) | undefined;

  function pageOf(stream: Output, columns = columnsOf(stream)): Page {
    const wrapper = stream.isTTY ? wrapping : undefined;
    const each = (texts: string[], change?: (line: string, columns: number, commandName: string) => string[]) =>
      texts.flatMap((text) => text.split('\n')).flatMap((line) => change?.(line, columns, commandName) ?? line);
    return {
      style,
      columns,
      wrap: (...paragraphs) =>
        each(paragraphs.filter((one) => one !== undefined && one !== false).map(style.words), wrapper?.wrapProse),
      fold: (...lines) => each(lines, wrapper?.foldLine),
    };
  }

  const write = (stream: Output, lines: string[]) => void (lines.length > 0 && stream.write(`${lines.join('\n')}\n`));
  const show = (passage: Passage) => (diverted ? diverted(passage) : write(stdout, passage(pageOf(stdout))));

  return {
    style,
    get columns() {
      return columnsOf(stdout);
    },
    wrap: (...paragraphs) => pageOf(stdout).wrap(...paragraphs),
    fold: (...lines) => pageOf(stdout).fold(...lines),
    narrowed: (columns) => pageOf(stdout, Math.min(columns, MAX_COLUMNS)),
    show,
    print: (...lines) => show(() => lines),
    say: (...paragraphs) => show((page) => page.wrap(...paragraphs)),
    suggest(label, command) {
      const lead = t('common.label', { label });
      const line = `${lead} ${command}`;
      show(({ columns }) => (stdout.isTTY && widthOf(line) > columns ? [lead, `  ${command}`] : [line]));
    },
    json: (value) => show(() => [JSON.stringify(inWords(value, 'pins'))]),
    complain(message) {
      const lines = text(message).trimEnd().split('\n').map(printable);
      diverted?.((page) => page.wrap(...lines.map(style.wrong)));
      if (!diverted || !stderr.isTTY) write(stderr, pageOf(stderr).wrap(...lines));
    },
    divert(take) {
      diverted = take;
      return () => (diverted = undefined);
    },
  };
}
