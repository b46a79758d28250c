export interface Color {
  /** One character that stands for the color in typed codes, in files and on the peg itself. */
  readonly letter: string;
  readonly name: string;
  /** Digits have none. */
  readonly emoji?: string;
}

const GREEN = { letter: 'G', name: 'Green', emoji: '🟢' };
const BLUE = { letter: 'B', name: 'Blue', emoji: '🔵' };
const RED = { letter: 'R', name: 'Red', emoji: '🔴' };
const YELLOW = { letter: 'Y', name: 'Yellow', emoji: '🟡' };
const BROWN = { letter: 'N', name: 'Brown', emoji: '🟤' };
const ORANGE = { letter: 'O', name: 'Orange', emoji: '🟠' };
const PURPLE = { letter: 'P', name: 'Purple', emoji: '🟣' };
const WHITE = { letter: 'W', name: 'White', emoji: '⚪' };
const CYAN = { letter: 'C', name: 'Cyan', emoji: '🩵' };
const BLACK = { letter: 'K', name: 'Black', emoji: '⚫' };

/** A board takes the first so many colors of one palette. Game IDs number them in this order: only append. */
export const PALETTES = {
  standard: [GREEN, BLUE, RED, YELLOW, BROWN, ORANGE, PURPLE, WHITE, CYAN, BLACK],
  mini: [RED, BLUE, WHITE, YELLOW, GREEN],
  digits: [...'1234567890'].map((digit) => ({ letter: digit, name: digit })),
} satisfies Record<string, readonly Color[]>;

export type Palette = keyof typeof PALETTES;
