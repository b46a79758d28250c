import type { Feedback } from '../feedback.ts';
import { attempt } from '../input-error.ts';
import type { Reading } from '../notation/feedback-reading.ts';
import { isStatus, says, tokensOf, wordsOf } from '../notation/feedback-words.ts';
import { onlyReading } from '../notation/feedback.ts';
import type { Rules } from '../rules.ts';
import { styleOf } from './doubts.ts';
import type { Row } from './rows.ts';

/** The feedback of all rows in one notation, with none for a row that stays unclear. */
export function feedbackOf(
  rules: Rules,
  rows: readonly Row[],
  read: (words: string) => Reading[],
): (Feedback | undefined)[] {
  const readings = settle(rows.map(({ words, isRead }) => (isRead ? read(words) : [])));
  const found = readings.map((row) => attempt(() => onlyReading(rules, '', row)));
  const unread = rows.filter(({ isRead, words }) => !isRead && /[^\s?,]/.test(words)).map(({ words }) => words);

  // Beside a mark that is not known, the known ones may not mean what they usually do.
  const hasStrangeMark = unread.some((words) => styleOf(words) === 'marks');
  // Red and black each mean a peg in place, but not in the same riddle.
  const pins = readings.map((row) => row.find(({ pin }) => pin)?.pin);
  const areRed = new Set(pins.flatMap((pin) => (pin ? /^(?:Red|R|🔴|🟥)$/u.test(pin) : [])));
  const hasTwoPins = areRed.size > 1 || unread.some((words) => words.match(/(?<![a-z])(?:red|black)/gi)?.[1]);
  // Where every row is like "2 correct", the game may never tell of misplaced pegs.
  const counted = found.filter((feedback) => feedback?.correct).length;
  const hasOneCount =
    rows.every(({ words, isRead }, at) => !isRead || (isOneCount(words) && !found[at]?.misplaced)) &&
    counted > 0 &&
    counted + unread.length > 1;

  return rows.map(({ words }, at) => {
    const isInDoubt = hasOneCount || (hasTwoPins && pins[at]) || (hasStrangeMark && styleOf(words) === 'marks');
    return isInDoubt ? undefined : found[at];
  });
}

function isOneCount(feedback: string): boolean {
  return tokensOf(wordsOf(feedback)).tokens.filter(isStatus).length === 1 && says(feedback, 'present', 'placed');
}

/** Drops a row's reading if another of its readings is in a notation that reads the same rows and more. */
function settle(rows: readonly (readonly Reading[])[]): Reading[][] {
  const notations = [...new Set(rows.flat().flatMap(({ notation }) => notation ?? []))];
  const reads = new Map(notations.map((name) => [name, rows.map((row) => row.some((it) => it.notation === name))]));
  const covers = (one: string, other: string) =>
    reads.get(other)!.every((isRead, at) => !isRead || reads.get(one)![at]);
  const better = new Map(
    notations.map((name) => [name, notations.filter((it) => covers(it, name) && !covers(name, it))]),
  );
  return rows.map((row) =>
    row.filter(({ notation }) => !notation || !row.some((other) => better.get(notation)!.includes(other.notation!))),
  );
}
