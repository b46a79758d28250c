import type { PlayStore } from '../play-store.ts';
import { createCollection, type Collection, type Kind } from './collection.ts';
import { DODGER } from './dodger.ts';
import { MATCHES } from './matches.ts';
import { PRACTICE } from './practice.ts';
import { PUZZLES } from './puzzles.ts';

/** Each name is that of a folder, of a list in an export, and of a count in an import's answer. */
const KINDS = {
  puzzles: PUZZLES,
  dodger: DODGER,
  matches: MATCHES,
  practice: PRACTICE,
};

export type CollectionName = keyof typeof KINDS;
export type ItemOf<Name extends CollectionName> = (typeof KINDS)[Name] extends Kind<infer Item> ? Item : never;

export const COLLECTION_NAMES = Object.keys(KINDS) as CollectionName[];

export const kindNamed = <Name extends CollectionName>(name: Name) =>
  KINDS[name] as Kind<unknown> as Kind<ItemOf<Name>>;

/** A collection remembers what it could not save, so a store must have only one of each. */
const opened = new WeakMap<object, Map<CollectionName, unknown>>();

export function collectionOf<Name extends CollectionName>(
  { shelves }: PlayStore,
  name: Name,
): Collection<ItemOf<Name>> {
  const own = opened.get(shelves) ?? new Map<CollectionName, unknown>();
  if (!own.has(name)) own.set(name, createCollection(name, kindNamed(name), shelves.adapter, shelves.report));
  opened.set(shelves, own);
  return own.get(name) as Collection<ItemOf<Name>>;
}
