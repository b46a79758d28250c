import { readingsAfterGuess, splitsOf, type FeedbackReader } from '../notation/clue.ts';
import type { Code } from '../code.ts';
import { isInFeedbackWords, WIN, wordsOf } from '../notation/feedback-words.ts';
import { attempt } from '../input-error.ts';
import { parseCode } from '../notation/code.ts';
import type { Rules, SymbolKind, Symbols } from '../rules.ts';
import { isWord } from './board.ts';
import { feedbackIn, type Cut, type Forms, type Guess, type Start } from './forms.ts';
import { RULER } from './layout-words.ts';
import { atLine, LineError, type Line } from './lines.ts';
import { CAUSES } from '../words/refusals.ts';
import { remarkIn } from './remark.ts';
import { ANSWER } from './remark-words.ts';

// Once the board is known, each line is a row, half of one, or something else. The halves are put together here.

export interface Row extends Line {
  readonly guess: Guess;
  /** It need not be readable: that is found out when the notation is settled. */
  readonly feedback: string;
  /** The line that has the feedback. */
  readonly feedbackLine: Line;
}

export interface Reader {
  readonly rules: Rules;
  /** What the guesses are written in. On a board of colors that may be digits. */
  readonly kind: SymbolKind;
  readonly read: FeedbackReader;
}

interface Part {
  readonly forms: Forms;
  readonly row?: Cut;
  readonly guess?: Guess;
  readonly feedback?: Start;
}

const isOwnKind = (reader: Reader, { kind, letters }: Symbols) =>
  (kind === 'digit') === (reader.kind === 'digit') || /^_+$/.test(letters);

export function codeOf(reader: Reader, { text, symbols }: Pick<Guess, 'text' | 'symbols'>): Code | undefined {
  return isOwnKind(reader, symbols) ? attempt(() => parseCode(reader.rules, text)) : undefined;
}

/** Whether it is a guess for this board, or one with a slip in it. */
function mayBeGuess(reader: Reader, guess: Guess): boolean {
  const { kind, letters } = guess.symbols;
  if (kind === 'digit' || reader.kind === 'digit')
    return kind === reader.kind && letters.length >= Math.min(3, reader.rules.pegs);
  if (isWord(guess)) return false;
  const strangers = [...letters].filter((letter) => !reader.rules.colors.some((color) => color.letter === letter));
  return strangers.length <= Number(!/^\p{Ll}+$/u.test(guess.text)) && letters.length >= reader.rules.pegs;
}

function partOf(reader: Reader, forms: Forms, isBackward: boolean): Part {
  const { rules, read } = reader;
  const readable: Cut[] = isBackward ? [...forms.backward, ...forms.rows] : [...forms.rows, ...forms.backward];
  const isLegal = ({ guess }: Cut) => codeOf(reader, guess);
  const row = readable.find(isLegal);
  if (row) return { forms, row };

  const feedback = feedbackIn(forms, rules.pegs, read);
  const isAnswer = ({ text }: Guess) => {
    const before = forms.plain.slice(0, forms.plain.lastIndexOf(text)).toLowerCase();
    return ANSWER.test(before) && !/^\W*(?:code|number|combination|combo)\W*$/.test(before);
  };
  const isListOfSymbols = () => remarkIn(forms.plain).facts.symbols !== undefined;
  const guesses = forms.guesses.filter((it) => !isWord(it) && !isAnswer(it));
  const guess =
    guesses.find((it) => codeOf(reader, it)) ??
    guesses.find((it) => !feedback && readable.length === 0 && mayBeGuess(reader, it) && !isListOfSymbols());
  if (guess && !feedback) return { forms, guess };
  const slipped = readable.find((form) => !isWord(form.guess) && isOwnKind(reader, form.guess.symbols));
  const isNamed = feedback?.speaker !== undefined && !(slipped && mayBeGuess(reader, slipped.guess));
  if (feedback && (feedback.speaker === undefined || isNamed)) return { forms, guess, feedback };

  const unread = forms.unread.find(isLegal) ?? forms.unread.find((form) => mayBeGuess(reader, form.guess));
  return { forms, row: slipped ?? (unread && !isWord(unread.guess) && !isListOfSymbols() ? unread : undefined) };
}

/** The rows, and the lines that are no part of any. */
export function rowsOf(reader: Reader, lines: readonly Forms[], example: string): { rows: Row[]; others: Forms[] } {
  const count = (way: 'rows' | 'backward') =>
    lines.filter((forms) => forms[way].some(({ guess }) => codeOf(reader, guess))).length;
  const isBackward = count('backward') > count('rows');
  const parts = lines.map((forms) => partOf(reader, forms, isBackward));
  // A rule or a cheer is feedback only if a guess is waiting for some.
  const isHalf = ({ forms, guess, feedback }: Part) =>
    guess ?? (RULER.test(forms.plain) || WIN.test(wordsOf(feedback?.text ?? '').join(' ')) ? undefined : feedback);
  const first = parts.find((part) => part.row ?? isHalf(part));
  const isFeedbackFirst = Boolean(first?.feedback && !first.guess);

  const rows: Row[] = [];
  const others: Forms[] = [];
  let waiting: Part | undefined;
  /** The first line after a waiting guess, which may be feedback that cannot be read. */
  let suspect: Forms | undefined;
  const add = (guess: Guess, { line, text, plain }: Line, feedback: string, feedbackLine: Line) => {
    const halves = line < feedbackLine.line ? [text, feedbackLine.text] : [feedbackLine.text, text];
    const whole = line === feedbackLine.line ? text : halves.join(' ');
    rows.push({ line: Math.min(line, feedbackLine.line), text: whole, plain, guess, feedback, feedbackLine });
    waiting = suspect = undefined;
  };
  const requireNoneWaiting = () => {
    if (!waiting) return;
    const { forms, guess } = waiting;
    if (guess && suspect && !isFeedbackFirst) return add(guess, forms, suspect.starts.at(-1)!.text, suspect);
    if (guess) {
      atLine(forms, () => parseCode(reader.rules, guess.text));
      throw new LineError(forms, CAUSES.noFeedback(`${guess.symbols.letters}=1,0`));
    }
    requireNoSlip(reader, forms);
    throw new LineError(forms, CAUSES.noGuess(example));
  };

  for (const part of parts) {
    const { forms, row, guess, feedback } = part;
    const longer = row || guess || waiting ? undefined : continued(reader, rows.at(-1), part, isFeedbackFirst);
    if (longer) rows[rows.length - 1] = longer;
    else if (waiting?.guess && feedback && !isFeedbackFirst) add(waiting.guess, waiting.forms, feedback.text, forms);
    else if (waiting?.feedback && guess && isFeedbackFirst) add(guess, forms, waiting.feedback.text, waiting.forms);
    else if (row ?? isHalf(part)) {
      requireNoneWaiting();
      if (row) add(row.guess, forms, row.feedback, forms);
      else waiting = part;
    } else {
      if (waiting && !RULER.test(forms.plain) && forms.starts.at(-1)!.text) suspect ??= forms;
      others.push(forms);
    }
  }
  requireNoneWaiting();
  return { rows, others: others.filter((forms) => !rows.some(({ feedbackLine }) => feedbackLine === forms)) };
}

/** The row with this line added, if the line goes on with its words. */
function continued({ rules, read }: Reader, row: Row | undefined, { forms, feedback }: Part, isFeedbackFirst: boolean) {
  if (!row || isFeedbackFirst || forms.line !== row.feedbackLine.line + 1 || !isInFeedbackWords(forms.plain))
    return undefined;
  // A whole sentence more likely belongs to a guess that was lost.
  if (feedback && /^\p{Lu}.*\b(?:is|are)\b/u.test(forms.plain)) return undefined;
  const longer = `${row.feedback} ${forms.plain}`;
  const isRead = /\p{L}{3}/u.test(forms.plain) && attempt(() => readingsAfterGuess(rules.pegs, longer, read).length);
  return isRead ? { ...row, text: `${row.text} ${forms.text}`, feedback: longer, feedbackLine: forms } : undefined;
}

/** Throws what is wrong with a guess such as 6l4, which is not taken for a guess until feedback is seen after it. */
export function requireNoSlip({ rules, read }: Reader, forms: Forms): void {
  for (const { text } of forms.starts) {
    const [{ before = '', after = '' } = {}] = splitsOf(text);
    const isSlip = /\d.*\d/.test(before) && attempt(() => readingsAfterGuess(rules.pegs, after, read).length);
    if (isSlip) atLine(forms, () => parseCode(rules, before));
  }
}

/** Rows of two players, or of two games, are about different codes. */
export function requireOneGame(rows: readonly Row[]): void {
  const isListed = new Set(rows.map(({ guess }) => guess.tag)).size > 1;
  const tagged = new Map<string | undefined, Row>();
  const owned = rows.find(({ guess }) => guess.owner);
  for (const row of rows) {
    const { speaker, owner, tag } = row.guess;
    if (speaker !== rows[0]!.guess.speaker) throw new LineError(row, CAUSES.otherPlayer(rows[0]!.line));
    if (owner && owner !== owned!.guess.owner) throw new LineError(row, CAUSES.otherPlayer(owned!.line));
    const twin = isListed && tag !== undefined && tagged.get(tag);
    if (twin) throw new LineError(row, CAUSES.sameNumber(twin.line));
    tagged.set(tag, row);
  }
}
