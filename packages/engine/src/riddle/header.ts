import type { FeedbackReader } from '../notation/clue.ts';
import { isInFeedbackWords, NUMBERS } from '../notation/feedback-words.ts';
import { attempt, InputError } from '../input-error.ts';
import { CAUSES } from '../words/refusals.ts';
import { RULE_RANGES } from '../rules.ts';
import { listOf } from '../words.ts';
import { FEEDBACK_NAME, GUESS_NAME, ROW_NAME } from './layout-words.ts';

// A table's header names its counts. Each count is read with its column's name after it, so "2 | 0" under
// "Cows | Bulls" is the feedback "2 Cows, 0 Bulls".

/** The names of the columns of numbers, in order. A column that says nothing of the code has none. */
export type Columns = readonly (string | undefined)[];

const CELL_GAP = /\s*[|\t,;/():"]\s*|\s{2,}|\s-\s/;
const TITLE = `(?:#|no\\.?|${ROW_NAME}|${GUESS_NAME}|${FEEDBACK_NAME}|player|format|order|(?:slot|peg|digit|[dp]) ?\\d)`;
const TITLES = new RegExp(`^(?:(?:your |my |the )?${TITLE}(?: (?:is|are)(?: given| shown)?(?: as)?)?(?: |$))+`, 'i');
const LAST_TITLE = new RegExp(` ${GUESS_NAME}$`, 'i');
const NAMES_A_GUESS = new RegExp(`\\b(?:${GUESS_NAME}|format|order|given|shown)\\b`, 'i');
const ASIDE = /^(?:(?:codes |options |possibilities )?(?:left|remaining)|possibilities|candidates)$/i;

/** The columns, if the line is a header. There are none where one column holds the whole feedback. */
export function columnsIn(plain: string, read: FeedbackReader): Columns | undefined {
  if (!/[^\s|:,;-]/.test(plain)) return undefined;
  // In "Cows (right place)" the explanation is what counts.
  const explained = plain.replace(/(\p{L}+) \(([^(),/]+)\)/gu, (cell, name: string, meaning: string) =>
    isInFeedbackWords(name) && !NAMES_A_GUESS.test(name) ? meaning : cell,
  );
  const cells = explained.split(/^\w+s \w+s$/i.test(plain) ? ' ' : CELL_GAP).filter(Boolean);
  const isTitle = (cell: string) => cell.replace(TITLES, '') === '';
  const isFeedback = Boolean(attempt(() => read(RULE_RANGES.pegs.max, plain.replace(TITLES, '')).length));
  // Without a column for the guess, "black, white" is feedback.
  if (!NAMES_A_GUESS.test(plain) && (isFeedback || cells.length < 2 || /^[^,/|]*:[^,/|]*$/.test(plain)))
    return undefined;
  if (cells.length > 1 && cells.every(isTitle)) return [];

  const named = cells.filter((cell) => !isTitle(cell)).map((cell) => cell.replace(/^(?:#|number|no\.) of |^# ?/i, ''));
  if (named.some((cell) => /\d/.test(cell)) || named.length > 4) return undefined;
  const choices = named.length === 1 ? pairsIn(named[0]!.replace(TITLES, '').replace(LAST_TITLE, '')) : [named];
  return choices
    .map((names) => names.map((name) => (ASIDE.test(name) ? undefined : name)))
    .find((columns) => columns.filter(Boolean).length > 1 && canBeRead(columns, read));
}

/** Where only spaces part the names, any of them may be the gap between the two. */
function pairsIn(text: string): string[][] {
  const words = text.split(' ');
  if (words.length > 8 || /\band\b|&/i.test(text)) return [];
  return words.slice(1).map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')]);
}

/** Each name must mean something, and no two the same. */
function canBeRead(columns: Columns, read: FeedbackReader): boolean {
  const isRead = (text: string) => Boolean(attempt(() => read(RULE_RANGES.pegs.max, text).length));
  const zeros = columns.map(() => '0');
  return columns.every((name) => !name || isRead(`2 ${name}`)) && isRead(labeled(columns, zeros));
}

function labeled(columns: Columns, counts: readonly string[]): string {
  return columns.flatMap((name, at) => (name ? `${counts[at]} ${name}` : [])).join(', ');
}

const COUNT = new RegExp(`^(?:\\d+|-|none|${NUMBERS.join('|')})$`, 'i');

/** Reads the feedback of rows under these columns. */
export function underColumns(columns: Columns, read: FeedbackReader): FeedbackReader {
  if (columns.length === 0) return read;
  return (pegs, text) => {
    const cells = text.replace(/(?<=\d)-(?=\d)|(?<=^\d)(?=\d$)/g, ' ').match(/[^\s|,;:/()[\]".]+/g) ?? [];
    if (cells.length === columns.length && cells.every((cell) => COUNT.test(cell))) {
      return read(
        pegs,
        labeled(
          columns,
          cells.map((cell) => (cell === '-' ? '0' : cell)),
        ),
      );
    }
    // Counts that carry their own names need no header.
    if (/\d/.test(text) && /\p{L}/u.test(text)) return read(pegs, text);
    const names = listOf(columns.flatMap((name) => name?.toLowerCase() ?? []));
    throw new InputError(CAUSES.emptyColumn(names));
  };
}
