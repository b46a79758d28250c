import { splitAt } from '../notation/clue.ts';
import { hasShape, type FeedbackTest, type Guess, type GuessLine, type Shape } from './guesses.ts';
import { mentionsFeedback, nameIn, SIGN } from './labels.ts';
import { SENTENCE_GAP, trimEnd, type Line } from './lines.ts';

// Cuts lines into pieces with at most one guess each, so that a paragraph is read as its rows would be.

export interface Piece extends Line {
  readonly guess?: Guess;
  /** What stands before the guess, between it and the rest, and after that. */
  readonly lead: string;
  readonly joint: string;
  readonly after: string;
  /** Whether it is in a column beside another row, as a second player's game would be. */
  readonly isBeside?: boolean;
}

const ROW_GAP = new RegExp(`${SENTENCE_GAP.source}|; *| / `, 'g');
const NUMBERING = /(?<= )(?:\p{L}+ #?\d\d?:|\(?\d\d?[.):]) *[(["]?$/u;

export function piecesOf(line: GuessLine, shape: Shape, isFeedback: FeedbackTest): Piece[] {
  const { plain } = line;
  const guesses = guessesOfRows(line, shape, isFeedback);
  const [first, second] = guesses;
  if (!first) return [{ ...line, lead: '', joint: '', after: '' }];

  const isNumbered = /\d[.):] *[(["]?$/.test(plain.slice(0, first.start));
  const starts = guesses.map(({ start, end }, at) => {
    const from = guesses[at - 1]?.end ?? 0;
    const between = plain.slice(from, start);
    const gap = [...between.matchAll(ROW_GAP)].at(-1);
    // In "one is in place; one is not 614: …" the gap is within a row.
    const isWithin = gap && /^[:=]|^ -/.test(plain.slice(end, end + 2)) && mentionsFeedback(between.slice(gap.index));
    const afterGap = gap && !isWithin ? gap.index + gap[0].length : undefined;
    const own = between.search(isNumbered && NUMBERING.test(between) ? NUMBERING : /[(["]?$/);
    if (at > 0) return from + (afterGap ?? own);
    // A paragraph may begin with a story.
    return second && nameIn(between) && !mentionsFeedback(between) ? (afterGap ?? own) : 0;
  });
  // It may end with one too, and any row with a question.
  const last = guesses.at(-1)!;
  const isClosing = (text: string) => text.endsWith('?') || (second !== undefined && !mentionsFeedback(text));
  const [, ...sentences] = plain.slice(last.end).split(SENTENCE_GAP);
  const closing = sentences.slice(sentences.findLastIndex((text) => !isClosing(text)) + 1);
  const end = closing[0] ? plain.lastIndexOf(closing[0]) : plain.length;

  const cuts = [0, ...starts, end, plain.length];
  return cuts.slice(1).flatMap((to, at) => {
    const from = cuts[at]!;
    const text = trimEnd(plain.slice(from, to));
    if (!text) return [];
    const guess = guesses[at - 1];
    const piece = { line: line.line, text: text === plain ? line.text : text, plain: text };
    const { joint, after } = splitAt(text, guess ? guess.end - from : text.length);
    const isBeside = at > 1 && /[|\t] *$/.test(plain.slice(cuts[at - 1], from));
    return { ...piece, guess, lead: guess ? plain.slice(from, guess.start) : '', joint, after, isBeside };
  });
}

/** A line's first guess, and each later one that begins a row of its own. */
function guessesOfRows({ plain, guesses }: GuessLine, shape: Shape, isFeedback: FeedbackTest): Guess[] {
  const isRead = ({ end }: Guess) => isFeedback(shape.pegs, splitAt(plain, end).after);
  const all = guesses.filter((guess) => hasShape(guess, shape));
  const firm = all.filter(({ isFaint, start }) => !isFaint || !nameIn(plain.slice(0, start).replace(/.*[:>]/, '')));
  const first = firm.find(({ isFaint }) => !isFaint) ?? firm[0];
  // Letters may be a player's name or pins, so the ones with feedback after them go first.
  const read = (shape.isDigits && shape.pegs > 2 ? [first] : firm.slice(0, 3)).find((guess) => guess && isRead(guess));
  const isAlone =
    read && !firm[1]?.isClue && (read === firm[0] || !/[\d;/]/.test(plain.slice(firm[0]!.end, read.start)));
  if (!first || isAlone) return first ? [read!] : [];

  // "Between 100 and 500" is one remark.
  const isProse =
    nameIn(plain.slice(0, first.start).split(SENTENCE_GAP).at(-1)!) && !SIGN.test(splitAt(plain, first.end).joint);
  if (isProse && !mentionsFeedback(plain)) return [first];

  const rows = [first];
  for (const guess of firm) {
    const { start, end, letters, gap } = guess;
    if (start < rows.at(-1)!.end || gap !== first.gap) continue;
    if (/^[\s,]*(?:and |or )?$/.test(plain.slice(rows.at(-1)!.end, start))) continue;
    const isSetOff = /^ ?[=:]/.test(plain.slice(end, end + 2)) || /[.,;/] $/.test(plain.slice(start - 2, start));
    const isLikeFirst = guess.isClue || /\d{3}/.test(letters) || (isSetOff && !isFeedback(shape.pegs, letters));
    if (isLikeFirst && !guess.isFaint) rows.push(guess);
  }
  return rows;
}
