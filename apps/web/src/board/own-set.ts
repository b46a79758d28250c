import { colorNoun, COLORS, hasBlanks, hasLimit, parseBoard, type Color, type Rules } from '@codebreaker/engine/parts';

export type Kind = ReturnType<typeof colorNoun>;

interface Extras {
  readonly repeats: boolean;
  /** As typed, and empty for none. */
  readonly limit: string;
}

/** A board as the "Match my set" form has it, which need not be a possible one yet. */
export interface OwnSet {
  readonly pegs: number;
  readonly kind: Kind;
  readonly letters: string;
  readonly blanks: boolean;
  /** What the player has set in this form. */
  readonly asked: Partial<Extras>;
}

const plain = (letters: string) => [...letters].map((letter) => ({ letter, name: letter }));

export const CHOICES: Record<Kind, readonly Color[]> = {
  color: COLORS,
  digit: plain('0123456789'),
  letter: plain('ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
};

export function setOf(rules: Rules): OwnSet {
  const blanks = hasBlanks(rules);
  const letters = lettersOf(blanks ? rules.colors.slice(0, -1) : rules.colors);
  return { pegs: rules.pegs, kind: colorNoun(rules), letters, blanks, asked: {} };
}

/** The usual so many: the standard colors, the digits from 1 and the letters from A. */
export function firstLetters(kind: Kind, count: number): string {
  const order = { color: parseBoard('4x10').colors, digit: plain('1234567890'), letter: CHOICES.letter }[kind];
  return lettersOf(order.slice(0, count));
}

/** The limit and repeats of the board in play belong to its pegs and symbols. With others, only what was asked holds. */
export function extrasOf(set: OwnSet, inPlay: Rules): Extras {
  const outline = ({ pegs, kind, letters }: OwnSet) => String([pegs, kind, ...[...letters].sort()]);
  const isSameSet = outline(set) === outline(setOf(inPlay));
  return {
    repeats: inPlay.repeats || !isSameSet,
    limit: isSameSet && hasLimit(inPlay) ? String(inPlay.limit) : '',
    ...set.asked,
  };
}

/** The board, or an error that says why there is none. */
export function rulesOf(set: OwnSet, inPlay: Rules): Rules {
  const { pegs, kind, letters, blanks } = set;
  const { repeats, limit } = extrasOf(set, inPlay);
  const symbols = { kind, letters };
  return parseBoard('classic', { pegs, symbols, blanks, repeats, limit: limit ? Number(limit) : undefined });
}

function lettersOf(colors: readonly Color[]): string {
  return colors.map(({ letter }) => letter).join('');
}
