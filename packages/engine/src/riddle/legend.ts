import { attempt } from '../input-error.ts';
import { readingsAfterGuess } from '../notation/clue.ts';
import type { Reading } from '../notation/feedback-reading.ts';
import { symbolsListed } from './facts.ts';
import { columnsIn, underColumns } from './header.ts';
import { entriesIn, keyOf } from './key.ts';
import type { Line } from './lines.ts';

/** No feedback is longer. */
const LONGEST_WORDS = 300;

/** Takes out the key and the header, wherever they stand, and gives the way to read feedback that they make. */
export function legendOf(lines: readonly Line[]) {
  const defined = lines.map((line) => ({ line, entries: entriesIn(line.plain) }));
  const key = keyOf(defined.flatMap(({ entries = [] }) => entries));
  const keyLines = defined.flatMap(({ line, entries }) => (entries ? line : []));
  // "Possible colors: red, white, black." is no header.
  const isList = (plain: string) => /[.。]$/.test(plain) && symbolsListed(plain);
  const rest = defined.flatMap(({ line, entries }) =>
    entries ? [] : { line, columns: isList(line.plain) ? undefined : columnsIn(line.plain, key.read) },
  );
  const headers = rest.flatMap(({ line, columns }) => (columns ? line : []));
  const [header, ...more] = rest.filter(({ columns }) => columns?.length);
  const reader = header ? underColumns(header.columns!, key.read) : key.read;
  const rival = more.find(({ columns }) => columns!.join().toLowerCase() !== header!.columns!.join().toLowerCase());

  const known = new Map<string, Reading[]>();
  return {
    lines: [...keyLines, ...headers],
    body: rest.flatMap(({ line, columns }) => (columns ? [] : line)),
    isExplaining: header !== undefined || keyLines.length > 0,

    /** All that some words could mean. */
    read(pegs: number, words: string): Reading[] {
      if (words === '' || words.length > LONGEST_WORDS) return [];
      const name = `${pegs} ${words}`;
      if (!known.has(name)) known.set(name, attempt(() => readingsAfterGuess(pegs, words, reader)) ?? []);
      return known.get(name)!;
    },

    /** The line that cannot be obeyed, since it is at odds with another or explains marks that no row has. */
    faultAmong(feedback: readonly string[]): Line | undefined {
      const isObeyed = key.suits([...feedback, ...headers.map(({ plain }) => plain)]);
      return (isObeyed ? undefined : keyLines[0]) ?? rival?.line;
    },
  };
}

export type Legend = ReturnType<typeof legendOf>;
