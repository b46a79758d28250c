import { findLanguage, LANGUAGES, setLanguage, type Language } from '@codebreaker/messages';
import { keepPlace, parameter } from '../links/navigation.ts';
import { fetchCatalog } from '../ui/words.ts';

/** It belongs to the browser rather than to the player's data, and is not exported. */
export const LANGUAGE_KEY = 'codebreaker-language';

/** Returns the language that is remembered, which is none where storage is blocked. */
function remember(language?: Language): string {
  try {
    if (language) localStorage.setItem(LANGUAGE_KEY, language);
    return localStorage.getItem(LANGUAGE_KEY) ?? '';
  } catch {
    return '';
  }
}

function putInAddress(language?: Language): void {
  const address = new URL(location.href);
  if (language) address.searchParams.set('lang', language);
  else address.searchParams.delete('lang');
  keepPlace(history.state as object | null, address.href);
}

/** All that is in progress is stored, so the page simply starts again. Offline, only a language in the cache can be had. */
async function switchLanguage(picker: HTMLSelectElement): Promise<void> {
  const language = picker.value as Language;
  picker.value = document.documentElement.lang;
  if (!(await fetchCatalog(language, 'common').catch(() => false))) return;
  putInAddress(language);
  location.reload();
}

/** Settles the language. `translate` replaces what the page says in English, which stays hidden until it has. */
export async function speakLanguage(translate: () => Promise<unknown>): Promise<void> {
  const asked = findLanguage([parameter('lang') ?? '']);
  const kept = remember(asked);
  const language = asked ?? findLanguage([kept, ...navigator.languages]) ?? 'en';
  // An address that is passed on should open in its reader's language.
  if (asked === kept) putInAddress();
  setLanguage(language);
  Object.assign(document.documentElement, { lang: language, dir: LANGUAGES[language].dir ?? 'ltr' });
  addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && target.name === 'lang') void switchLanguage(target);
  });
  if (language !== 'en') await translate();
  document.documentElement.classList.remove('veiled');
}
