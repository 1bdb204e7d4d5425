import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { SERVED_LEVEL } from '../play/levels/served';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const HOME = self.registration.scope;
const PAGE = new URL('index.html', HOME);

function isGame({ origin, pathname }: URL): boolean {
  return [HOME, PAGE.href].includes(origin + pathname);
}

// The page for a level that `mangonel play` serves comes from the server, so an author always sees the latest build.
precacheAndRoute(self.__WB_MANIFEST, {
  urlManipulation: ({ url }) => (isGame(url) && url.searchParams.get('level') !== SERVED_LEVEL ? [PAGE] : []),
});

// That page may be newer than this worker. Its files are then among those that a waiting worker has stored.
registerRoute(
  ({ url }) => url.href.startsWith(`${HOME}assets/`),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** Taking over deletes the older files, so it is refused while any page but the one that asks could want them. */
async function takeOver(asker: MessagePort): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => isGame(new URL(url))).length <= 1;
  asker.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener('message', (event) => event.waitUntil(takeOver(event.ports[0])));
