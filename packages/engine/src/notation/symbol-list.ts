import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import { BLANK, COLORS, namesOf } from '../color.ts';
import { InputError, quote, tidy } from '../input-error.ts';
import { ALPHABETS, type SymbolKind, type Symbols } from '../rules.ts';
import { nameColor } from '../words/board.ts';

const refusal = (cause: Sentence) => new InputError(sentences(cause, say('input.howToList')));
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
  if (!kind) throw refusal(say('input.noSymbols'));
  if (otherKind) throw refusal(say('input.mixedSymbols', { text: quote(text.trim()) }));

  const letters = parts.map((part) => part.letters).join('');
  const doubled = [...letters].find((letter, at) => letters.indexOf(letter) < at);
  if (doubled) {
    const color = [BLANK, ...(kind === 'color' ? COLORS : [])].find(({ letter }) => letter === doubled);
    throw new InputError(say('input.listedTwice', { symbol: color ? nameColor(color) : doubled }));
  }
  if (letters.length === 1) throw refusal(say('input.oneSymbol', { text: quote(text.trim()) }));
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
    if (from === -1 || to <= from) throw new InputError(say('input.notRange', { text: quote(item) }));
    return { kind, letters: ALPHABETS[kind].slice(from, to + 1) };
  }
  if (/^[A-Z\d]$/.test(item)) return { kind, letters: item };
  // ABCDEF spells out its letters, but TEAL was meant as a color and 10 as a number.
  const isRun = /^(?:\d{3,}|[A-Z]+)$/.test(item) && (kind === 'digit' || [...item].sort().join('') === item);
  if (isAlone && isRun) return { kind, letters: item };
  if (kind === 'digit') throw refusal(say('input.notDigit', { text: quote(item) }));
  const colors = list('and', COLORS.map(nameColor));
  throw new InputError(say('input.unknownColor', { text: quote(item.toLowerCase()), colors }));
}
