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
}

/** Something to show, which can be drawn again at another width. */
export type Passage = (page: Page) => string[];

/** The page of stdout, and every way of writing to the player. */
export type Screen = Awaited<ReturnType<typeof createScreen>>;

const MAX_COLUMNS = 100;

/** Messages quote flags, paths and entries, which could hold escape codes or direction marks. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '?');

function looksOf({ stdout, env }: Outputs, isPlain: boolean): Looks {
  const isDrawn = Boolean(stdout.isTTY) && env.TERM !== 'dumb' && !isPlain;
  const forced = env.FORCE_COLOR;
  return { isDrawn, hasColor: forced ? !['0', 'false'].includes(forced) : isDrawn && !env.NO_COLOR };
}

export async function createScreen(outputs: Outputs, commandName: string, isPlain = false) {
  const { stdout, stderr } = outputs;
  const style = createStyle(looksOf(outputs, isPlain));
  // Only a terminal needs wrapping, and loading the Unicode tables for it would slow every script down.
  const wrapping = stdout.isTTY || stderr.isTTY ? await import('./wrap.ts') : undefined;
  const columnsOf = (stream: Output) => Math.min(stream.columns || 80, MAX_COLUMNS);
  let diverted: ((passage: Passage) => void) | undefined;

  function pageOf(stream: Output, columns = columnsOf(stream)): Page {
    function wrap(...paragraphs: Maybe[]): string[] {
      const given = paragraphs.filter((one) => one !== undefined && one !== false);
      const lines = given.flatMap((paragraph) => style.words(paragraph).split('\n'));
      return stream.isTTY ? lines.flatMap((line) => wrapping!.wrapProse(line, columns, commandName)) : lines;
    }
    return { style, columns, wrap };
  }

  const write = (stream: Output, lines: string[]) => void (lines.length > 0 && stream.write(`${lines.join('\n')}\n`));
  const show = (passage: Passage) => (diverted ? diverted(passage) : write(stdout, passage(pageOf(stdout))));

  return {
    style,
    get columns() {
      return columnsOf(stdout);
    },
    wrap: (...paragraphs: Maybe[]) => pageOf(stdout).wrap(...paragraphs),
    /** The same page, at another width. */
    narrowed: (columns: number) => pageOf(stdout, Math.min(columns, MAX_COLUMNS)),
    show,
    /** Lines that must stay as they are: boards and charts. */
    print: (...lines: string[]) => show(() => lines),
    /** Prose, as `wrap` takes it. */
    say: (...paragraphs: Maybe[]) => show((page) => page.wrap(...paragraphs)),
    /** A command to copy, after its label or, in a terminal too narrow for both, under it. */
    suggest(label: Value, command: string) {
      const lead = t('common.label', { label });
      const line = `${lead} ${command}`;
      show(({ columns }) => (stdout.isTTY && widthOf(line) > columns ? [lead, `  ${command}`] : [line]));
    },
    /** Each sentence in it becomes text. */
    json: (value: unknown) => show(() => [JSON.stringify(inWords(value, 'pins'))]),
    /** An error or a warning, on stderr. */
    complain(message: Value) {
      const lines = text(message).trimEnd().split('\n').map(printable);
      diverted?.((page) => page.wrap(...lines.map(style.wrong)));
      if (!diverted || !stderr.isTTY) write(stderr, pageOf(stderr).wrap(...lines));
    },
    /** Hands all that is shown to `take` instead, until the function it returns is called. */
    divert(take: (passage: Passage) => void): () => void {
      diverted = take;
      return () => (diverted = undefined);
    },
  };
}
