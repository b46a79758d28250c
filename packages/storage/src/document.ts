import { InputError } from '@codebreaker/engine';
import type { Adapter } from './adapter.ts';
import { damaged, StorageError } from './storage-error.ts';

/** Runs a parser on stored text, and adds the place to whatever it objects to. */
export function parseAt<T>(where: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof InputError) throw damaged(where, error.message);
    if (error instanceof StorageError) throw new StorageError(error.fault, `Cannot read ${where}. ${error.message}`);
    throw error;
  }
}

export function readDocument<T>(adapter: Adapter, name: string, parse: (text: string) => T): T | undefined {
  const text = adapter.read(name);
  return text === undefined ? undefined : parseAt(adapter.where(name), () => parse(text));
}

/**
 * Reads a document in order to replace it. A damaged one is first moved to a free name, and `keptAt` says where.
 * One that is newer or cannot be opened throws, so that it is never written over.
 */
export function readForUpdate<T>(
  adapter: Adapter,
  name: string,
  parse: (text: string) => T,
): { value?: T; keptAt?: string } {
  try {
    return { value: readDocument(adapter, name, parse) };
  } catch (error) {
    if (!(error instanceof StorageError) || error.fault !== 'damaged') throw error;
    const taken = adapter.list(name);
    let copy = 1;
    while (taken.includes(`${name}.damaged-${copy}`)) copy++;
    adapter.rename(name, `${name}.damaged-${copy}`);
    return { keptAt: adapter.where(`${name}.damaged-${copy}`) };
  }
}
