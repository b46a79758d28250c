import { say } from '@codebreaker/messages';
import type { Adapter } from '../adapter.ts';
import { readDocument, readForUpdate } from '../document.ts';
import type { Format } from '../format.ts';
import { untilChanged } from '../remembering.ts';
import { ignore, StorageError, tolerate, trySaving, type Report, type Unsaved } from '../storage-error.ts';
import { sortedGroups, union } from './union.ts';

/** How one kind of play is stored. An item is plain JSON that holds a setup and its moves. */
export interface Kind<Item> {
  readonly format: Format<Item>;
  /** Set if decoding an item's text gives just that item again, so that what is written here need not be decoded. */
  readonly isReadAsWritten?: boolean;
  /** The same for every copy of one play. It names a file, so the format must keep it to letters, digits and dashes. */
  keyOf(this: void, item: Item): string;
  /** Each move as a text that includes its turn or its time, so that equal texts are the same move. */
  movesOf(this: void, item: Item): readonly string[];
  /** What a copy goes on as once `markSeen` has marked it. */
  onceSeen?(this: void, item: Item): Item;
  /** Works out, on reading, the plays that the stored copies make. Without it each copy is a play. */
  combine?(this: void, copies: Item[]): Item[];
}

export type Collection<Item> = ReturnType<typeof createCollection<Item>>;

/** A document over 64 KiB could not be read back. */
const MAX_BYTES = 60_000;

/**
 * Each copy is a document of its own: a new one is written, and only then are those that it holds removed. So a kill or
 * a full disk loses nothing, and two lines of play never write over each other. New copies go in the first folder. To
 * read, change and save an item, do all three inside `store.exclusively`.
 */
export function createCollection<Item>(folders: readonly string[], kind: Kind<Item>, adapter: Adapter, report: Report) {
  const { format, keyOf, movesOf, combine = (copies) => copies, onceSeen = (item) => item } = kind;
  /** What storage has refused. It is read back and exported like the rest. */
  let unsaved: Item[] = [];
  /** By the document's name. A page asks for all the items several times over, and most never change. */
  const known = new Map<string, { text: string; item: Item }>();
  const parserOf = (name: string) => (text: string) => {
    if (known.get(name)?.text !== text) known.set(name, { text, item: format.parse(text) });
    return known.get(name)!.item;
  };
  const erase = (name: string) => (known.delete(name), adapter.remove(name));
  const merged = (items: readonly Item[]) => sortedGroups(items, keyOf).flatMap((copies) => union(copies, movesOf));

  const list = (key?: string) => folders.flatMap((folder) => adapter.list(`${folder}/${key ? `${key}.` : ''}`));

  /** A name tells a copy's moves, so a reader that is not about to write `trustsNames`, and reads each only once. */
  function load(key?: string, trustsNames = false): Map<Item, string> {
    const names = new Map<Item, string>();
    const read = (name: string) =>
      (trustsNames && known.get(name)?.item) || tolerate(report, () => readDocument(adapter, name, parserOf(name)));
    for (const name of list(key)) {
      const item = /\.(json|seen)$/.test(name) && read(name);
      if (item) names.set(name.endsWith('.seen') ? onceSeen(item) : item, name);
    }
    return names;
  }

  function write(item: Item): string {
    const name = `${folders[0]}/${keyOf(item)}.${hashOf(movesOf(item).join())}.json`;
    const text = `${format.stringify(item)}\n`;
    if (text.length > MAX_BYTES)
      throw new StorageError('too-large', say('storage.documentFull', { where: adapter.where(name) }));
    readForUpdate(adapter, name, parserOf(name), report);
    adapter.write(name, text);
    if (kind.isReadAsWritten) known.set(name, { text, item });
    return name;
  }

  /** Merges copies into those stored. Throws if one cannot be saved. */
  function add(items: readonly Item[]): void {
    if (items.length === 0) return;
    const stored = load(items.length === 1 ? keyOf(items[0]!) : undefined);
    const standing = new Set(merged([...stored.keys(), ...items]).flatMap((item) => stored.get(item) ?? write(item)));
    for (const name of stored.values()) if (!standing.has(name)) tolerate(ignore, () => erase(name));
  }

  /** Of one play, or else of all. */
  function copies(key?: string, trustsNames = false): Item[] {
    const stored = tolerate(report, () => load(key, trustsNames))?.keys() ?? [];
    return merged([...stored, ...unsaved.filter((item) => !key || keyOf(item) === key)]);
  }

  const readAll = untilChanged(
    () => JSON.stringify(unsaved) + String(tolerate(ignore, list)),
    () => combine(copies(undefined, true)),
  );

  return {
    add,
    copies,
    /** Without a key, it is the same array for as long as nothing changes. */
    read: (key?: string): readonly Item[] => (key ? combine(copies(key)) : readAll()),

    /** Returns whether it was saved. A failure is reported as the loss of `what`, if that is given, and play goes on. */
    save(item: Item, what?: Unsaved): boolean {
      const isSaved = trySaving(what ? report : ignore, what ?? 'move', () => add([item]));
      unsaved = merged([item, ...unsaved]).filter((other) => !isSaved || other !== item);
      return isSaved;
    },

    /** Marks the stored copies of a play whose answer has been shown. It does so by their names, which needs no room. */
    markSeen(key: string, isMeant: (item: Item) => boolean): void {
      tolerate(ignore, () => {
        for (const [item, name] of load(key))
          if (isMeant(item) && name.endsWith('.json')) adapter.rename(name, name.replace(/json$/, 'seen'));
      });
    },

    remove(isSpent: (item: Item) => boolean, key?: string): void {
      unsaved = unsaved.filter((item) => !isSpent(item));
      for (const [item, name] of tolerate(ignore, () => load(key)) ?? []) {
        if (isSpent(item)) tolerate(ignore, () => erase(name));
      }
    },
  };
}

/** 32-bit FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
