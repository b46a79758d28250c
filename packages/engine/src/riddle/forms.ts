import { isMarked, readingsAfterGuess, splitsAfterGuess, splitsOf, type FeedbackReader } from '../notation/clue.ts';
import { preferring } from '../notation/feedback-reading.ts';
import { isInFeedbackWords } from '../notation/feedback-words.ts';
import { symbolsIn } from '../notation/infer-board.ts';
import { attempt } from '../input-error.ts';
import { SEPARATORS } from '../notation/code.ts';
import { RULE_RANGES, type Symbols } from '../rules.ts';
import { BEFORE_FEEDBACK, DATE, LEADS, OWNERS } from './layout-words.ts';
import type { Line } from './lines.ts';
import { NO_ROW } from './remark-words.ts';

// The grammar of a line, before the board is known:
//
//   line = lead* ( guess joint feedback | feedback joint guess | guess | feedback )
//
// Often a line can be taken in several ways. All are kept, and the other lines decide.

/** Where a line goes on after some of its leads. */
export interface Start {
  readonly text: string;
  readonly speaker?: string;
  /** Whose guess a label calls it: "your guess". */
  readonly owner?: string;
  /** The row's number or letter. */
  readonly tag?: string;
  /** The number before it, if only a gap shows that it is the row's number. */
  readonly number?: number;
}

export interface Guess extends Start {
  readonly symbols: Symbols;
}

/** A way to take a line as a row. */
export interface Cut {
  readonly guess: Guess;
  readonly feedback: string;
  /** Whether the guess is set off from its feedback, and whether that is by a sign. */
  readonly isMarked: boolean;
  readonly isSigned: boolean;
}

/** A cut whose feedback can be read. */
export interface RowForm extends Cut {
  /** Whether that feedback has no more pins than the guess has pegs. */
  readonly isPossible: boolean;
}

export interface Forms extends Line {
  /** As a guess and then its feedback. */
  readonly rows: readonly RowForm[];
  /** As feedback and then its guess. */
  readonly backward: readonly RowForm[];
  /** As a guess and then something that is not feedback. */
  readonly unread: readonly Cut[];
  readonly guesses: readonly Guess[];
  readonly starts: readonly Start[];
}

const MOST_LEADS = 7;
const SIGN = /[=:>|\t]| {2}/;

/** The ways in which rows are kept apart on one line. A bar or a tab is not one: it may part two players' games. */
const ROW_GAPS = [
  /\s+\/\s+|\s*;\s*/,
  /(?<=[^\s|])(?:[,.]| ?\/)? (?=(?:\d\d?[.)] )?(?:\d{3,7}\b|[A-Z_]{3,7} ?[=:]))(?<!(?:^|[.,;] )\d\d?[.)] )/,
  /(?<=\p{L})\. /u,
];

/** The line's forms or, where it is several rows, those of each. */
export function formsOfRows(line: Line, read: FeedbackReader): Forms[] {
  const whole = formsOf(line, read);
  const partsBetween = (gap: RegExp) =>
    line.plain.split(gap).map((text) => formsOf({ ...line, text, plain: text }, read));
  // Clues as on a command line.
  if (/^[^=\s]{2,}=[^=\s]+(?: +[^=\s]{2,}=[^=\s]+)+$/.test(line.plain) && whole.rows.length === 0)
    return partsBetween(/ +/);
  if (whole.rows.length > 0) return [whole];
  const isRow = ({ rows }: Forms) => rows.length > 0;
  for (const gap of ROW_GAPS) {
    const parts = gap.test(line.plain) ? partsBetween(gap) : [];
    // The first part may be a title.
    if (parts.filter(isRow).length > 1 && parts.slice(1).every(isRow)) return parts;
  }
  return [whole];
}

function formsOf(line: Line, read: FeedbackReader): Forms {
  const starts = startsOf(line.plain);
  if (line.plain.toLowerCase().match(NO_ROW)) {
    return { ...line, rows: [], backward: [], unread: [], guesses: [], starts };
  }
  const readable = (cuts: readonly Cut[]) =>
    cuts.flatMap((cut) => {
      const pegs = cut.guess.symbols.letters.length;
      const readings = attempt(() => readingsAfterGuess(pegs, cut.feedback, read)) ?? [];
      const isPossible = readings.some(({ correct, misplaced }) => correct + misplaced <= pegs);
      return readings.length > 0 ? { ...cut, isPossible } : [];
    });
  const forward = starts.map(forwardCuts);
  const rows = forward.flatMap((cuts) => preferring(readable(cuts), (form) => form.isMarked));
  const guesses = starts.flatMap((start) => (/^_+$/.test(start.text) ? [] : (guessAt(start, start.text) ?? [])));
  // The bullet of "• 682" is not a pin, and the 1,0 of "6 8 2 1,0" is not a guess.
  const isSettled =
    guesses.some(({ number }) => number === undefined) ||
    rows.some(({ guess, isPossible }) => isPossible && guess.symbols.kind === 'digit');
  const backward = isSettled
    ? []
    : (starts.map((start) => readable(backwardCuts(start))).find((forms) => forms[0]) ?? []);
  const unread = rows.length > 0 ? [] : forward.flatMap((cuts) => cuts.slice(-1));
  return { ...line, rows, backward: backward.slice(0, 1), unread, guesses, starts };
}

/** The whole text, and what is left after each lead in turn. */
function startsOf(plain: string): Start[] {
  const starts: Start[] = [{ text: plain }];
  while (starts.length <= MOST_LEADS) {
    const next = afterLead(starts.at(-1)!);
    if (!next) break;
    starts.push(next);
  }
  return starts;
}

function afterLead(start: Start): Start | undefined {
  for (const [kind, pattern] of Object.entries(LEADS)) {
    const [lead, bracketed, name = bracketed] = pattern.exec(start.text) ?? [];
    // A row has one number.
    const isNumbered = start.number !== undefined || (kind === 'number' && start.tag !== undefined);
    if (lead === undefined || (isNumbered && kind.startsWith('number'))) continue;
    if (name !== undefined && (start.speaker !== undefined || isInFeedbackWords(name.replace(/^you$/i, '')))) continue;
    return {
      text: start.text.slice(lead.length).replace(/^(?:"(?=:))?[\s:.)\]]*/, ''),
      speaker: start.speaker ?? name?.toLowerCase(),
      owner: start.owner ?? (kind === 'label' ? OWNERS.find((owner) => owner.test(lead))?.source : undefined),
      tag: start.tag ?? (kind === 'numbering' || kind === 'label' ? /\d+|^[a-z]\b(?! \w)/i.exec(lead)?.[0] : undefined),
      number: kind === 'number' ? Number(lead) : start.number,
    };
  }
  return undefined;
}

function forwardCuts(start: Start): Cut[] {
  if (DATE.test(start.text)) return [];
  return splitsAfterGuess(start.text).flatMap((split) => {
    const guess = guessAt(start, split.before);
    const feedback = withoutLabel(split.after);
    return guess
      ? { guess, feedback, isMarked: isMarked(split), isSigned: isMarked(split) && SIGN.test(split.joint) }
      : [];
  });
}

function backwardCuts(start: Start): Cut[] {
  return splitsOf(start.text)
    .slice(-MOST_LEADS - RULE_RANGES.pegs.max)
    .flatMap(({ before, joint, after }) => {
      const isSigned = SIGN.test(joint);
      // The guess may have leads of its own, but not the count that "White: 1" ends in.
      const texts = isSigned && /\s[:=>|]|[>|]/.test(joint) ? startsOf(after).map(({ text }) => text) : [after];
      const guess = texts.map((text) => guessAt(start, text)).find(Boolean);
      // Only the whole of "6 8 2" is the guess.
      const isCutShort = joint === splitsOf(after)[0]?.joint && /(?<![\p{L}\d])[\p{L}\d]$/u.test(before);
      const feedback = before.replace(/\s(?:-|in|for)$/i, '');
      return guess && guess.symbols.letters.length > 2 && !isCutShort
        ? { guess, feedback, isMarked: true, isSigned }
        : [];
    });
}

const withoutLabel = (text: string) => text.replace(BEFORE_FEEDBACK, '') || text;

/** A guess is one word, or single pegs that are all kept apart in the same way. */
function guessAt(start: Start, words: string): Guess | undefined {
  const text = words.replace(/,? and /i, ', ').replace(/[\s.!?"')\]]+$/, '');
  const symbols = text.length <= 100 ? symbolsIn(text) : undefined;
  const { min, max } = RULE_RANGES.pegs;
  if (!symbols || symbols.letters.length < min || symbols.letters.length > max || /^[_\s]*\s[_\s]*$/.test(text)) {
    return undefined;
  }
  const gaps = [...text.replace(/^[("'[]+/, '').matchAll(new RegExp(SEPARATORS, 'gu'))].map(([gap]) => gap);
  // Names are padded to line up, but among digits a wider gap sets the row's number apart.
  const kinds = new Set(symbols.kind === 'digit' ? gaps : gaps.map((gap) => gap.trim()));
  const isEven =
    gaps.length === 0 || (kinds.size === 1 && !/^\) *$/.test(gaps[0]!) && gaps.length === symbols.letters.length - 1);
  return isEven ? { ...start, text, symbols } : undefined;
}

/** The line as feedback alone, if it is that. */
export function feedbackIn({ starts }: Forms, pegs: number, read: FeedbackReader): Start | undefined {
  return starts.find(
    ({ text, number }) => number === undefined && attempt(() => readingsAfterGuess(pegs, text, read).length),
  );
}
