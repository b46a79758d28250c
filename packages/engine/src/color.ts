/** What a peg can be: a color, a digit, a letter or the blank. */
export interface Color {
  /** One character that stands for the color in typed codes, in files and on the peg itself. */
  readonly letter: string;
  readonly name: string;
  /** Only true colors have one. */
  readonly emoji?: string;
}

/** How a peg is drawn, in both themes. */
export interface Look {
  /** A CSS color. */
  readonly fill: string;
  /** Its counterpart among a terminal's 256 colors: the 16 named ones have no brown or orange, and vary with the theme. */
  readonly terminal: number;
  /** Whether the letter on it must be dark. */
  readonly pale: boolean;
}

type Entry = readonly [letter: string, name: string, emoji: string, fill: string, terminal: number, pale: boolean];

/** Every known color, in the order of a board that has none of its own. Stored games rely on the order: only append. */
const TABLE: readonly Entry[] = [
  ['R', 'Red', '🔴', '#d22c36', 160, false],
  ['I', 'Pink', '🩷', '#ffb8e0', 218, true],
  ['O', 'Orange', '🟠', '#f5891d', 208, true],
  ['N', 'Brown', '🟤', '#6e4426', 94, false],
  ['S', 'Silver', '🩶', '#969a9e', 246, true],
  ['P', 'Purple', '🟣', '#8643c9', 92, false],
  ['B', 'Blue', '🔵', '#2360d8', 26, false],
  ['C', 'Cyan', '🩵', '#3ccfe0', 44, true],
  ['Y', 'Yellow', '🟡', '#f7cd32', 220, true],
  ['G', 'Green', '🟢', '#1a8547', 28, false],
  ['W', 'White', '⚪', '#f8f8f6', 254, true],
  ['K', 'Black', '⚫', '#17171a', 236, false],
];

export const COLORS: readonly Color[] = TABLE.map(([letter, name, emoji]) => ({ letter, name, emoji }));

/** An empty hole, on a board where that counts as one more color. */
export const BLANK: Color = { letter: '_', name: 'Blank' };

/** What else boxes and players call them. */
const OTHER_NAMES: Record<string, readonly string[]> = {
  Silver: ['GRAY', 'GREY'],
  Purple: ['VIOLET'],
  Pink: ['MAGENTA'],
  Cyan: ['TURQUOISE'],
  Blank: ['EMPTY'],
};

/** Every word that may be typed for it, in capitals. */
export function namesOf({ name }: Color): string[] {
  return [name.toUpperCase(), ...(OTHER_NAMES[name] ?? [])];
}

/** Digits and letters share one look. The blank has none: it is drawn as a hole. */
export function lookOf({ name }: Color): Look | undefined {
  if (name === BLANK.name) return undefined;
  const [, , , fill = '#4f5a78', terminal = 60, pale = false] = TABLE.find((entry) => entry[1] === name) ?? [];
  return { fill, terminal, pale };
}
