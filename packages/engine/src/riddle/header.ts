import { attempt } from '../input-error.ts';
import type { FeedbackReader } from '../notation/clue.ts';
import { isInFeedbackWords, says, without } from '../notation/feedback-words.ts';
import { RULE_RANGES } from '../rules.ts';

// A table's header names its counts. Each count is read with its column's name after it, so "2 | 0" under
// "Cows | Bulls" is the feedback "2 Cows, 0 Bulls".

/** The names of the columns of numbers, in order. A column that says nothing of the code has none. */
export type Columns = readonly (string | undefined)[];

const CELL_GAP = /[|\t,;/():"]|\s{2}|\s-\s/;
const LONGEST_HEADER = 200;

/** Whether it names the guess, a part of it, the row or the whole feedback. */
function isTitle(cell: string): boolean {
  const rest = without(
    cell.replace(/^(?:#|№|n[°º]|your |player$|[dp] ?(?=\d))/i, ''),
    'guessName',
    'feedbackName',
    'rowName',
  );
  return !/[^\s\d]/.test(rest) && !/^[+-]$|^\d+$/.test(cell);
}

/** The columns, if the line is a header. There are none where one column holds the whole feedback. */
export function columnsIn(plain: string, read: FeedbackReader): Columns | undefined {
  if (!/[^\s|:,;-]/.test(plain) || /(?<![\p{L}] ?)\d|\d\d/u.test(plain) || plain.length > LONGEST_HEADER)
    return undefined;
  const namesGuess = (text: string) => says(text, 'guessName') || /format|order|given|shown/i.test(text);
  // In "Cows (right place)" the explanation is what counts.
  const explained = plain.replace(/(?<!\p{L})(\p{L}+) \(([^(),/]+)\)/gu, (cell, name: string, meaning: string) =>
    isInFeedbackWords(name) && !namesGuess(name) ? meaning : cell,
  );
  const cells = explained
    .split(/^\S+[sи] \S+[sы]$|^\S+ы \S+и$/i.test(plain) ? ' ' : CELL_GAP)
    .flatMap((cell) => cell.trim() || []);
  // Without a column for the guess, "black, white" is feedback.
  if (!namesGuess(plain) && (cells.length < 2 || isRead(plain, read) || /^[^,/|]*:[^,/|]*$/.test(plain)))
    return undefined;
  if (cells.length > 1 && cells.every(isTitle)) return [];

  const named = cells.filter((cell) => !isTitle(cell)).map((cell) => cell.replace(/^(?:#|number|no\.) of |^# ?/i, ''));
  if (named.some((cell) => /\d/.test(cell)) || named.length > 4) return undefined;
  return (named.length === 1 ? pairsIn(named[0]!) : [named, named.slice(-2)])
    .map((names) => names.map((name) => (/\p{L}/u.test(name) && !without(name, 'aside') ? undefined : name)))
    .find((columns) => columns.filter(Boolean).length > 1 && canBeRead(columns, read));
}

/** Where only spaces part the names, any of them may be the gap between the two. */
function pairsIn(text: string): string[][] {
  const all = text.split(' ');
  const words = all.slice(
    all.findIndex((word) => !isTitle(word)),
    isTitle(all.at(-1)!) ? -1 : undefined,
  );
  if (words.length > 8 || words.includes('&') || says(words.join(' '), 'and')) return [];
  return words.slice(1).map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')]);
}

function isRead(text: string, read: FeedbackReader): boolean {
  return Boolean(attempt(() => read(RULE_RANGES.pegs.max, text).length));
}

/** Each name must mean something, and no two the same. */
function canBeRead(columns: Columns, read: FeedbackReader): boolean {
  const zeros = columns.map(() => '0');
  return columns.every((name) => !name || isRead(`2 ${name}`, read)) && isRead(labeled(columns, zeros), read);
}

function labeled(columns: Columns, counts: readonly string[]): string {
  return columns.flatMap((name, at) => (name ? `${counts[at]!.replace('-', '0')} ${name}` : [])).join(', ');
}

/** Reads the feedback of rows under these columns. */
export function underColumns(columns: Columns, read: FeedbackReader): FeedbackReader {
  const isCount = (cell: string) => /^(?:\d+|-)$/.test(cell) || says(cell, 'numbers', 'none');
  return (pegs, text) => {
    const cells = text.replace(/(?<=\d)-(?=\d)|(?<=^\d)(?=\d$)/g, ' ').match(/[^\s|,;:/()[\]".]+/g) ?? [];
    if (cells.length === columns.length && cells.every(isCount)) return read(pegs, labeled(columns, cells));
    // Counts that carry their own names need no header.
    return /\d/.test(text) && /\p{L}/u.test(text) ? read(pegs, text) : [];
  };
}
