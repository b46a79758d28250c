import { isInFeedbackWords, says, tokensOf, WIN, wordsOf } from '../notation/feedback-words.ts';
import type { Guess } from './guesses.ts';
import { nameIn, RULER, SIGN, SPEAKER, TIME, withoutLabel, wordsBefore, type RiddleLine } from './lines.ts';
import { mentionsFeedback, type Piece } from './pieces.ts';

// Gives each guess the words that are its feedback, whether or not they can be read.

export interface Row extends RiddleLine {
  readonly guess: Guess;
  readonly words: string;
  /** The piece with the guess, and then any others that hold its words. */
  readonly pieces: readonly [Piece, ...Piece[]];
  readonly isRead: boolean;
}

/** Whether words are feedback, even if of more than one meaning. */
type Reads = (words: string) => boolean;

const BULLET = /^(?:[->•*]+|\(?\d\d?[.)]|[a-z]\))\s+/i;
/** No feedback stands further from its guess. */
const MOST_LINES = 6;

/** Feedback stands after each guess or before it, whichever reads more of them. */
export function rowsOf(pieces: readonly Piece[], reads: Reads): Row[] {
  const worthOf = ({ words, isRead }: Row) => {
    if (isRead) return isCheer(words) ? 2 : 8;
    return words ? 2 + Number(words.endsWith(':')) : 0;
  };
  const [forward, backward] = [false, true].map((isBackward) => {
    const rows = withoutRemarks(paired(pieces, reads, isBackward));
    return { rows, worth: rows.reduce((sum, row) => sum + worthOf(row), 0) };
  });
  if (backward!.worth > forward!.worth) return backward!.rows;
  // With feedback left over above the first guess and none for the last, each guess may have taken its neighbor's.
  const { rows } = forward!;
  const above = rows[0] && !rows[0].pieces[0].after && pieces[pieces.indexOf(rows[0].pieces[0]) - 1];
  const isShifted = above && reads(above.plain) && !RULER.test(above.plain) && !rows.at(-1)!.isRead;
  return isShifted ? rows.map((row) => ({ ...row, isRead: false })) : rows;
}

export const isCheer = (words: string) => WIN.test(wordsOf(words).join(' '));

/** "Turn 2" and the like, which only lays the rows out. */
export const isLabel = ({ plain }: Piece) => /^\D*\d\d?\D*$/.test(plain) && !nameIn(plain);

/** A line's words as feedback, without the bullet or the speaker before them. */
function wordsIn(plain: string, reads: Reads): string {
  const listed = plain.replace(BULLET, '');
  const isPin = reads(plain) && !/[\p{L}\d]/u.test(listed);
  const speaker = SPEAKER.exec(listed)?.[0] ?? '';
  const spoken = mentionsFeedback(speaker) || reads(listed) ? listed : listed.slice(speaker.length);
  const words = reads(spoken) ? spoken : withoutLabel(spoken);
  // Before a lone count stands its name, and no speaker's.
  return !isPin && !/^\d\W*$/.test(words) && (reads(words) || isInFeedbackWords(words)) ? words : plain;
}

/** The feedback on the guess's own line. */
function ownWords({ lead, after }: Piece, reads: Reads, isBackward: boolean): string {
  if (!isBackward) return /^[?!]$/.test(after) ? '' : reads(after) ? after : withoutLabel(after);
  const words = wordsBefore(lead);
  const isBullet = /^\W?(?:\d+\W?|\w[.)])$/.test(words) || ([...words].length === 1 && !SIGN.test(lead));
  return isBullet || (!reads(words) && !nameIn(words) && !/\p{So}/u.test(words)) ? '' : wordsIn(words, reads);
}

/** Whether a line goes on with the words of the row above it. */
function continues(words: string, next: string, isAdjacent: boolean): boolean {
  if (next.endsWith('?') || isCheer(next)) return false;
  const { tokens, unread } = tokensOf(wordsOf(next));
  if (unread === undefined && isInFeedbackWords(words) && (isAdjacent || mentionsFeedback(next)))
    return tokens.some((token) => token === 'placed' || token === 'misplaced') || /\d/.test(next);
  // So may a line that cannot be read, and then neither can the row.
  const saysWhere =
    typeof tokens[0] === 'object' && says(wordsOf(next).join(' '), 'placed', 'misplaced', 'bull', 'cow');
  const isLinked = /^\p{Ll}/u.test(next) && (tokens[0] === 'but' || /^and\b/.test(next));
  return isAdjacent && /\p{L}{3}/u.test(words) && (saysWhere || isLinked || /^\d \S+$|^\S+ ?[:=] ?\d$/.test(next));
}

/** Whether part of the feedback may stand on the other side of the guess. */
function hasOtherWords({ lead, after }: Piece, isBackward: boolean): boolean {
  if (isBackward) return /[^\s.!?]/.test(after);
  const text = wordsOf(lead).join(' ');
  return (
    says(text, 'placed', 'misplaced') ||
    (says(text, 'numbers') && says(text, 'present', 'absent')) ||
    (/\d/.test(text) && says(text, 'bull', 'cow'))
  );
}

function paired(inOrder: readonly Piece[], reads: Reads, isBackward: boolean): Row[] {
  const pieces = isBackward ? inOrder.toReversed() : inOrder;
  const join = (texts: readonly string[]) => (isBackward ? texts.toReversed() : texts).filter(Boolean).join(' ');
  const rows: Row[] = [];
  let mostLines = 0;
  for (let at = 0; at < pieces.length;) {
    const piece = pieces[at++]!;
    if (!piece.guess) continue;
    const beside = ownWords(piece, reads, isBackward);
    const isSpeaker =
      isBackward && SPEAKER.test(piece.lead) && !reads(beside) && pieces[at] && reads(pieces[at]!.plain);
    const own = isSpeaker ? '' : beside;
    // Pins on the line after a guess can look like another guess.
    const isPins = (next: Piece) => !own && next.guess?.kind !== 'digit' && reads(wordsIn(next.plain, reads));
    const from = at;
    while (pieces[at] && (!pieces[at]!.guess || (at === from && isPins(pieces[at]!)))) at++;
    const between = pieces.slice(from, at);
    const isFiller = (next: Piece) =>
      /^\d$/.test(next.plain) ||
      ((isLabel(next) || next.text.search(TIME) !== -1) && !reads(wordsIn(next.plain, reads)));
    const written = between.slice(0, MOST_LINES).filter(({ plain }) => !RULER.test(plain));
    const areCounts = !own && written.length === 2 && written.every(({ plain }) => /^\d$/.test(plain));
    const spoken = written.filter((next) => areCounts || !isFiller(next));
    // A rule is pins only where the guess has no other feedback.
    const near =
      own || spoken[0] ? spoken : between.slice(0, 1).filter(({ plain }) => RULER.test(plain) && reads(plain));

    const parts = [own];
    for (const next of near) {
      const words = wordsIn(next.plain, reads);
      const isAdjacent = Math.abs(next.line - (near[parts.length - 2] ?? piece).line) <= 1;
      if (join(parts) && !continues(join(parts), words, isAdjacent)) break;
      parts.push(words);
    }
    // A whole sentence under a row more likely belongs to a guess that was lost.
    const hasStray = own !== '' && parts.slice(1).some((words) => /^\p{Lu}(?:\S* ){4}/u.test(words) && reads(words));
    const isRead = reads(join(parts)) && !hasStray && !hasOtherWords(piece, isBackward);
    // Words that cannot be read may run on to the next guess. After the last, they run as far as the others did.
    const unread = at < pieces.length ? near.length : Math.max(mostLines, parts.length - 1);
    const taken = near.slice(0, isRead ? parts.length - 1 : unread);
    mostLines = Math.max(mostLines, taken.length);
    rows.push({
      line: Math.min(piece.line, ...taken.map(({ line }) => line)),
      text: join([piece, ...taken].map(({ text }) => text)),
      guess: piece.guess,
      words: join(isRead ? parts : [own, ...taken.map(({ plain }) => plain)]),
      pieces: [piece, ...taken],
      isRead,
    });
  }
  return isBackward ? rows.reverse() : rows;
}

/** Without the lines that only mention a code, as in "The answer is 042": those that are not read, nor laid out like a row. */
function withoutRemarks(rows: readonly Row[]): Row[] {
  const signOf = ({ joint, after }: Piece) => SIGN.exec(joint)?.[0] ?? (after.startsWith('- ') ? '-' : '');
  const frames = rows.map(({ pieces: [piece] }) => `${piece.lead.replace(/\d+|\b[a-z]\b/gi, '#')} ${signOf(piece)}`);
  const shared = new Map<string, number>();
  for (const frame of frames) shared.set(frame, (shared.get(frame) ?? 0) + 1);
  const areColors = rows.filter(({ guess }) => guess.kind === 'color').length * 2 > rows.length;

  const isSure = rows.map(({ isRead, guess, words, pieces: [piece] }, at) => {
    if (isRead) return true;
    if (guess.isFaint || (guess.kind === 'letter' && areColors)) return false;
    const isBare = !/\p{L}{2}/u.test(piece.lead) && (signOf(piece) !== '' || !piece.after);
    return (
      isBare || mentionsFeedback(piece.after.replace(/^out of/, '')) || (words !== '' && shared.get(frames[at]!)! > 1)
    );
  });
  const [first, last] = [isSure.indexOf(true), isSure.lastIndexOf(true)];
  return rows.filter(({ guess, words, pieces: [piece] }, at) => {
    if (isSure[at] || (first === -1 && !guess.isFaint)) return true;
    const isAmong = at > first && at < last;
    if (guess.isFaint || guess.kind === 'letter')
      return isAmong && !piece.lead && (!guess.isFaint || guess.kind === 'color');
    const isLaidOut = !/\p{L}{2}/u.test(piece.lead) || (signOf(piece) !== '' && words !== '');
    return isAmong || (at > first && isLaidOut);
  });
}
