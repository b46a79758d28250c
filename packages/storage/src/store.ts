import type { Platform } from '@codebreaker/engine';
import type { Adapter } from './adapter.ts';
import { createPlayStore, type PlayStore } from './play-store.ts';
import type { Report } from './storage-error.ts';
import { exportData, type Imported, type ImportFile } from './transfer.ts';

/** All that a player has stored, over any adapter. */
export interface Store extends PlayStore {
  exportData(): string;
  importData(file: ImportFile): Promise<Imported>;
}

export function createStore(adapter: Adapter, platform: Platform, report: Report): Store {
  return withTransfer(createPlayStore(adapter, platform, report));
}

export function withTransfer(store: PlayStore): Store {
  return {
    ...store,
    exportData: () => exportData(store),
    importData: async (file) => (await import('./import.ts')).importData(store, file),
  };
}
