/** `newer` is data that a later version wrote; `unavailable` is any refusal other than for lack of space. */
export type StorageFault = 'damaged' | 'newer' | 'full' | 'unavailable';

/** Data could not be read or saved. The message names the place and the cause, and is fit to show a player. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
  readonly fault: StorageFault;

  constructor(fault: StorageFault, message: string) {
    super(message);
    this.fault = fault;
  }
}

/** Hears of faults that the store works around. */
export type Report = (error: StorageError) => void;

/** Runs work that must not stop a game: a fault is reported, and the result is then undefined. */
export function tolerate<T>(report: Report, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    report(error);
    return undefined;
  }
}

export function damaged(where: string, cause: string): StorageError {
  return new StorageError('damaged', `Cannot read ${where}. ${cause}`);
}
