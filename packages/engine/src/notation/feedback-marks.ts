import { say } from '@codebreaker/messages';
import type { Meaning, Reading } from './feedback-reading.ts';
import { InputError } from '../input-error.ts';

// Feedback in marks: one for each pin, as in BWW, or each with a count, as in 1A2B.

interface Notation {
  /** The marks to choose from. One text uses only one of each, since in 1B2K the two must differ in meaning. */
  readonly placed: string;
  readonly misplaced: string;
  /** The marks for a hole with no pin, besides punctuation. */
  readonly absent: string;
  /** Whether it is only ever written with counts. */
  readonly isCounted?: true;
  /** Whether its marks are the colors of a box's pins. */
  readonly isColored?: true;
  /** Whether it is also used to mark each slot in turn, which says more than two counts can hold. */
  readonly mayBeBySlot?: true;
}

/** The game's own pins come first. */
const NOTATIONS: readonly Notation[] = [
  { placed: 'R', misplaced: 'W', absent: 'O0', isColored: true },
  { placed: 'BK', misplaced: 'W', absent: 'O0', isColored: true },
  { placed: 'B', misplaced: 'C', absent: '0' },
  { placed: 'C', misplaced: 'M', absent: '0' },
  { placed: 'AH', misplaced: 'B', absent: '', isCounted: true },
  { placed: 'S', misplaced: 'B', absent: 'O', isCounted: true },
  { placed: 'X', misplaced: 'O', absent: '0' },
  { placed: '+', misplaced: '-', absent: '' },
  { placed: '●•◉⬤⚫■⬛🔴🟥', misplaced: '○◦◯⚪□⬜', absent: '❌', isColored: true },
  { placed: '🐂🎯', misplaced: '🐄🐮', absent: '❌' },
  { placed: '🟢🟩✅', misplaced: '🟡🟨', absent: '⚪⚫⬛⬜🔴🟥❌', mayBeBySlot: true },
];

const [OWN_PINS] = NOTATIONS;
const MEANINGS = ['placed', 'misplaced', 'absent'] as const;

const meaningIn = (notation: Notation, mark: string) => MEANINGS.find((meaning) => notation[meaning].includes(mark));

/** All that a mark means in one notation or another. */
export function meaningsOfMark(mark: string): Meaning[] {
  return [...mark].length === 1 ? NOTATIONS.flatMap((notation) => meaningIn(notation, mark) ?? []) : [];
}

function notationsWith(marks: readonly string[]): Notation[] {
  const different = [...new Set(marks)];
  return NOTATIONS.filter((notation) => {
    const meanings = different.map((mark) => meaningIn(notation, mark));
    const pins = meanings.filter((meaning) => meaning !== 'absent' || notation.mayBeBySlot);
    return !meanings.includes(undefined) && new Set(pins).size === pins.length;
  });
}

function readingIn(notation: Notation, marks: readonly string[], counts?: readonly number[]): Reading {
  const count = (meaning: Meaning) =>
    marks.reduce((sum, mark, at) => sum + (meaningIn(notation, mark) === meaning ? (counts?.[at] ?? 1) : 0), 0);
  return {
    correct: count('placed'),
    misplaced: count('misplaced'),
    notation: `${counts ? 'counted' : 'pins'} ${notation.placed}${notation.misplaced}`,
    pin: notation.isColored && marks.find((mark) => meaningIn(notation, mark) === 'placed'),
  };
}

/** No pins, in each notation that writes a hole as a dash or a dot. */
export function readHoles(): Reading[] {
  return NOTATIONS.filter(({ misplaced }) => misplaced !== '-').flatMap((notation) => [
    readingIn(notation, []),
    readingIn(notation, [], []),
  ]);
}

/** `BWW`: a mark for each pin. */
export function readPins(pegs: number, text: string): Reading[] {
  const pins = [...text];
  const notations = pins.length > 0 ? notationsWith(pins).filter(({ isCounted }) => !isCounted) : [];
  if (notations.length > 0 && pins.length > pegs) {
    throw new InputError(say('input.tooManyPins', { count: pins.length, pegs }));
  }
  return notations.map((notation) => {
    const order = pins.map((pin) => MEANINGS.indexOf(meaningIn(notation, pin)!));
    if (notation.mayBeBySlot && order.some((rank, at) => rank < order[at - 1]!)) {
      throw new InputError(say('input.bySlot'));
    }
    // OO is two empty holes unless another row has an X, and ⚫⚫ is two pins unless another has a 🟢.
    const isUnusual = notations.includes(OWN_PINS!)
      ? notation !== OWN_PINS
      : notations.length > 1 && notation.mayBeBySlot;
    return { ...readingIn(notation, pins), isUnusual };
  });
}

/** `1B2W` or `B1W2`: a count for each mark. */
export function readCounted(text: string): Reading[] {
  if (!/^(?:(?:\d\D)+|(?:\D\d)+)$/u.test(text)) return [];
  const counts = text.match(/\d/g)!.map(Number);
  const marks = text.match(/\D/gu)!;
  if (new Set(marks).size < marks.length) return [];
  return notationsWith(marks).map((notation) => {
    const isOnlyHoles = marks.every((mark) => meaningIn(notation, mark) === 'absent');
    return { ...readingIn(notation, marks, counts), isUnusual: isOnlyHoles && notation.mayBeBySlot };
  });
}
