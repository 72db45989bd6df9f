// Loads the build that suits this browser: WebGPU if it works, and otherwise WebGL2.

import { parameter, prepareReload } from "./address.js";
import { find, hideCover, showFailure, showLoading, showProgress } from "./cover.js";
import { allowIdleFetches, fetchLanguageEarly, fetchRest } from "./packs.js";
import { startGame } from "./page.js";
import { linkFirst, linkRest, needsRestAtOnce } from "./rest.js";

/** @typedef {"webgpu" | "webgl"} Backend */

const canvas = find("canvas");
let hasFailed = false;
/** @type {(value?: unknown) => void} */
let announceFirstFrame;
const firstFrame = new Promise((resolve) => (announceFirstFrame = resolve));

/** @returns {boolean} */
function hasWebGl() {
  return Boolean(document.createElement("canvas").getContext("webgl2"));
}

/** @returns {Promise<boolean>} */
async function hasWebGpu() {
  try {
    return Boolean(await navigator.gpu.requestAdapter());
  } catch {
    return false;
  }
}

/** @returns {Promise<Backend | undefined>} */
async function chooseBackend() {
  if (typeof WebAssembly !== "object") return undefined;
  if (parameter("graphics") !== "webgl" && (await hasWebGpu())) return "webgpu";
  return hasWebGl() ? "webgl" : undefined;
}

/**
 * wgpu names every limit that it knows, and a browser must refuse a device if one of them is new to it. The game needs
 * more than the defaults in one limit only.
 * @returns {void}
 */
function askOnlyForNeededLimits() {
  const requestDevice = GPUAdapter.prototype.requestDevice;
  /** @param {GPUDeviceDescriptor} [wanted] @returns {Promise<GPUDevice>} */
  GPUAdapter.prototype.requestDevice = function (wanted) {
    const requiredLimits = { maxTextureDimension2D: wanted?.requiredLimits?.maxTextureDimension2D };
    return requestDevice.call(this, { ...wanted, requiredLimits });
  };
}

/**
 * Going on to WebGL2 takes a new page, since a canvas keeps its first kind of context and a build cannot be unloaded.
 * @param {Backend | undefined} backend @param {import("./cover.js").Failure} failure @param {unknown} cause @returns {void}
 */
function fail(backend, failure, cause) {
  if (hasFailed) return;
  hasFailed = true;
  if (backend === "webgpu" && hasWebGl()) {
    console.warn("WebGPU failed, so Clearing goes on with WebGL2:", cause);
    prepareReload("webgl");
    location.reload();
  } else {
    prepareReload(undefined);
    showFailure(failure, cause);
  }
}

/** An exception that passes through the game leaves it unable to go on. Those of extensions are no concern.
 * @param {Backend} backend @param {string} stem @returns {void} */
function failOnExceptions(backend, stem) {
  /** @param {unknown} error @param {string} [file] @returns {void} */
  const check = (error, file = "") => {
    const stack = error instanceof Error ? String(error.stack) : "";
    if (error instanceof WebAssembly.RuntimeError || (file + stack).includes(stem)) fail(backend, "failed", error);
  };
  addEventListener("error", (event) => check(event.error, event.filename));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}

/** @param {string} address @param {(count: number) => void} onBytes @returns {Promise<ArrayBuffer>} */
async function fetchCounting(address, onBytes) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @param {{ address: string, size: number }[]} files @returns {Promise<ArrayBuffer[]>} */
function fetchShowingProgress(files) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  return Promise.all(files.map(({ address }) => fetchCounting(address, (count) => showProgress((received += count) / total))));
}

/** @returns {void} */
function firstFrameShown() {
  hideCover();
  canvas.focus();
  allowIdleFetches();
  announceFirstFrame();
}

/** Without a worker, as on plain HTTP, the game still plays online.
 * @param {Backend} backend @param {string} language @returns {Promise<void>} */
async function keepForOffline(backend, language) {
  // Only then is it known which build to keep.
  await firstFrame;
  navigator.serviceWorker?.register(`worker.js?backend=${backend}&language=${language}`).catch(() => {});
}

/** @param {Backend} backend @returns {Promise<void>} */
async function run(backend) {
  const stem = `${canvas.dataset.release}-${backend}`;
  const first = { address: `${stem}_bg.wasm`, size: Number(canvas.dataset[`${backend}Bytes`]) };
  const rest = { address: `${stem}_rest.wasm`, size: Number(canvas.dataset[`${backend}RestBytes`]) };
  fetchLanguageEarly();
  let build, firstBytes, restBytes;
  try {
    const modules = fetchShowingProgress(needsRestAtOnce() ? [first, rest] : [first]);
    [build, [firstBytes, restBytes]] = await Promise.all([import(`./${stem}.js`), modules]);
  } catch (error) {
    // Offline, the worker may hold the other build.
    return fail(backend, "not-loaded", error);
  }
  await linkFirst(build, firstBytes);
  if (restBytes) await linkRest(restBytes);
  if (backend === "webgpu") askOnlyForNeededLimits();
  failOnExceptions(backend, stem);
  startGame(build.RunningGame, {
    ready: firstFrameShown,
    fail: (cause) => fail(backend, "failed", cause),
    fetchRest: (urgent) => fetchRest(rest, urgent),
    keepForOffline: (language) => keepForOffline(backend, language),
  });
}

/** @returns {Promise<void>} */
async function start() {
  showLoading();
  const backend = await chooseBackend();
  if (backend) await run(backend).catch((error) => fail(backend, "failed", error));
  else fail(backend, "unsupported", "");
}

start();
