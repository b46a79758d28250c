import type { MessagesOf } from '../keys.d.ts';

type Messages = MessagesOf<Value, List>;

/** A catalog's name, a dot, and a message's name in it: `common.and`. */
export type Key = keyof MessagesOf<unknown, unknown>;

/** Something to say, as plain data. It is put into words last, by whoever shows it. */
export type Sentence = Message | List;

export interface Message {
  readonly key: Key;
  readonly values?: Readonly<Record<string, Value | Date | boolean>>;
}

/** A message that takes a list as `rows` can also pick its plural form by `rowsCount`. */
export interface List {
  /** "a, b and c"; "a, b or c"; "a, b, c"; "a is so, and b is so"; sentences, one after another; "a · b"; "a b"; or a line each. */
  readonly join: 'and' | 'or' | 'comma' | 'clauses' | 'then' | 'dots' | 'spaces' | 'lines';
  readonly items: readonly Value[];
}

/** A string is shown as it is, so it is a player's own text, an ID or the like, and never our words. */
export type Value = string | number | Pegs | KeyPegs | Sentence;

/** Pegs, which are drawn where that can be done. Elsewhere a code is its letters, and one peg is its name. */
export interface Pegs {
  readonly code: readonly number[];
  readonly colors: readonly { readonly letter: string; readonly name: string; readonly digit?: string }[];
}

/** Key pegs, which are drawn too, or else counted: "1 black key peg and 2 white key pegs". */
export interface KeyPegs {
  readonly correct: number;
  readonly misplaced: number;
  /** It stands for its kind, as after "the" or "no", and is named without a number. */
  readonly isKind?: true;
}

/** What a message may wrap words in: stress, something to type, a player's name, and a link. */
export const TAGS = ['b', 'kbd', 'bdi', 'link'] as const;
export type Tag = (typeof TAGS)[number];

/** For a choice among keys, all the values that any of them takes. */
type ValuesOf<Some extends Key> = (Some extends Key ? (values: Messages[Some]) => void : never) extends (
  values: infer All,
) => void
  ? All
  : never;

export type ValuesFor<Some extends Key> = unknown extends ValuesOf<Some> ? [] : [values: ValuesOf<Some>];

export function say<Some extends Key>(key: Some, ...values: ValuesFor<Some>): Message;
export function say(key: Key, values?: unknown): Message {
  return values ? { key, values: values as Message['values'] } : { key };
}

/** An item that may be missing. */
export type Maybe = Value | undefined | false;

export function list(join: List['join'], items: readonly Maybe[]): List {
  return { join, items: items.filter((item): item is Value => item !== undefined && item !== false && item !== '') };
}

export const sentences = (...items: Maybe[]): List => list('then', items);

export const isSentence = (value: unknown): value is Sentence =>
  typeof value === 'object' &&
  value !== null &&
  ('key' in value || 'items' in value) &&
  Object.keys(value).every((name) => ['key', 'values', 'join', 'items'].includes(name));
