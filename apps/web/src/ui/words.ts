import { currentLanguage, type Catalog, type Language } from '@codebreaker/messages';
import type { Compiled } from '@codebreaker/messages/compile';
import { loadedCatalogs } from '@codebreaker/messages/loaded';

/** A hash of all the catalogs, which the build puts in their names: see words.plugin.js. */
declare const WORDS_VERSION: string;

/** A failure is announced as that of a script is, and main.ts tells the player. */
export async function fetchCatalog(language: Language, name: Catalog): Promise<Record<string, Compiled>> {
  try {
    return (await (await fetch(`words/${language}/${name}-${WORDS_VERSION}.json`)).json()) as Record<string, Compiled>;
  } catch (error) {
    dispatchEvent(new Event('vite:preloadError'));
    throw error;
  }
}

const loading = new Map<Catalog, Promise<unknown>>();

function load(name: Catalog): Promise<unknown> {
  const loaded = fetchCatalog(currentLanguage(), name).then((catalog) => loadedCatalogs.set(name, catalog));
  loading.set(name, loaded);
  loaded.catch(() => loading.delete(name));
  return loaded;
}

/** Nothing may be put into words before its catalog has come. */
export async function loadWords(...catalogs: Catalog[]): Promise<void> {
  await Promise.all(catalogs.map((name) => loading.get(name) ?? load(name)));
}

/** What the coach says, and what stands around it. A plain game needs none of it before its first hint or its end. */
export const COACH_WORDS: Catalog[] = ['coach', 'proof', 'review', 'results', 'train', 'puzzle'];

/** Loads a part of the page after its words. */
export function loadWithWords(catalogs: Catalog[], loadPart: () => Promise<unknown>): void {
  loadWords(...catalogs)
    .then(loadPart)
    .catch(() => {});
}
