import { notify, RELOAD } from './notices.ts';

// Each page runs this, since either may be the first that is visited.

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // The first service worker to take charge of a tab brings the version that the tab already has.
  let isInstalled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (isInstalled) notify({ text: 'A new version is ready. Your game will be where you left it.', action: RELOAD });
    isInstalled = true;
  });
  // Where storage is blocked this fails, and the game simply needs the network.
  navigator.serviceWorker.register('./sw.js').catch(() => {});
}
