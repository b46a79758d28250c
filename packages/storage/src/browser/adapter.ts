import { say } from '@codebreaker/messages';
import { requireDocumentSize, type Adapter } from '../adapter.ts';
import { StorageError } from '../storage-error.ts';
import { noteWrite, withLock } from './lock.ts';

/** As much of `localStorage` as is used. Its keys are its properties: in Firefox a loop over `key(index)` is quadratic. */
interface WebStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Every site on an origin shares its storage. */
const PREFIX = 'codebreaker:';
const LOGS = 'history/';
/** In characters: a twentieth of a browser's storage, and about 600 games. */
const ROOM_TO_PLAY = 250_000;

/**
 * Keeps each document and each log entry under a key of its own, so that even tabs that have no lock cannot undo
 * each other's writes. It takes a function because merely looking at `localStorage` throws where it is blocked.
 */
export function browserAdapter(open: () => WebStorage): Adapter {
  function use<T>(work: (storage: WebStorage) => T): T {
    try {
      return work(open());
    } catch (error) {
      throw error instanceof Error && error.name === 'QuotaExceededError'
        ? new StorageError('full', say('storage.browser.full'))
        : new StorageError('unavailable', say('storage.browser.blocked'));
    }
  }

  function change(work: (storage: WebStorage) => void): void {
    use(work);
    noteWrite();
  }

  const where = (name: string) => say('storage.browser.where', { name: PREFIX + name });
  const get = (name: string) => use((storage) => storage.getItem(PREFIX + name)) ?? undefined;
  const write = (name: string, text: string) => change((storage) => storage.setItem(PREFIX + name, text));
  const remove = (name: string) => change((storage) => storage.removeItem(PREFIX + name));
  const list = (prefix: string) =>
    use(Object.keys)
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));

  return {
    where,
    write,
    remove,
    list,

    read(name) {
      const text = get(name);
      requireDocumentSize(where(name), text?.length ?? 0);
      return text;
    },

    rename(name, newName) {
      const text = get(name) ?? '';
      // A name that is no longer fits where the old one was, however full the storage is.
      if (newName.length <= name.length) remove(name);
      write(newName, text);
      remove(name);
    },

    reserveRoom() {
      write('room', ' '.repeat(ROOM_TO_PLAY));
      return () => remove('room');
    },

    lock: (name, work) => withLock(PREFIX + name, work),

    append(log, texts) {
      for (const text of texts) {
        const unique = crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
        write(`${LOGS}${log}/${unique}`, text);
      }
    },

    entries: (prefix) => list(LOGS + prefix).map((name) => ({ where: where(name), text: get(name) ?? '' })),
    markOfLogs: () => list(LOGS).join(),
  };
}
