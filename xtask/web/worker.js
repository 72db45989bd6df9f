// Keeps one whole release for playing offline. A new release has a new worker, which replaces it all or not at all.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "%RELEASE%";
const BACKEND = new URLSearchParams(location.search).get("backend") === "webgl" ? "webgl" : "webgpu";
/** Other sites may share this origin. */
const PREFIX = `clearing ${worker.registration.scope} `;
const CACHE = `${PREFIX}${RELEASE} ${BACKEND}`;
const SCRIPTS = "%SCRIPTS%".split(" ");
const CODE = [...SCRIPTS, `${BACKEND}.js`, `${BACKEND}_bg.wasm`, "coach.js", "coach_bg.wasm"].map((name) => `${RELEASE}-${name}`);
/** Each pack's file and its digest. @type {Record<string, string>} */
const PACKS = JSON.parse('%PACKS%');

/** @returns {Promise<void>} */
async function install() {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the page is of another release");
  const cache = await caches.open(CACHE);
  await cache.addAll([...CODE, "manifest.json", "icon.svg", "icon-192.png"]);
  // One at a time, to leave the line to a pack that the player is waiting for. A damaged one must never be kept.
  for (const [name, integrity] of Object.entries(PACKS)) await cache.add(new Request(`${RELEASE}-${name}`, { integrity }));
  await cache.put("./", page);
  await worker.skipWaiting();
}

/**
 * A page of the release before may still be open, and the host no longer has its packs.
 * @param {string} staleName @returns {Promise<void>}
 */
async function inheritPacks(staleName) {
  const [release] = staleName.slice(PREFIX.length).split(" ");
  const [stale, cache] = await Promise.all([caches.open(staleName), caches.open(CACHE)]);
  for (const request of await stale.keys()) {
    // What that release inherited in its turn is left to go, or packs would pile up.
    const isItsOwnPack = request.url.includes(`/${release}-`) && request.url.endsWith(".pack");
    const response = isItsOwnPack && (await stale.match(request));
    if (response) await cache.put(request, response);
  }
}

/** @returns {Promise<void>} */
async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.allSettled(stale.map(inheritPacks));
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
