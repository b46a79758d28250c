import { findMessage } from '#catalogs';
import { formatToParts } from 'intl-messageformat';
import { FORMATS, FORMATTERS, locale } from './intl.ts';
import { currentLanguage } from './languages.ts';
import {
  isSentence,
  list,
  say,
  TAGS,
  type KeyPegs,
  type List,
  type Message,
  type Pegs,
  type Sentence,
  type Tag,
  type Value,
} from './sentence.ts';

/** What key pegs are called: black and white key pegs, or the terminal's R and W pins. */
export type Vocabulary = 'pegs' | 'pins';

/** A piece of a sentence in words. What can be drawn has a `name`, for where it cannot. */
export type Part =
  | string
  | (Pegs & { readonly name: string })
  | (KeyPegs & { readonly name: string })
  | { readonly tag: Tag; readonly parts: readonly Part[] };

/** Every message may use these, and `vocabulary`. */
const AMBIENT = {
  keyPeg: say('common.keyPeg'),
  keyPegs: say('common.keyPegs'),
  black: { correct: 1, misplaced: 0, isKind: true },
  white: { correct: 0, misplaced: 1, isKind: true },
};

export function partsOf(value: Value, vocabulary: Vocabulary = 'pegs'): Part[] {
  const parts: Part[] = [];
  for (const part of expand(value, vocabulary)) {
    const last = parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else if (part !== '') parts.push(part);
  }
  return parts;
}

/** For where nothing can be drawn. */
export function textOf(value: Value, vocabulary?: Vocabulary): string {
  return partsOf(value, vocabulary).map(nameOf).join('');
}

function nameOf(part: Part): string {
  if (typeof part === 'string') return part;
  return 'tag' in part ? part.parts.map(nameOf).join('') : part.name;
}

/** Data with text in place of each of its sentences. */
export type InWords<Data> = Data extends Sentence
  ? string
  : Data extends object
    ? { [Field in keyof Data]: InWords<Data[Field]> }
    : Data;

export function inWords<Data>(data: Data, vocabulary?: Vocabulary): InWords<Data> {
  function word(value: unknown): unknown {
    if (isSentence(value)) return textOf(value, vocabulary);
    if (Array.isArray(value)) return value.map(word);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([field, inner]) => [field, word(inner)]));
  }
  return word(data) as InWords<Data>;
}

function expand(value: Value | Part, vocabulary: Vocabulary): readonly Part[] {
  if (typeof value !== 'object') return [String(value)];
  if ('key' in value) return fill(value, vocabulary);
  if ('join' in value) return join(value, vocabulary);
  if ('tag' in value) return [value];
  if ('colors' in value) return [{ ...value, name: textOf(namePegs(value)) }];
  const { correct, misplaced } = value;
  const name = textOf(nameKeyPegs(value), vocabulary);
  return [correct + misplaced === 0 ? name : { correct, misplaced, name }];
}

function fill({ key, values = {} }: Message, vocabulary: Vocabulary): readonly Part[] {
  const dot = key.indexOf('.');
  const message = findMessage(currentLanguage(), key.slice(0, dot), key.slice(dot + 1));
  if (message === undefined) throw new Error(`The message ${key} is not loaded.`);
  if (typeof message === 'string') return [message];

  const expandAll = (pieces: Value[]) => pieces.flatMap((piece) => expand(piece, vocabulary));
  const all: Record<string, unknown> = { vocabulary, ...AMBIENT, ...values };
  for (const tag of TAGS) all[tag] = (words: Value[]) => ({ tag, parts: expandAll(words) });
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'object' && 'items' in value) all[`${name}Count`] = value.items.length;
  }
  const pieces = formatToParts<unknown>(message, locale(), FORMATTERS, FORMATS, all);
  return expandAll(pieces.map(({ value }) => value as Value));
}

const SIGNS = { lines: '\n', dots: ' · ', spaces: ' ' };
/** The messages that go between items, and before the last. Chinese has one comma for things and another for phrases, and Arabic repeats its "and". */
const JOINTS = {
  and: ['andMore', 'and'],
  or: ['orMore', 'or'],
  comma: ['pause', 'pause'],
  clauses: ['pause', 'clauses'],
  then: ['then', 'then'],
} as const;

function join({ join, items }: List, vocabulary: Vocabulary): Part[] {
  const jointAt = (at: number): string => {
    if (join === 'lines' || join === 'dots' || join === 'spaces') return SIGNS[join];
    return textOf(say(`common.${JOINTS[join][at < items.length - 1 ? 0 : 1]}`));
  };
  return items.flatMap((item, at) => [at === 0 ? '' : jointAt(at), ...expand(item, vocabulary)]);
}

/** What a peg wears. Initials do not translate, so outside English a color wears its digit. */
export function faceOf({ letter, digit = letter }: Pegs['colors'][number]): string {
  return currentLanguage() === 'en' ? letter : digit;
}

/** One peg is named, since its letter could be taken for a pin's. */
function namePegs({ colors }: Pegs): Value {
  const [first] = colors;
  return colors.length === 1 ? say('common.color', { name: first!.name }) : colors.map(faceOf).join('');
}

function nameKeyPegs(keyPegs: KeyPegs): Value {
  const kinds = (['correct', 'misplaced'] as const).filter((kind) => keyPegs[kind] > 0);
  if (kinds.length === 0) return say('common.noKeyPegs');
  if (keyPegs.isKind) return say(`common.${kinds[0]!}Key`);
  return list(
    'and',
    kinds.map((kind) => say(`common.${kind}Keys`, { count: keyPegs[kind] })),
  );
}
