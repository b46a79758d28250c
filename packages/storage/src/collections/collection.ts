import type { Adapter } from '../adapter.ts';
import { readDocument, readForUpdate } from '../document.ts';
import { parseJson, type Format } from '../format.ts';
import { remembering } from '../remembering.ts';
import { StorageError, tolerate, trySaving, type Report, type Unsaved } from '../storage-error.ts';

/** One kind of data that travels in export and import. Its items are plain JSON, each a document of its own. */
export interface Kind<Item> {
  readonly format: Format<Item>;
  /** What an import counts: "3 puzzles". */
  readonly noun: string;
  /** What tells an item from the others. It names a file, so the format must keep it to letters, digits and dashes. */
  keyOf(item: Item): string;
  /** Two copies of one item as one. Merging the same copy again must change nothing, and ours wins a tie. */
  merge(ours: Item, theirs: Item): Item;
}

/**
 * A fault is reported, and play goes on: an item that could not be saved is remembered, read back and exported. To read,
 * change and write an item, do all three inside `store.exclusively`.
 */
export interface Collection<Item> {
  all(): Item[];
  read(key: string): Item | undefined;
  /** Returns whether it was saved. `what` is what a failure loses the player; with `false`, it is not worth a word. */
  write(item: Item, what?: Unsaved | false): boolean;
  remove(key: string): void;
  isUnsaved(key: string): boolean;
  /** Merges in a copy from elsewhere, and returns whether that changed anything. Throws if it cannot be saved. */
  absorb(item: Item): boolean;
}

/** A document over 64 KiB could not be read back. */
const MAX_BYTES = 60_000;

export function createCollection<Item>(
  folder: string,
  kind: Kind<Item>,
  adapter: Adapter,
  report: Report,
): Collection<Item> {
  const unsaved = new Map<string, Item>();
  const nameOf = (key: string) => `${folder}/${key}.json`;
  // A page asks for all the items several times over, and most never change.
  const parse = remembering((text) => kind.format.decode(parseJson(text)));
  const encode = (item: Item) => ({ version: kind.format.version, ...item });
  /** The format puts the fields in one order, so equal items have equal texts. */
  const textOf = (item: Item) => `${JSON.stringify(encode(kind.format.decode(encode(item))))}\n`;

  function save(item: Item): void {
    const [name, text] = [nameOf(kind.keyOf(item)), textOf(item)];
    if (new Blob([text]).size > MAX_BYTES) throw new StorageError('too-large', `${adapter.where(name)} is full.`);
    readForUpdate(adapter, name, parse, report);
    adapter.write(name, text);
    unsaved.delete(kind.keyOf(item));
  }

  function read(key: string): Item | undefined {
    const [ours, stored] = [unsaved.get(key), tolerate(report, () => readDocument(adapter, nameOf(key), parse))];
    return ours && stored ? kind.merge(ours, stored) : (ours ?? stored);
  }

  return {
    read,
    isUnsaved: (key) => unsaved.has(key),

    all() {
      const names = (tolerate(report, () => adapter.list(`${folder}/`)) ?? []).filter((name) => name.endsWith('.json'));
      const keys = new Set([...names.map((name) => name.slice(folder.length + 1, -'.json'.length)), ...unsaved.keys()]);
      // A sync service or a file manager leaves copies under other names, which must not count twice.
      return [...keys].sort().flatMap((key) => {
        const item = read(key);
        return item && kind.keyOf(item) === key ? [item] : [];
      });
    },

    write(item, what = 'progress') {
      unsaved.set(kind.keyOf(item), item);
      return trySaving(what ? report : () => {}, what || 'progress', () => save(item));
    },

    remove(key) {
      unsaved.delete(key);
      tolerate(report, () => readForUpdate(adapter, nameOf(key), parse, report).value && adapter.remove(nameOf(key)));
    },

    absorb(theirs) {
      const ours = read(kind.keyOf(theirs));
      const merged = ours ? kind.merge(ours, theirs) : theirs;
      const isNews = !ours || textOf(merged) !== textOf(ours);
      if (isNews) save(merged);
      return isNews;
    },
  };
}
