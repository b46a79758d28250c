import type { Catalog } from '@codebreaker/messages';
import type { Compiled } from '@codebreaker/messages/compile';
import { loadedCatalogs } from '@codebreaker/messages/loaded';

const CATALOGS = import.meta.glob<Record<string, Compiled>>(['./*.json', '!./{terminal,flags,files}.json'], {
  base: '../../../../packages/messages/en',
  import: 'default',
});

/** Nothing may be put into words before its catalog has come. */
export async function loadWords(...catalogs: Catalog[]): Promise<void> {
  await Promise.all(catalogs.map(async (name) => loadedCatalogs.set(name, await CATALOGS[`./${name}.json`]!())));
}

/** What the coach says, and what stands around it. A plain game needs none of it before its first hint or its end. */
export const COACH_WORDS: Catalog[] = ['coach', 'proof', 'review', 'results', 'train', 'puzzle'];

/** Loads a part of the page after its words. main.ts tells the player of one that cannot be loaded. */
export function loadWithWords(catalogs: Catalog[], load: () => Promise<unknown>): void {
  loadWords(...catalogs)
    .then(load)
    .catch(() => {});
}
