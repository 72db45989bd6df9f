// Loads the build that suits this browser, and does for the game whatever touches the document.
// src/platform/web.rs is the other half.

/**
 * @typedef {object} Game
 * @property {(bytes: Uint8Array) => void} receive
 * @property {(cause: string) => void} unreadable
 * @property {(failure?: string) => void} copied
 * @property {() => void} storageChanged
 * @property {() => void} graphicsLost
 * @property {() => boolean} pollGamepads
 */

/** Enough to show that a file is over the game's limit, even in UTF-16. */
const MOST_BYTES = 2 * (32 << 20) + 4;
const KEYS_KEPT_FROM_BROWSER = /^(Arrow|Space$|Tab$|Backspace$|F11$)/;
const WORDS = {
  en: {
    loading: "Loading Clearing…",
    unsupported: "Clearing needs WebGPU or WebGL2, and this browser offers neither. Try a current Chrome, Edge, Firefox or Safari, with hardware acceleration on.",
    failed: "Clearing could not run. Reload the page to try again; your games are saved.",
    paste: "Paste the link or code here:",
    copy: "Copy this:",
  },
  zh: {
    loading: "正在载入…",
    unsupported: "Clearing 需要 WebGPU 或 WebGL2，但此浏览器都不支持。请使用较新的 Chrome、Edge、Firefox 或 Safari，并开启硬件加速。",
    failed: "Clearing 无法运行。请刷新页面重试，你的对局已保存。",
    paste: "请在这里粘贴链接或代码：",
    copy: "请复制：",
  },
};

const parameters = new URLSearchParams(location.search);
const language = (parameters.get("lang") ?? navigator.language).startsWith("zh") ? "zh" : "en";
const words = WORDS[language];
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const progress = /** @type {HTMLProgressElement} */ (find("progress"));
/** @type {Game | undefined} */
let game;
let gamepadTimer = 0;

/** @param {string} selector @returns {HTMLElement} */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} message @param {unknown} [cause] @returns {void} */
function showFailure(message, cause = "") {
  find("#cover").hidden = false;
  find("#message").textContent = message;
  find("#cause").textContent = String(cause);
  progress.hidden = true;
}

/** @param {string | null | undefined} text @returns {void} */
function receiveText(text) {
  if (typeof text === "string") game?.receive(new TextEncoder().encode(text));
}

/** @param {File | undefined} file @returns {void} */
function receiveFile(file) {
  if (!file) return;
  // Unlike Blob.text, this heeds a UTF-16 byte-order mark.
  const reader = new FileReader();
  reader.addEventListener("load", () => receiveText(String(reader.result)));
  reader.addEventListener("error", () => game?.unreadable(String(reader.error)));
  reader.readAsText(file.slice(0, MOST_BYTES));
}

/** The address's fragment, which is then removed so that a reload does not open it again. @returns {string} */
function takeFragment() {
  const fragment = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  // Unlike decodeURIComponent, this never throws.
  return new URLSearchParams(`=${fragment.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";
}

const page = {
  canvas,
  site: location.origin + location.pathname,
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  canGoFullscreen: Boolean(document.fullscreenEnabled),

  /** @returns {string} */
  get fragment() {
    return takeFragment();
  },

  /** @param {string} name @returns {string | undefined} */
  parameter: (name) => parameters.get(name) || undefined,

  /** @returns {Float32Array} */
  insets() {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(find("#safe-area"));
    return Float32Array.from([paddingTop, paddingRight, paddingBottom, paddingLeft], (length) => parseFloat(length) || 0);
  },

  /** @returns {void} */
  ready() {
    find("#cover").hidden = true;
    canvas.focus();
  },

  /** @param {string} cause @returns {void} */
  fail: (cause) => showFailure(words.failed, cause),

  /** Names the open game in the address, without its seed, so that a reload resumes it.
   * @param {string | undefined} name @param {string | undefined} mode @returns {void} */
  locate(name, mode) {
    const address = new URL(location.href);
    for (const [key, value] of Object.entries({ game: name, mode, seed: undefined })) {
      if (value) address.searchParams.set(key, value);
      else address.searchParams.delete(key);
    }
    history.replaceState(null, "", address);
  },

  /** @param {string} text @returns {Promise<void>} */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      game?.copied();
    } catch {
      // There is no clipboard on plain HTTP, and the player may have refused it.
      prompt(words.copy, text);
    }
  },

  /** @returns {Promise<void>} */
  async paste() {
    try {
      receiveText(await navigator.clipboard.readText());
    } catch {
      receiveText(prompt(words.paste));
    }
  },

  /** @returns {void} */
  pickFile() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("change", () => receiveFile(input.files?.[0]));
    input.click();
  },

  /** @param {string} name @param {string} text @returns {void} */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

/** A gamepad sends no events, so it is polled for as long as one is connected. @returns {void} */
function pollGamepads() {
  clearTimeout(gamepadTimer);
  if (navigator.getGamepads?.().some(Boolean) && game?.pollGamepads()) gamepadTimer = setTimeout(pollGamepads, 8);
}

/** @returns {void} */
function listen() {
  addEventListener("gamepadconnected", pollGamepads);
  // A pinch on a trackpad, and in Safari.
  addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  addEventListener("gesturestart", (event) => event.preventDefault());
  // The browser's own paste needs no permission, so the game is not shown that key.
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v") event.stopPropagation();
    else if (KEYS_KEPT_FROM_BROWSER.test(event.code) && !event.altKey) event.preventDefault();
  }, { capture: true });
  addEventListener("paste", (event) => receiveText(event.clipboardData?.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receiveFile(event.dataTransfer?.files[0]);
  });
  addEventListener("hashchange", () => receiveText(takeFragment() || undefined));
  addEventListener("storage", () => game?.storageChanged());
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) showFailure(words.failed, event.error);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Without this, a lost context is never given back.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => game?.graphicsLost());
}

/** @returns {Promise<"webgpu" | "webgl" | undefined>} */
async function chooseBackend() {
  if (typeof WebAssembly !== "object") return undefined;
  if (await navigator.gpu?.requestAdapter().catch(() => null)) return "webgpu";
  return document.createElement("canvas").getContext("webgl2") ? "webgl" : undefined;
}

/** @param {string} address @param {number} size @returns {Promise<ArrayBuffer>} */
async function fetchShowingProgress(address, size) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: HTTP ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      progress.value = received / size;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @returns {Promise<void>} */
async function start() {
  document.documentElement.lang = language;
  find("#message").textContent = words.loading;
  const backend = await chooseBackend();
  if (!backend) return showFailure(words.unsupported);
  const size = Number(canvas.dataset[`${backend}Bytes`]);
  const stem = `./${canvas.dataset.release}-${backend}`;
  const [build, bytes] = await Promise.all([import(`${stem}.js`), fetchShowingProgress(`${stem}_bg.wasm`, size)]);
  await build.default({ module_or_path: bytes });
  listen();
  game = new build.Game(page);
  pollGamepads();
  // Without a worker, as on plain HTTP or in a private window, the game still plays online.
  navigator.serviceWorker?.register(`worker.js?backend=${backend}`).catch(() => {});
}

start().catch((error) => showFailure(words.failed, error));
