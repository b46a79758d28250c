import { list, say } from '@codebreaker/messages';
import { BLANK, COLORS, type Color } from './color.ts';
import { InputError, quote, tidy } from './input-error.ts';

/** What a board may be. A limit of `guesses.max` is what players know as "no limit". The blank counts as a color. */
export const RULE_RANGES = {
  pegs: { min: 2, max: 7 },
  colors: { min: 2, max: 10 },
  guesses: { min: 1, max: 999 },
} as const;

const NO_LIMIT = RULE_RANGES.guesses.max;

/** Where a board's symbols come from: the first few `standard` colors, the five of `mini`, or a free choice. */
export type Palette = 'standard' | 'mini' | 'colors' | 'digits' | 'letters';

export interface Rules {
  /** The one name of these rules, such as `classic` or `4x7-norepeats-g12`. Equal rules have equal keys. */
  readonly key: string;
  readonly pegs: number;
  readonly palette: Palette;
  /** The board's colors, digits or letters, and last the blank if it has one. */
  readonly colors: readonly Color[];
  readonly repeats: boolean;
  /** The most guesses a game can have. */
  readonly limit: number;
}

export type SymbolKind = 'color' | 'digit' | 'letter';

/** A board's symbols. They are a set: the order in which they were given does not make another board. */
export interface Symbols {
  readonly kind: SymbolKind;
  /** The capital or digit of each, with `_` for the blank. */
  readonly letters: string;
}

export interface Shape extends Symbols {
  readonly pegs: number;
  readonly repeats: boolean;
  readonly limit: number;
}

export interface Adjustments {
  readonly pegs?: number;
  /** From `parseSymbols`. A board with blanks keeps them. */
  readonly symbols?: Symbols;
  readonly blanks?: boolean;
  readonly repeats?: boolean;
  readonly limit?: number;
}

export const STANDARD = 'GBRYNOPWCK';
export const MINI = 'RBWYG';
const DIGITS = '0123456789';
export const ALPHABETS: Record<SymbolKind, string> = {
  color: COLORS.map(({ letter }) => letter).join(''),
  letter: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  digit: DIGITS,
};

function plainShape(pegs: number, letters: string, kind: SymbolKind = 'color'): Shape {
  return { pegs, kind, letters, repeats: true, limit: NO_LIMIT };
}

const NAMED = new Map<string, Shape>([
  ['mini', { ...plainShape(3, MINI), limit: 10 }],
  ['classic', plainShape(4, 'GBRYNO')],
  ['super', { ...plainShape(5, 'GBRYNOPW'), limit: 12 }],
  ['bulls', { ...plainShape(4, '1234567890', 'digit'), repeats: false }],
  ['box', { ...plainShape(4, 'RBYGWK'), limit: 10 }],
  ['lock', plainShape(3, DIGITS, 'digit')],
]);

export const NAMED_BOARDS: readonly string[] = [...NAMED.keys()];

const KEY =
  /^(?:(\d+)(?: ?[x×] ?(\d+)|-(color|digit|letter)s-([a-z\d]+))|([a-z]+))(-blanks)?(-no-?repeats)?(?:-g(\d+))?$/;

/** Reads a board's name, size or key, optionally adjusted: `parseBoard('4x7', { repeats: false, limit: 12 })`. */
export function parseBoard(text: string, adjust: Adjustments = {}): Rules {
  const [, pegs, count, kind, listed = '', name = '', blanks, noRepeats, limit] =
    KEY.exec(tidy(text).toLowerCase()) ?? [];
  if (count) requireInRange('colors', Number(count));
  const shape = pegs
    ? plainShape(Number(pegs), count ? STANDARD.slice(0, Number(count)) : listed.toUpperCase(), kind as SymbolKind)
    : NAMED.get(name);
  if (!shape) {
    const boards = list('comma', NAMED_BOARDS);
    throw new InputError(say('input.noBoard', { text: quote(text), boards }));
  }
  const symbols = adjust.symbols ?? shape;
  return makeRules({
    pegs: adjust.pegs ?? shape.pegs,
    kind: symbols.kind,
    letters: symbols.letters + ((adjust.blanks ?? blanks) ? BLANK.letter : ''),
    repeats: adjust.repeats ?? (shape.repeats && !noRepeats),
    limit: adjust.limit ?? Number(limit ?? shape.limit),
  });
}

export function makeRules(shape: Shape): Rules {
  const { pegs, kind, repeats, limit } = shape;
  const given = shape.letters.replaceAll(BLANK.letter, '');
  const blanks = given !== shape.letters;
  const count = given.length + Number(blanks);
  requireInRange('pegs', pegs);
  requireInRange('colors', given.length, kind);
  requireInRange('colors', count, 'blank');
  requireInRange('guesses', limit);
  if (!repeats && pegs > count) {
    throw new InputError(say('input.tooFewColors', { pegs, count }));
  }

  const isOrderOfGiven = (order: string) => [...order].sort().join() === [...given].sort().join();
  const chosen = [...ALPHABETS[kind]].filter((letter) => given.includes(letter)).join('');
  if (!isOrderOfGiven(chosen)) throw new InputError(say('input.notSymbols', { text: quote(given) }));

  const [name, named] =
    [...NAMED].find(
      ([, other]) =>
        other.pegs === pegs &&
        other.kind === kind &&
        isOrderOfGiven(other.letters) &&
        // A key can take repeats away but not add them, and standard colors go by their size once anything differs.
        (other.repeats || !repeats) &&
        (!STANDARD.startsWith(other.letters) || (repeats && !blanks && other.limit === limit)),
    ) ?? [];
  const usual = kind === 'color' ? [STANDARD.slice(0, given.length), MINI].find(isOrderOfGiven) : undefined;
  const base = named ?? plainShape(pegs, usual ?? chosen, kind);
  const palette = usual ? (usual === MINI ? 'mini' : 'standard') : (`${kind}s` as const);

  const key = [
    name ?? (palette === 'standard' ? `${pegs}x${given.length}` : `${pegs}-${kind}s-${base.letters.toLowerCase()}`),
    blanks && 'blanks',
    repeats !== base.repeats && 'norepeats',
    limit !== base.limit && `g${limit}`,
  ];
  const colors = [...base.letters].map((letter, place): Color =>
    kind === 'color'
      ? { ...COLORS.find((color) => color.letter === letter)!, digit: String((place + 1) % 10) }
      : { letter, name: letter },
  );
  if (blanks) colors.push(BLANK);
  return { key: key.filter(Boolean).join('-'), pegs, palette, colors, repeats, limit };
}

function requireInRange(what: keyof typeof RULE_RANGES, value: number, counted: string = what): void {
  const { min, max } = RULE_RANGES[what];
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new InputError(say('input.boardRange', { min, max, counted, value }));
  }
}

/** Returns the rows, unless there are more than any game can have. */
export function requireRowCount<Row>(rows: readonly Row[]): readonly Row[] {
  if (rows.length > NO_LIMIT) throw new InputError(say('input.tooManyRows', { most: NO_LIMIT }));
  return rows;
}

export function hasLimit(rules: Rules): boolean {
  return rules.limit < NO_LIMIT;
}

export function hasBlanks(rules: Rules): boolean {
  return rules.colors.at(-1)?.letter === BLANK.letter;
}

/** What this board's pegs are. */
export function symbolKind({ palette }: Rules): SymbolKind {
  return palette === 'digits' ? 'digit' : palette === 'letters' ? 'letter' : 'color';
}
