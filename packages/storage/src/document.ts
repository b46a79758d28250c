import { InputError } from '@codebreaker/engine';
import { say, type Value } from '@codebreaker/messages';
import type { Adapter } from './adapter.ts';
import { cannotRead, StorageError, type Report } from './storage-error.ts';

/** What a parser objected to, with the place. */
export function faultAt(where: Value, error: InputError | StorageError): StorageError {
  return new StorageError(error instanceof StorageError ? error.fault : 'damaged', cannotRead(where, error.sentence));
}

/** Runs a parser on stored text, and adds the place to whatever it objects to. */
export function parseAt<T>(where: Value, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof InputError || error instanceof StorageError ? faultAt(where, error) : error;
  }
}

export function readDocument<T>(adapter: Adapter, name: string, parse: (text: string) => T): T | undefined {
  const text = adapter.read(name);
  return text === undefined ? undefined : parseAt(adapter.where(name), () => parse(text));
}

/**
 * Reads a document in order to replace it. A damaged one is first moved to a free name, and `keptAt` and any `report` say where.
 * One that is newer or cannot be opened throws, so that it is never written over.
 */
export function readForUpdate<T>(
  adapter: Adapter,
  name: string,
  parse: (text: string) => T,
  report?: Report,
): { value?: T; keptAt?: Value } {
  try {
    return { value: readDocument(adapter, name, parse) };
  } catch (error) {
    if (!(error instanceof StorageError) || error.fault !== 'damaged') throw error;
    const taken = adapter.list(name);
    let copy = 1;
    while (taken.includes(`${name}.damaged-${copy}`)) copy++;
    adapter.rename(name, `${name}.damaged-${copy}`);
    const keptAt = adapter.where(`${name}.damaged-${copy}`);
    report?.(new StorageError('damaged', say('storage.setAside', { where: adapter.where(name), keptAt })));
    return { keptAt };
  }
}
