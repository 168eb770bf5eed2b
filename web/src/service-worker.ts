// Serves one version of the page from the cache, whole. `build.js` puts the two constants in front.

declare const VERSION: string;
declare const FILES: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
/** Other pages of the same host have caches of their own. */
const PREFIX = `popfall ${worker.registration.scope} `;
const cache = () => caches.open(PREFIX + VERSION);

async function install() {
  const own = await cache();
  await own.addAll(FILES.map((file) => new Request(file, { cache: file === "./" ? "reload" : "default" })));
  // The host may be between two versions.
  const page = await (await own.match("./"))?.text();
  if (!page?.includes(VERSION)) throw new Error("the page is of another version");
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const own = await cache();
  const isPage =
    request.mode === "navigate" && /^(index\.html)?([?#]|$)/.test(request.url.slice(worker.registration.scope.length));
  const kept = await own.match(isPage ? "./" : request);
  if (kept) return kept;
  // The fonts for names are kept once they have been needed.
  const response = await fetch(request);
  if (response.ok && request.url.includes(VERSION)) own.put(request, response.clone()).catch(() => undefined);
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => {
  // Another tab may be in a game, and still need the old files.
  event.waitUntil(
    worker.clients
      .matchAll({ includeUncontrolled: true })
      .then((tabs) => (tabs.length > 1 ? undefined : worker.skipWaiting())),
  );
});
