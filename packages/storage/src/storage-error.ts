/** `newer` is data that a later version wrote; `unavailable` is any refusal other than for lack of space. */
export type StorageFault = 'damaged' | 'newer' | 'full' | 'unavailable' | 'too-large';

/** What a failed save means to the player. */
const NOT_SAVED = {
  move: 'That move was not saved, so the game cannot be continued from here if you leave.',
  game: 'This game was not saved, so it will be missing from your history and statistics.',
  loss: "This game's cost was not saved.",
  record: 'The record was not saved.',
  name: 'Your name was not put on the record.',
  settings: 'That setting was not saved.',
  hints: 'That hint was not saved, so it will be gone if you leave.',
  progress: 'Your progress was not saved, so it will be gone if you leave.',
  practice: 'That answer was not saved, so the position will come up again.',
  notes: 'Your notes were not saved.',
  friend: "Your friend's game was not saved, so keep their link to compare with it later.",
  import: 'Part of the file was not imported.',
};
export type Unsaved = keyof typeof NOT_SAVED;

/** Data could not be read or saved. The message names the place and the cause, and is fit to show a player. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
  readonly fault: StorageFault;
  /** What the player lost by it, if anything. */
  readonly unsaved?: Unsaved;

  constructor(fault: StorageFault, message: string, unsaved?: Unsaved) {
    super(unsaved ? `${NOT_SAVED[unsaved]} ${message}` : message);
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
  const reportLoss: Report = ({ fault, message }) => report(new StorageError(fault, message, what));
  return tolerate(reportLoss, () => (work(), true)) ?? false;
}

export function damaged(where: string, cause: string): StorageError {
  return new StorageError('damaged', `Cannot read ${where}. ${cause}`);
}
