import { say } from '@codebreaker/messages';
import { notify, RELOAD } from './notices.ts';

// The game and the guide both run this, since a visit can start at either.

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // On a first visit the service worker installs the version that is already on screen, which is no news.
  let isInstalled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (isInstalled) notify({ text: say('game.newVersion'), action: RELOAD });
    isInstalled = true;
  });
  // Where storage is blocked this fails, and the game simply needs the network.
  navigator.serviceWorker.register('./sw.js').catch(() => {});
}
