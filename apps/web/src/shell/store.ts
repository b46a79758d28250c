import { localDate, parseBoard, type PastGame, type Platform, type Rules } from '@codebreaker/engine';
import { createStore, tolerate, type Settings, type StorageError } from '@codebreaker/storage';
import { browserAdapter } from '@codebreaker/storage/browser';
import { notify } from './notices.ts';

const randomWords = (count: number) => crypto.getRandomValues(new Uint32Array(count));

const platform: Platform = {
  now: () => new Date(),
  // `crypto.randomUUID` is missing on plain http.
  newId: () => Array.from(randomWords(3), (word) => word.toString(36)).join('-'),
  random(bound) {
    // Words past the last whole multiple of the bound would favor low numbers.
    const fairRange = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const word = randomWords(1)[0]!;
      if (word < fairRange) return word % bound;
    }
  },
};

export function reportFault({ message, fault }: StorageError): void {
  notify({ text: message, action: fault === 'full' ? { label: 'Export your data', run: downloadExport } : undefined });
}

export const store = createStore(
  browserAdapter(() => localStorage),
  platform,
  reportFault,
);

export function readHistory(scope?: { daily: string | true }): PastGame[] {
  return tolerate(reportFault, () => store.games.history(scope)) ?? [];
}

export function remember(change: Settings): void {
  store.settings.write({ ...store.settings.read(), ...change });
}

export function rememberedBoard(): Rules {
  return parseBoard(store.settings.read()?.board ?? 'classic');
}

export function downloadExport(): void {
  const text = tolerate(reportFault, () => store.exportData());
  if (text === undefined) return;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `codebreaker-${localDate(new Date())}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
