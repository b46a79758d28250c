export { describeSubmission } from './high-scores.ts';
export type { Notes, Settings } from './preferences.ts';
export { StorageError, tolerate } from './storage-error.ts';
export { createStore, type Store } from './store.ts';
export { describeImport } from './transfer.ts';
