// Keeps one whole release for playing offline. A new release has a new worker, which replaces it all or not at all.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "%RELEASE%";
const PARAMETERS = new URLSearchParams(location.search);
const BACKEND = PARAMETERS.get("backend") === "webgl" ? "webgl" : "webgpu";
/** The page registers the worker again when this changes. One that the first release registered has none, and keeps all. */
const LANGUAGE = PARAMETERS.get("language");
/** Other sites may share this origin. */
const PREFIX = `clearing ${worker.registration.scope} `;
const CACHE = `${PREFIX}${RELEASE} ${BACKEND}`;
const SCRIPTS = "%SCRIPTS%".split(" ");
const BUILDS = [`${BACKEND}.js`, `${BACKEND}_bg.wasm`, `${BACKEND}_rest.wasm`, "coach.js", "coach_bg.wasm"];
const CODE = [...SCRIPTS, ...BUILDS].map((name) => `${RELEASE}-${name}`);
/** @type {{ file: string, integrity: string, language?: string }[]} */
const PACKS = JSON.parse('%PACKS%');

/** @returns {Promise<void>} */
async function install() {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the page is of another release");
  const cache = await caches.open(CACHE);
  // The page is put in last. If it is there, only the language is new.
  if (!(await cache.match("./"))) await cache.addAll([...CODE, "manifest.json", "icon.svg", "icon-192.png"]);
  // One at a time, to leave the line to a pack that the player is waiting for. A damaged one must never be kept.
  for (const { file, integrity, language } of PACKS) {
    const request = new Request(`${RELEASE}-${file}`, { integrity });
    const isWanted = !language || !LANGUAGE || language === LANGUAGE;
    if (isWanted && !(await cache.match(request))) await cache.add(request);
  }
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
