import { describeFeedback, requireFeedback, type Feedback } from './feedback.ts';
import { readSentence, unreadPart } from './feedback-sentence.ts';
import { InputError, quote, tidy } from './input-error.ts';
import { DECORATION, SEPARATORS } from './notation.ts';
import type { Rules } from './rules.ts';
import { plural } from './words.ts';

interface Notation {
  readonly correct: string;
  readonly misplaced: string;
  /** The marks for a hole with no pin, besides punctuation. */
  readonly none?: string;
  /** Whether it is only ever written with counts, as 1A2B is. */
  readonly counted?: true;
}

/** Marks that people use together. Text that two of these read differently is ambiguous. */
const NOTATIONS: readonly Notation[] = [
  { correct: 'R', misplaced: 'W', none: 'O0' },
  { correct: 'BK', misplaced: 'W', none: 'O0' },
  { correct: 'B', misplaced: 'C', none: '0' },
  { correct: 'C', misplaced: 'M', none: '0' },
  { correct: 'ASH', misplaced: 'B', counted: true },
  { correct: 'X', misplaced: 'O', none: '0' },
  { correct: '+', misplaced: '-' },
  { correct: '●•◉⬤⚫■🔴', misplaced: '○◦◯⚪□' },
];

const TWO_COUNTS = /^[([]?\s*(\d)(?:[\s,;/]*|\s*[-:|.]\s*)(\d)\s*[)\]]?[.,;]?$/;

/** Reads feedback as two counts (`1,2`), pins (`R W W O`, `xoo`), counted pins (`1A2B`) or words (`1 bull 2 cows`). */
export function parseFeedback(rules: Rules, text: string): Feedback {
  return requireFeedback(rules, onlyReading(text, readingsOf(rules.pegs, text)));
}

export function onlyReading(text: string, readings: readonly Feedback[]): Feedback {
  const [one] = readings;
  if (!one) {
    const rest = unreadPart(text);
    throw new InputError(
      `${quote(text.trim())} is not feedback${rest ? `: the trouble is at ${quote(rest)}` : ''}. Type how many are correct and misplaced, such as 1,0, ` +
        'or the pins, such as R W (R or B correct, W misplaced).',
    );
  }
  const other = readings.find(({ correct, misplaced }) => correct !== one.correct || misplaced !== one.misplaced);
  if (!other) return one;
  const [first, second] = [one, other].map((it) => `${it.correct},${it.misplaced} (${describeFeedback(it)})`);
  throw new InputError(`${quote(text.trim())} could mean ${first} or ${second}. Type the two counts that you mean.`);
}

/** Everything that the text could mean on a board with so many pegs. */
export function readingsOf(pegs: number, text: string): Feedback[] {
  const tidied = tidy(text)
    .replace(DECORATION, '')
    .replace(/[\p{Pd}−]/gu, '-');
  const [, correct, misplaced] = TWO_COUNTS.exec(tidied) ?? [];
  if (correct) return [{ correct: Number(correct), misplaced: Number(misplaced) }];

  // Signs are marks only among themselves. Beside any other mark they are gaps, or holes with no pin.
  const bare = tidied.replace(/[_·=➖]/g, ' ');
  const marks = bare.split(SEPARATORS).join('');
  const signs = /^\d*$/.test(marks) ? bare.replace(/[^\d+-]/g, '') : undefined;

  // Here O has always been a hole, and 0 too, whatever they would be in another notation.
  if (/^[RWO0]+$/.test(marks) && !tidied.includes('=')) return readPins(pegs, marks).slice(0, 1);
  // Dashes with no plus may be empty holes. So may a whole row of dots, but not a stray one.
  const holes = tidied.replace(/\s/g, '');
  if (/^[-._·➖]+$/.test(holes) && (signs || holes.length === pegs)) {
    return [{ correct: 0, misplaced: 0 }, ...readPins(pegs, signs!)];
  }
  if (marks === '' && !signs?.includes('+')) return [];
  const counted = readCounted(signs ?? marks);
  if (counted.length > 0) return counted;
  const pins = readPins(pegs, signs ?? marks);
  return pins.length > 0 ? pins : readSentence(pegs, tidied);
}

function notationsWith(marks: readonly string[]): Notation[] {
  return NOTATIONS.filter(
    ({ correct, misplaced, none = '' }) =>
      marks.length > 0 && marks.every((mark) => (correct + misplaced + none).includes(mark)),
  );
}

/** `BWW`: a mark for each pin. */
function readPins(pegs: number, text: string): Feedback[] {
  const pins = [...text];
  const notations = notationsWith(pins).filter(({ counted }) => !counted);
  if (notations.length > 0 && pins.length > pegs) {
    throw new InputError(`That is ${plural(pins.length, 'pin')}, and a row has only ${pegs}.`);
  }
  const count = (marks: string) => pins.filter((pin) => marks.includes(pin)).length;
  return notations.map(({ correct, misplaced }) => ({ correct: count(correct), misplaced: count(misplaced) }));
}

/** `1B2W` or `B1W2`: a count for each mark. */
function readCounted(text: string): Feedback[] {
  if (!/^(?:(?:\d\D)+|(?:\D\d)+)$/u.test(text)) return [];
  const [counts, marks] = [text.match(/\d/g)!, text.match(/\D/gu)!];
  if (new Set(marks).size < marks.length) return [];
  const count = (wanted: string) =>
    marks.reduce((sum, mark, at) => sum + (wanted.includes(mark) ? +counts[at]! : 0), 0);
  return notationsWith(marks).map(({ correct, misplaced }) => ({
    correct: count(correct),
    misplaced: count(misplaced),
  }));
}
