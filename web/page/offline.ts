/** The service worker: it keeps one whole build of the page, and serves that. */

import { renewKeptNets } from "./net-files";

/** The checksum of the build, which the bundler fills in. */
declare const VERSION: string;
/** The files that are kept, which it fills in too: all of the site but this script and the nets. */
declare const SITE_FILES: string[];

/** An event that a service worker may hold open or answer. */
type WorkerEvent = {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(answer: Promise<Response>): void;
};

/** What we use of a service worker's scope, which the page's types do not describe. */
type Scope = {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

/** The global scope, with the type that it has in a service worker. */
const worker = globalThis as unknown as Scope;
/** What starts the names of this folder's caches. Other folders of the site have their own. */
const CACHE_PREFIX = `patience ${worker.registration.scope} `;

/** Keeps this build, with the nets of the games that have been opened, and takes over from the last. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE_PREFIX + VERSION);
  await cache.addAll(SITE_FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await renewKeptNets();
  await worker.skipWaiting();
}

/** Drops the earlier builds. */
async function activate(): Promise<void> {
  const earlier = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_PREFIX + VERSION,
  );
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The kept file, or else whatever the server says. */
async function serve(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "");
  const file = address === worker.registration.scope ? "index.html" : address;
  const kept = await caches.match(file, { cacheName: CACHE_PREFIX + VERSION });
  // A host may have redirected `index.html`, and a page cannot be opened from such an answer.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
