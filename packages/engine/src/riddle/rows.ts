import { countEach } from '../lists.ts';
import { isCheer, isInFeedbackWords, says, tokensOf, wordsOf } from '../notation/feedback-words.ts';
import type { Guess } from './guesses.ts';
import { isLabel, mentionsFeedback, nameIn, SIGN, SPEAKER, withoutLabel, wordsBefore } from './labels.ts';
import { RULER, TIME, type RiddleLine } from './lines.ts';
import type { Piece } from './pieces.ts';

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
    return tokens.some((token) => token === 'placed' || token === 'misplaced') || /^\d|\D \d$/.test(next);
  // So may a line that cannot be read, and then neither can the row.
  const saysWhere = typeof tokens[0] === 'object' && says(next, 'placed', 'misplaced', 'bull', 'cow');
  const isLinked = /^\p{Ll}/u.test(next) && (tokens[0] === 'but' || /^and\b/.test(next));
  return isAdjacent && /\p{L}{3}/u.test(words) && (saysWhere || isLinked || /^\d \S+$|^\S+ ?[:=] ?\d$/.test(next));
}

/** Whether part of the feedback may stand on the other side of the guess. */
function hasOtherWords({ lead, after }: Piece, isBackward: boolean): boolean {
  if (isBackward) return /[^\s.!?]/.test(after);
  const isCounted = says(lead, 'numbers') || /\d \p{L}/u.test(lead);
  return says(lead, 'placed', 'misplaced') || (isCounted && says(lead, 'present', 'absent', 'bull', 'cow'));
}

/** Of the lines that follow a guess, those that could hold its feedback: no rule, label or heading of a message. */
function spokenLines(lines: readonly Piece[], hasOwn: boolean, reads: Reads): Piece[] {
  const written = lines.slice(0, MOST_LINES).filter(({ plain }) => !RULER.test(plain));
  const isCount = ({ plain }: Piece) => /^\d$/.test(plain);
  if (!hasOwn && written.length === 2 && written.every(isCount)) return written;
  const isHeading = ({ text, plain }: Piece) =>
    (isLabel(plain) || (text.search(TIME) !== -1 && !SPEAKER.test(plain))) && !reads(wordsIn(plain, reads));
  const spoken = written.filter((line) => !isCount(line) && !isHeading(line));
  // A rule is pins only where the guess has no other feedback.
  return hasOwn || spoken[0] ? spoken : lines.slice(0, 1).filter(({ plain }) => RULER.test(plain) && reads(plain));
}

/** Each guess with its own words, and the pieces up to the next guess. */
function groupsOf(pieces: readonly Piece[], reads: Reads, isBackward: boolean) {
  const groups: { piece: Piece; guess: Guess; own: string; lines: Piece[] }[] = [];
  for (const [at, piece] of pieces.entries()) {
    const { guess, plain, lead } = piece;
    const last = groups.at(-1);
    // Pins on the line after a guess can look like another guess.
    const isPins = last && !last.own && !last.lines[0] && guess?.kind !== 'digit' && reads(wordsIn(plain, reads));
    if (!guess || isPins) {
      last?.lines.push(piece);
      continue;
    }
    const own = ownWords(piece, reads, isBackward);
    const isSpeaker = isBackward && SPEAKER.test(lead) && !reads(own) && reads(pieces[at + 1]?.plain ?? '');
    groups.push({ piece, guess, own: isSpeaker ? '' : own, lines: [] });
  }
  return groups;
}

function paired(pieces: readonly Piece[], reads: Reads, isBackward: boolean): Row[] {
  const inTurn = <Item>(items: readonly Item[]) => (isBackward ? items.toReversed() : [...items]);
  const join = (texts: readonly string[]) => inTurn(texts).filter(Boolean).join(' ');
  let mostLines = 0;
  const rows = groupsOf(inTurn(pieces), reads, isBackward).map(({ piece, guess, own, lines }, at, groups): Row => {
    const near = spokenLines(lines, own !== '', reads);
    const more: string[] = [];
    for (const next of near) {
      const soFar = join([own, ...more]);
      const words = wordsIn(next.plain, reads);
      if (soFar && !continues(soFar, words, Math.abs(next.line - (near[more.length - 1] ?? piece).line) <= 1)) break;
      more.push(words);
    }
    // A whole sentence under a row more likely belongs to a guess that was lost.
    const hasStray = own !== '' && more.some((words) => /^\p{Lu}(?:\S* ){4}/u.test(words) && reads(words));
    const isRead = reads(join([own, ...more])) && !hasStray && !hasOtherWords(piece, isBackward);
    // Words that cannot be read may run on to the next guess. After the last, they run as far as the others did.
    const unread = groups[at + 1] ? near.length : Math.max(mostLines, more.length);
    const taken = near.slice(0, isRead ? more.length : unread);
    mostLines = Math.max(mostLines, taken.length);
    const line = Math.min(piece.line, taken.at(-1)?.line ?? Infinity);
    const text = join([piece, ...taken].map((it) => it.text));
    const words = join([own, ...(isRead ? more : taken.map(({ plain }) => plain))]);
    return { line, text, guess, words, pieces: [piece, ...taken], isRead };
  });
  return inTurn(rows);
}

/** Without the lines that only mention a code, as in "The answer is 042": those that are not read, nor laid out like a row. */
function withoutRemarks(rows: readonly Row[]): Row[] {
  const signOf = ({ joint, after }: Piece) => SIGN.exec(joint)?.[0] ?? (after.startsWith('- ') ? '-' : '');
  // A round number may begin a sentence: "300 points for the winner".
  const isChatter = (piece: Piece) =>
    /.00$/.test(piece.guess!.letters) &&
    !signOf(piece) &&
    says(piece.after, 'everyday') &&
    !mentionsFeedback(piece.after);
  const frames = rows.map(({ pieces: [piece] }) => `${piece.lead.replace(/\d+|\b[a-z]\b/gi, '#')} ${signOf(piece)}`);
  const shared = countEach(frames);
  const areColors = rows.filter(({ guess }) => guess.kind === 'color').length * 2 > rows.length;

  const isSure = rows.map(({ isRead, guess, words, pieces: [piece] }, at) => {
    if (isRead) return true;
    if (guess.isFaint || (guess.kind === 'letter' && areColors) || isChatter(piece)) return false;
    const isBare = !/\p{L}{2}/u.test(piece.lead) && (signOf(piece) !== '' || !piece.after);
    return (
      isBare || mentionsFeedback(piece.after.replace(/^out of/, '')) || (words !== '' && shared.get(frames[at]!)! > 1)
    );
  });
  const first = isSure.indexOf(true);
  const last = isSure.lastIndexOf(true);
  return rows.filter(({ guess, words, pieces: [piece] }, at) => {
    if (isSure[at] || (first === -1 && !guess.isFaint)) return true;
    const isAmong = at > first && at < last;
    if (guess.isFaint || guess.kind === 'letter')
      return isAmong && !piece.lead && (!guess.isFaint || guess.kind === 'color');
    const isLaidOut = !/\p{L}{2}/u.test(piece.lead) || (signOf(piece) !== '' && words !== '');
    return isAmong || (at > first && isLaidOut && !isChatter(piece));
  });
}
