/** The files of the expert's nets: what this build calls them, and where the browser keeps them. */

/** Each net's file, whose name has a checksum in it, and its hash. The bundler fills them in. */
declare const NET_FILES: Record<string, { file: string; integrity: string }>;

/** The cache of this folder's nets. It outlives a build, as most builds leave the nets as they are. */
const CACHE_NAME = `patience nets ${new URL(".", location.href)}`;
/** The milliseconds after which a download has failed. */
const TIMEOUT_MS = 60_000;

/** The name of every net. */
export function netNames(): string[] {
  return Object.keys(NET_FILES);
}

/** The request for this build's net of a name. The browser refuses an answer with any other bytes. */
function requestFor(name: string): Request {
  const net = NET_FILES[name];
  if (!net) throw new Error(`no net is called ${name}`);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return new Request(net.file, { integrity: net.integrity, cache: "no-cache", signal });
}

/** The cache of nets, unless it is refused, as it is over plain HTTP and in some frames. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE_NAME);
  } catch {
    return undefined;
  }
}

/** The bytes of a net: those that were kept, or else the server's, which are then kept. */
export async function fetchNet(name: string): Promise<ArrayBuffer> {
  const request = requestFor(name);
  const cache = await openCache();
  const kept = await cache?.match(request.url);
  if (kept) return kept.arrayBuffer();
  const bytes = await (await fetch(request)).arrayBuffer();
  // If the storage is full, the net still serves for this visit.
  await cache?.put(request.url, new Response(bytes)).catch(() => {});
  return bytes;
}

/** Keeps this build's version of each net that is kept. The version before stays, for pages that are open. */
export async function renewKeptNets(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  const kept = await cache.keys();
  for (const name of netNames()) {
    const versions = kept.filter(({ url }) => url.split("/").at(-1)?.startsWith(`${name}.`));
    if (versions.length === 0) continue;
    // A cache lists its files oldest first.
    await Promise.all(versions.slice(0, -1).map((version) => cache.delete(version)));
    await fetchNet(name);
  }
}
