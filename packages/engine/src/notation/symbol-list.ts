import { BLANK, COLORS, namesOf } from '../color.ts';
import { InputError, quote, tidy } from '../input-error.ts';
import { ALPHABETS, type SymbolKind, type Symbols } from '../rules.ts';
import { listOf } from '../words.ts';

const HOW = 'Give digits (1-6), letters (A-F) or colors (red,pink,blue).';
const RANGE = /^([A-Z\d])-([A-Z\d])$/;

/** Reads a board's symbols: `0-9`, `A-F`, `1,3,5`, `A E I O U` or `red, pink, gray and blank`. */
export function parseSymbols(text: string): Symbols {
  const items = tidy(text)
    .replace(/\s*(?:\p{Pd}|\.\.+|\bTO\b)\s*/gu, '-')
    .replace(/(?<=[A-Z]{2})-|\bAND\b/g, ',')
    .split(/[\s,;/]+/)
    .filter(Boolean);
  const parts = items.map((item) => readItem(item, items.length === 1));

  const [kind, otherKind] = new Set(parts.flatMap((part) => (part.letters === BLANK.letter ? [] : part.kind)));
  if (!kind) throw new InputError(`There are no symbols here. ${HOW}`);
  if (otherKind) throw new InputError(`${quote(text.trim())} mixes ${kind}s and ${otherKind}s. ${HOW}`);

  const letters = parts.map((part) => part.letters).join('');
  const doubled = [...letters].find((letter, at) => letters.indexOf(letter) < at);
  if (doubled) {
    const color = [BLANK, ...(kind === 'color' ? COLORS : [])].find(({ letter }) => letter === doubled);
    throw new InputError(`${color?.name ?? doubled} is listed twice.`);
  }
  if (letters.length === 1) throw new InputError(`${quote(text.trim())} is only one ${kind}. ${HOW}`);
  return { kind, letters };
}

function readItem(item: string, isAlone: boolean): Symbols {
  const color = [...COLORS, BLANK].find((known) => namesOf(known).includes(item) || known.emoji === item);
  if (color || item === BLANK.letter) return { kind: 'color', letters: (color ?? BLANK).letter };

  const kind: SymbolKind = /^\d/.test(item) ? 'digit' : 'letter';
  if (item.includes('-')) {
    const [, first = '-', last = '-'] = RANGE.exec(item) ?? [];
    const from = ALPHABETS[kind].indexOf(first);
    const to = ALPHABETS[kind].indexOf(last);
    if (from === -1 || to <= from) throw new InputError(`${quote(item)} is not a range within 0-9 or A-Z.`);
    return { kind, letters: ALPHABETS[kind].slice(from, to + 1) };
  }
  if (/^[A-Z\d]$/.test(item)) return { kind, letters: item };
  // ABCDEF spells out its letters, but TEAL was meant as a color and 10 as a number.
  const isRun = /^(?:\d{3,}|[A-Z]+)$/.test(item) && (kind === 'digit' || [...item].sort().join('') === item);
  if (isAlone && isRun) return { kind, letters: item };
  if (kind === 'digit') throw new InputError(`${quote(item)} is not a digit. ${HOW}`);
  const known = listOf(COLORS.map(({ name }) => name.toLowerCase()));
  throw new InputError(
    `${quote(item.toLowerCase())} is not a known color. The colors are ${known}. Letters go as A-F or A,E,O.`,
  );
}
