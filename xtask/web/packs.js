// Fetches what the game asks for: the rest of its code, and packs of art, music, levels and words. src/packs decides
// which, and checks the packs.

import { parameter, prepareReload } from "./address.js";
import { find } from "./cover.js";
import { linkRest } from "./rest.js";
import { language } from "./words.js";

/** A download that brings nothing for this many milliseconds has failed. */
const STALLED_AFTER = 20_000;
/** A game in motion may leave the browser no idle time at all. */
const LONGEST_WAIT_FOR_IDLE = 500;

const release = String(find("canvas").dataset.release);
/** @type {Set<string>} */
const askedBefore = new Set();
/** @type {Promise<Uint8Array | undefined> | undefined} */
let languageDownload;

/** Lets the packs that nobody is waiting for be fetched. @type {(value?: unknown) => void} */
export let allowIdleFetches;
const idleFetchesAllowed = new Promise((resolve) => (allowIdleFetches = resolve));

/** Home needs the player's language, so that comes alongside the code. @returns {void} */
export function fetchLanguageEarly() {
  if (language !== "en") languageDownload = download(`${release}-${language}.pack`, {});
}

/** @param {string} name @param {boolean} urgent @returns {Promise<Uint8Array | undefined>} Nothing if it failed. */
export async function fetchPack(name, urgent) {
  const address = `${release}-${name}.pack`;
  if (name === language && languageDownload && !askedBefore.has(address)) {
    askedBefore.add(address);
    return languageDownload;
  }
  if (!urgent) await untilIdle();
  return attempt(address, urgent);
}

/** Any press on Home needs it, so it does not wait for idle time.
 * @param {{ address: string, size: number }} file @param {boolean} urgent @returns {Promise<boolean>} Whether it is linked. */
export async function fetchRest({ address, size }, urgent) {
  await idleFetchesAllowed;
  const bytes = await attempt(address, urgent);
  if (bytes?.length !== size) return false;
  try {
    await linkRest(bytes);
    return true;
  } catch (error) {
    console.warn(`${address} could not be linked:`, error);
    return false;
  }
}

/** @param {string} address @param {boolean} urgent @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} */
async function attempt(address, urgent) {
  const isRetry = askedBefore.has(address);
  askedBefore.add(address);
  // What went wrong the first time may be in the browser's cache.
  const bytes = await download(address, { cache: isRetry ? "reload" : "default", priority: urgent ? "high" : "low" });
  if (!bytes && urgent && isRetry) reloadIfReplaced();
  return bytes;
}

/** @returns {Promise<void>} */
async function untilIdle() {
  await idleFetchesAllowed;
  await new Promise((resolve) => {
    // Safari has no idle callbacks.
    if (typeof requestIdleCallback === "function") requestIdleCallback(resolve, { timeout: LONGEST_WAIT_FOR_IDLE });
    else setTimeout(resolve, LONGEST_WAIT_FOR_IDLE);
  });
}

/** @param {string} address @param {RequestInit} options @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} */
async function download(address, options) {
  const stall = new AbortController();
  let timer = 0;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALLED_AFTER);
  };
  try {
    restartTimer();
    const response = await fetch(address, { ...options, signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const watcher = new TransformStream({
      transform(chunk, output) {
        restartTimer();
        output.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(watcher)).arrayBuffer());
  } catch (error) {
    console.warn(`${address} did not arrive:`, error);
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * If a new release has replaced this one and no worker kept its packs, they will never come. The new page resumes
 * the same game from the address.
 * @returns {Promise<void>}
 */
async function reloadIfReplaced() {
  try {
    const page = await (await fetch("./", { cache: "reload" })).text();
    const published = page.match(/data-release="(\w+)"/)?.[1];
    if (!published || published === release) return;
    prepareReload(parameter("graphics") === "webgl" ? "webgl" : undefined);
    location.reload();
  } catch {
    // It is the network that has failed, as the game says.
  }
}
