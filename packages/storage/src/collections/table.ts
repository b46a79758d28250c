import type { Adapter } from '../adapter.ts';
import type { Report } from '../storage-error.ts';
import { createCollection, type Collection, type Kind } from './collection.ts';
import { DRILLS } from './drills.ts';
import { FRIENDS } from './friends.ts';
import { MATCHES } from './matches.ts';
import { PRACTICE } from './practice.ts';
import { PUZZLES } from './puzzles.ts';

/** Each name is that of a folder, of a list in an export, and of a count in an import's answer. */
const TABLE = { puzzles: PUZZLES, matches: MATCHES, practice: PRACTICE, drills: DRILLS, friends: FRIENDS };

export type CollectionName = keyof typeof TABLE;
export type Collections = {
  readonly [Name in CollectionName]: (typeof TABLE)[Name] extends Kind<infer Item> ? Collection<Item> : never;
};

export const KINDS = Object.entries(TABLE) as unknown as [CollectionName, Kind<object>][];

export function createCollections(adapter: Adapter, report: Report): Collections {
  const entries = KINDS.map(([name, kind]) => [name, createCollection([name], kind, adapter, report)]);
  return Object.fromEntries(entries) as Collections;
}
