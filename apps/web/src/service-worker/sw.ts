// The service worker. Each version keeps its files in a cache of its own, and a new version takes over at once. Pages
// that are already open load their scripts on demand, so they need the cache of their own version until they close.
// Workbox's ready-made worker deletes those files when it takes over.

import { LANGUAGE_NOTE } from '../services/language-note.ts';

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: readonly { url: string }[] };

/** The build puts every file here, with a hash of its content in its name or beside it. */
const FILES = self.__WB_MANIFEST;
/** Other sites can share this origin and its caches. Ours end in our address, as those that Workbox made do. */
const SUFFIX = `-${self.registration.scope}`;
/** An entry in the cache of a replaced version: the IDs of the pages that were open when it was replaced. */
const OPEN_PAGES = 'open-pages.json';

const ownName = crypto.subtle
  .digest('SHA-256', new TextEncoder().encode(JSON.stringify(FILES)))
  .then((hash) => `codebreaker-${new BigUint64Array(hash)[0]}${SUFFIX}`);

self.addEventListener('install', (event) => event.waitUntil(install()));
// The player may have changed the language.
self.addEventListener('message', (event) => event.waitUntil(download()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim().then(deleteUnusedVersions)));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope)) event.respondWith(respond(event.request));
});

async function install(): Promise<void> {
  // A version that was replaced can be deployed again.
  await (await caches.open(await ownName)).delete(OPEN_PAGES);
  await download();
  await self.skipWaiting();
}

/** Fetches the files that this version lacks. Of the words, only those of the player's language are kept. */
async function download(): Promise<void> {
  const cache = await caches.open(await ownName);
  const language = (await (await caches.match(LANGUAGE_NOTE))?.text()) ?? 'en';
  const wanted = FILES.filter(({ url }) => !url.startsWith('words/') || url.startsWith(`words/${language}/`));
  await Promise.all(
    wanted.map(async ({ url }) => {
      if (await cache.match(url)) return;
      const response = await fetch(url, { cache: 'no-cache' });
      if (!response.ok) throw new Error(`${url} could not be downloaded.`);
      // Some hosts redirect index.html, and a browser opens no page from a redirected response. A copy is not one.
      await cache.put(url, new Response(response.body, response));
    }),
  );
}

/** The version just replaced always stays, since a page that is still loading from it is not listed as open yet. */
async function deleteUnusedVersions(): Promise<void> {
  const open = (await self.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
  for (const name of await caches.keys()) {
    if (!name.endsWith(SUFFIX) || name === (await ownName)) continue;
    const cache = await caches.open(name);
    const users = (await (await cache.match(OPEN_PAGES))?.json()) as string[] | undefined;
    if (!users) await cache.put(OPEN_PAGES, new Response(JSON.stringify(open)));
    else if (!users.some((id) => open.includes(id))) await caches.delete(name);
  }
}

async function respond(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.replace(/\/$/, '/index.html');
  const own = { cacheName: await ownName };
  const cached =
    (await caches.match(path, own)) ??
    // A page always comes from this version, though a host may have dropped ".html" from its address.
    // Any other file may be wanted by a page of an older version.
    (await (request.mode === 'navigate' ? caches.match(`${path}.html`, own) : caches.match(path)));
  return cached ?? fetch(request);
}
