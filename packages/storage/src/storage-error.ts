import { say, sentences, WordedError, type Sentence, type Value } from '@codebreaker/messages';

/** `newer` is data that a later version wrote; `unavailable` is any refusal other than for lack of space. */
export type StorageFault = 'damaged' | 'newer' | 'full' | 'unavailable' | 'too-large';

/** What a failed save can cost the player. */
export type Unsaved =
  | 'move'
  | 'game'
  | 'loss'
  | 'record'
  | 'name'
  | 'settings'
  | 'hints'
  | 'progress'
  | 'practice'
  | 'notes'
  | 'friend'
  | 'import';

/** Data could not be read or saved. The message names the place and the cause, and is fit to show a player. */
export class StorageError extends WordedError {
  override readonly name = 'StorageError';
  readonly fault: StorageFault;
  /** What the player lost by it, if anything. */
  readonly unsaved?: Unsaved;

  constructor(fault: StorageFault, cause: Value, unsaved?: Unsaved) {
    super(sentences(unsaved && say(`storage.unsaved.${unsaved}`), cause));
    this.unsaved = unsaved;
    this.fault = fault;
  }
}

/** Hears of faults that the store works around. */
export type Report = (error: StorageError) => void;

/** For a fault that costs the player nothing. */
export const ignore: Report = () => {};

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

/** Returns whether the work succeeded, and reports what was lost if it did not. */
export function trySaving(report: Report, what: Unsaved, work: () => void): boolean {
  const reportLoss: Report = ({ fault, sentence }) => report(new StorageError(fault, sentence, what));
  return tolerate(reportLoss, () => (work(), true)) ?? false;
}

export const cannotRead = (where: Value, cause: Value): Sentence => say('storage.cannotRead', { where, cause });

export const damaged = (where: Value, cause: Value) => new StorageError('damaged', cannotRead(where, cause));
