// Keeps one whole build for offline use. A build is in use only once all of it has arrived and been checked.

const PREFIX = `arbitre ${registration.scope} `; // Several sites may share a host.
const CACHE = PREFIX + DATA.build;

const otherBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** Fails on any other content, such as the previous build's while a host is being updated. */
async function download([address, integrity]) {
  const checked = (cache) => fetch(address, { integrity, cache });
  return checked("default").catch(() => checked("reload"));
}

async function keepArchive(cache) {
  const archive = (await download(DATA.archive)).body.pipeThrough(new DecompressionStream("gzip"));
  const files = await new Response(archive).json();
  const keep = ([address, type, text]) => cache.put(address, new Response(text, { headers: { "Content-Type": type } }));
  await Promise.all(files.map(keep));
}

async function keepFile(cache, file) {
  const [address] = file;
  const unchanged = address.includes("?v=") && (await caches.match(address, { ignoreVary: true }));
  await cache.put(address, unchanged || (await download(file)));
}

/** A device that had asked for such a file under an earlier build must not lose it. */
async function wantedBefore() {
  const requests = await Promise.all((await otherBuilds()).map(async (name) => (await caches.open(name)).keys()));
  const path = (address) => new URL(address, registration.scope).pathname;
  const kept = new Set(requests.flat().map(({ url }) => path(url)));
  return DATA.later.filter(([address]) => kept.has(path(address)));
}

async function fetchAndKeep(request) {
  const file = DATA.later.find(([address]) => new URL(address, registration.scope).href === request.url);
  if (!file) return fetch(request);
  const response = await download(file);
  await (await caches.open(CACHE)).put(file[0], response.clone()).catch(() => {});
  return response;
}

async function install() {
  const cache = await caches.open(CACHE);
  const files = [...DATA.files, ...(await wantedBefore())];
  const results = await Promise.allSettled([keepArchive(cache), ...files.map((file) => keepFile(cache, file))]);
  const failed = results.find((result) => result.status === "rejected");
  if (!failed) return skipWaiting();
  await caches.delete(CACHE);
  throw failed.reason;
}

/** A page of an earlier build may still ask for its own scripts, so those stay until no such page can be open. */
async function tidy() {
  const open = await clients.matchAll({ type: "window" });
  const names = await otherBuilds();
  if (registration.installing) return;
  await Promise.all((open.length > 1 ? names.slice(0, -1) : names).map((name) => caches.delete(name)));
}

async function answer(request) {
  const address = new URL(request.url);
  address.hash = "";
  if (address.searchParams.has("v") && request.mode !== "navigate") {
    return (await caches.match(address, { ignoreVary: true })) ?? fetchAndKeep(request);
  }
  const kept = (path) => caches.match(address.origin + path, { cacheName: CACHE, ignoreVary: true });
  const found = await kept(address.pathname.replace(/\/$/, "/index.html"));
  if (found) return found;
  const isFolder = await kept(`${address.pathname}/index.html`);
  return isFolder ? Response.redirect(`${address.origin}${address.pathname}/`) : fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(registration.scope)) event.respondWith(answer(request));
});
