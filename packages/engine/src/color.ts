import { currentLanguage, say, textOf } from '@codebreaker/messages';

/** What a peg can be: a color, a digit, a letter or the blank. */
export interface Color {
  /** One character that stands for the color in typed codes, in files and on the peg itself. */
  readonly letter: string;
  readonly name: string;
  /** Only true colors have one. */
  readonly emoji?: string;
  /** A true color's place on its board, with 0 for the tenth, by which it can also be typed. */
  readonly digit?: string;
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

/**
 * Every known color, in the order of a board that has none of its own. Stored games rely on the order: only append.
 * color.test.ts keeps the looks apart for color-blind players.
 */
const TABLE: readonly Entry[] = [
  ['R', 'Red', '🔴', '#ce2c1c', 160, false],
  ['I', 'Pink', '🩷', '#dc7cbc', 176, true],
  ['O', 'Orange', '🟠', '#fd7c08', 208, true],
  ['N', 'Brown', '🟤', '#5e2e08', 94, false],
  ['S', 'Silver', '🩶', '#bcbdba', 246, true],
  ['P', 'Purple', '🟣', '#5c10ac', 53, false],
  ['B', 'Blue', '🔵', '#0a69f8', 20, false],
  ['C', 'Cyan', '🩵', '#28e0fa', 81, true],
  ['Y', 'Yellow', '🟡', '#f8dc24', 220, true],
  ['G', 'Green', '🟢', '#047d4e', 29, false],
  ['W', 'White', '⚪', '#fcfcfa', 255, true],
  ['K', 'Black', '⚫', '#141416', 234, false],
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

/** Every word that may be typed for it, in capitals: in English, and in the player's language with or without accents. */
export function namesOf({ name }: Color): string[] {
  const own = currentLanguage() === 'en' ? name.toUpperCase() : textOf(say('common.color', { name })).toUpperCase();
  const marked = own.normalize('NFD');
  // Russian Ё is mostly typed as Е, while Й keeps its mark. German Ü may be typed as UE.
  const withoutDots = ['', 'E'].map((standIn) => marked.replaceAll('\u0308', standIn).normalize());
  const spellings = [own, marked.replace(/\p{M}|色$/gu, ''), ...withoutDots];
  return [...new Set([name.toUpperCase(), ...(OTHER_NAMES[name] ?? []), ...spellings])];
}

/** Digits and letters share one look. The blank has none: it is drawn as a hole. */
export function lookOf({ name }: Color): Look | undefined {
  if (name === BLANK.name) return undefined;
  const [, , , fill = '#4f5a78', terminal = 60, pale = false] = TABLE.find((entry) => entry[1] === name) ?? [];
  return { fill, terminal, pale };
}
