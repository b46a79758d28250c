import { PALETTES, type Color, type Palette } from './color.ts';
import { InputError, quote, tidy } from './input-error.ts';
import { listOf, plural } from './words.ts';

/** What a board may be. A limit of `guesses.max` is what players know as "no limit". */
export const RULE_RANGES = {
  pegs: { min: 2, max: 7 },
  colors: { min: 2, max: 10 },
  guesses: { min: 1, max: 999 },
} as const;

const NO_LIMIT = RULE_RANGES.guesses.max;

export interface Rules {
  /** The one name of these rules, such as `classic` or `4x7-norepeats-g12`. Equal rules have equal keys. */
  readonly key: string;
  readonly pegs: number;
  readonly palette: Palette;
  readonly colors: readonly Color[];
  readonly repeats: boolean;
  /** The most guesses a game can have. */
  readonly limit: number;
}

interface Shape {
  readonly pegs: number;
  readonly palette: Palette;
  readonly colors: number;
  readonly repeats: boolean;
  readonly limit: number;
}

const NAMED = new Map<string, Shape>([
  ['mini', { pegs: 3, palette: 'mini', colors: 5, repeats: true, limit: 10 }],
  ['classic', { pegs: 4, palette: 'standard', colors: 6, repeats: true, limit: NO_LIMIT }],
  ['super', { pegs: 5, palette: 'standard', colors: 8, repeats: true, limit: 12 }],
  ['bulls', { pegs: 4, palette: 'digits', colors: 10, repeats: false, limit: NO_LIMIT }],
]);

export const NAMED_BOARDS: readonly string[] = [...NAMED.keys()];

const KEY = /^(?:(\d+) ?[x×] ?(\d+)|([a-z]+))(-no-?repeats)?(?:-g(\d+))?$/;

/** Reads a board's name, size or key, optionally adjusted: `parseBoard('4x7', { repeats: false, limit: 12 })`. */
export function parseBoard(text: string, adjust: { repeats?: false; limit?: number } = {}): Rules {
  const [, pegs, colors, name = '', noRepeats, limit] = KEY.exec(tidy(text).toLowerCase()) ?? [];
  const shape = pegs ? plainShape(Number(pegs), Number(colors)) : NAMED.get(name);
  if (!shape) {
    const choices = listOf([...NAMED_BOARDS, 'pegs x colors, such as 4x7'], 'or');
    throw new InputError(`There is no board called ${quote(text)}. Choose ${choices}.`);
  }
  return makeRules({
    ...shape,
    repeats: adjust.repeats ?? (shape.repeats && !noRepeats),
    limit: adjust.limit ?? Number(limit ?? shape.limit),
  });
}

function plainShape(pegs: number, colors: number): Shape {
  return { pegs, palette: 'standard', colors, repeats: true, limit: NO_LIMIT };
}

export function makeRules(shape: Shape): Rules {
  requireInRange('pegs', shape.pegs);
  requireInRange('colors', shape.colors);
  requireInRange('guesses', shape.limit);
  if (!shape.repeats && shape.pegs > shape.colors) {
    throw new InputError(
      `Without repeats, ${shape.pegs} pegs need at least ${shape.pegs} colors, and this board has ${shape.colors}.`,
    );
  }
  return { ...shape, key: keyOfShape(shape), colors: PALETTES[shape.palette].slice(0, shape.colors) };
}

function requireInRange(what: keyof typeof RULE_RANGES, value: number): void {
  const { min, max } = RULE_RANGES[what];
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new InputError(`A board has ${min} to ${max} ${what}, not ${value}.`);
  }
}

/** A board's name if it has one, or else its size followed by how it differs. A palette of its own keeps the name. */
function keyOfShape(shape: Shape): string {
  let [stem, base] = [`${shape.pegs}x${shape.colors}`, plainShape(shape.pegs, shape.colors)];
  for (const [name, named] of NAMED) {
    if (named.palette !== shape.palette || named.pegs !== shape.pegs || named.colors !== shape.colors) continue;
    if (named.repeats === shape.repeats && named.limit === shape.limit) return name;
    if (named.palette !== 'standard') [stem, base] = [name, named];
  }
  return (
    stem + (shape.repeats === base.repeats ? '' : '-norepeats') + (shape.limit === base.limit ? '' : `-g${shape.limit}`)
  );
}

/** Returns the rows, unless there are more than any game can have. */
export function requireRowCount<Row>(rows: readonly Row[]): readonly Row[] {
  if (rows.length > NO_LIMIT) throw new InputError(`A game has at most ${NO_LIMIT} rows.`);
  return rows;
}

export function hasLimit(rules: Rules): boolean {
  return rules.limit < NO_LIMIT;
}

/** What this board's pegs are called in a sentence. */
export function colorNoun(rules: Rules): 'color' | 'digit' {
  return rules.palette === 'digits' ? 'digit' : 'color';
}

/** "4 pegs, 7 colors, no repeats, 12 guesses". */
export function describeRules(rules: Rules): string {
  const parts = [plural(rules.pegs, 'peg'), plural(rules.colors.length, colorNoun(rules))];
  if (!rules.repeats) parts.push('no repeats');
  if (hasLimit(rules)) parts.push(plural(rules.limit, 'guess'));
  return parts.join(', ');
}
