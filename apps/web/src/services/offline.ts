import { currentLanguage, say } from '@codebreaker/messages';
import { LANGUAGE_NOTE } from './language-note.ts';
import { notify, RELOAD } from './notices.ts';

/** A visit can start at the game or at the guide. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // On a first visit the service worker installs the version that is already on screen, which is no news.
  let isInstalled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (isInstalled) notify({ text: say('game.newVersion'), action: RELOAD });
    isInstalled = true;
  });
  // Where storage is blocked this fails, and the game simply needs the network.
  register().catch(() => {});
}

async function register(): Promise<void> {
  await (await caches.open(LANGUAGE_NOTE)).put(LANGUAGE_NOTE, new Response(currentLanguage()));
  await navigator.serviceWorker.register('./sw.js');
  (await navigator.serviceWorker.ready).active!.postMessage('language');
}
