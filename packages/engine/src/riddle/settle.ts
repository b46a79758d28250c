import { readingsAfterGuess } from '../notation/clue.ts';
import { onlyReading } from '../notation/feedback.ts';
import type { Reading } from '../notation/feedback-reading.ts';
import { isStatus, tokensOf, wordsOf } from '../notation/feedback-words.ts';
import type { Clue } from '../feedback.ts';
import { InputError } from '../input-error.ts';
import { formatCode, parseCode } from '../notation/code.ts';
import { atLine, LineError } from './lines.ts';
import { CAUSES } from '../words/refusals.ts';
import { isForeign } from './remark.ts';
import type { Reader, Row } from './rows.ts';

// Reads the feedback of all rows in one notation.

export function cluesOf({ rules, read }: Reader, rows: readonly Row[]): Clue[] {
  const readings = rows.map((row) => {
    const guess = atLine(row, () => parseCode(rules, row.guess.text));
    const found = atLine(row.feedbackLine, () => readingsAfterGuess(rules.pegs, row.feedback, read));
    const cause = found.length === 0 && whyUnread(row.feedback, formatCode(rules, guess));
    if (cause) throw new LineError(row.feedbackLine, cause);
    return { guess, found };
  });
  const settled = settle(readings.map(({ found }) => found));
  const clues = rows.map(({ feedback, feedbackLine }, at) => ({
    guess: readings[at]!.guess,
    ...atLine(feedbackLine, () => onlyReading(rules, feedback.replace(/^- +(?=.*\w)/, ''), settled[at]!)),
  }));
  requireOnePin(rows, settled);
  if (
    rows.every(({ feedback }) => isOneCount(feedback)) &&
    clues.every(({ misplaced }) => misplaced === 0) &&
    clues.filter(({ correct }) => correct > 0).length > 1
  ) {
    throw new InputError(CAUSES.oneCount(`${formatCode(rules, clues[0]!.guess)}=1,0`));
  }
  return clues;
}

/** "2 correct" or "2 in place". Where every row is like that, the game may never tell of misplaced pegs. */
function isOneCount(feedback: string): boolean {
  const words = wordsOf(feedback);
  const said = tokensOf(words).tokens.filter(isStatus);
  return said.length === 1 && words.some((word) => /^(?:correct|right|place|position)/.test(word));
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

/** Red and black each mean a peg in place, but not in the same riddle. */
function requireOnePin(rows: readonly Row[], readings: readonly (readonly Reading[])[]): void {
  const isRed = readings.map((row) => {
    const pin = row.find((reading) => reading.pin)?.pin;
    return pin ? /^(?:red|R|🔴|🟥)$/u.test(pin) : undefined;
  });
  const [red, black] = [isRed.indexOf(true), isRed.indexOf(false)];
  if (red === -1 || black === -1) return;
  throw new LineError(rows[Math.max(red, black)]!.feedbackLine, CAUSES.twoPins(rows[Math.min(red, black)]!.line));
}

/** The cause, where there is more to say than that it is not feedback. */
function whyUnread(feedback: string, guess: string): string | undefined {
  const counts = feedback.match(/\d/g) ?? [];
  const clue = `${guess}=${counts.length === 2 ? counts.join() : '1,0'}`;
  const words = wordsOf(feedback).filter((word) => /\p{L}{3}/u.test(word));
  const isEnglish = words.some((word) => tokensOf([word]).tokens.length > 0);
  if (isForeign(feedback) || (words.length > 1 && !isEnglish)) return CAUSES.foreignRow(clue);
  const isInMarks = words.length === 0 && /[^\d\s,;.:|/()?-]/.test(feedback);
  return isInMarks ? CAUSES.unknownMarks(feedback.replace(/^- +/, ''), clue) : undefined;
}
