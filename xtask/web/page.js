// Does for the game whatever touches the document. src/platform/web/mod.rs is the other half.

import { parameter, showLanguage, takeFragment } from "./address.js";
import { find } from "./cover.js";
import { followAppearance, hasHighContrast, isDark, keepAwake, vibrate } from "./device.js";
import { followHistory, routeInHistory, showRoute } from "./history.js";
import { fetchPack } from "./packs.js";
import { install, persistStorage } from "./persistence.js";
import { download, sharePicture, wasDismissed } from "./picture.js";
import { connectReader, showOutline } from "./reader.js";
import { restLinked } from "./rest.js";
import { connectSearch } from "./search.js";
import { prepareSound, resumeSound, startSound } from "./sound.js";
import { words } from "./words.js";

/**
 * @typedef {object} Game
 * @property {(bytes: Uint8Array) => void} receive
 * @property {(cause: string) => void} unreadable
 * @property {(route: string) => void} navigate
 * @property {(reply: string) => void} searchReplied
 * @property {() => void} copied
 * @property {() => void} storageChanged
 * @property {(persisted: boolean, installed: boolean, canInstall: boolean) => void} persistenceChanged
 * @property {(isDark: boolean, hasHighContrast: boolean) => void} appearanceChanged
 * @property {(isListening: boolean) => void} readerListens
 * @property {(key: number, isPress: boolean) => void} readerActs
 * @property {() => void} graphicsLost
 * @property {(name: string, bytes: Uint8Array | undefined) => void} packFetched
 * @property {(isLinked: boolean) => void} codeFetched
 * @property {() => void} backOnline
 * @property {() => boolean} pollGamepads
 */

/**
 * @typedef {object} Starter
 * @property {() => void} ready Told of the first frame.
 * @property {(cause: string) => void} fail Told why there can be no more.
 * @property {(urgent: boolean) => Promise<boolean>} fetchRest
 * @property {(language: string) => void} keepForOffline
 */

/** Enough to show that a file is over the game's limit, even in UTF-16. */
const MOST_BYTES = 2 * (32 << 20) + 4;
const KEYS_KEPT_FROM_BROWSER = /^(Arrow|Space$|Tab$|Backspace$|F11$)/;

const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
/** It stands in the document because iOS ignores one that does not. */
const fileInput = /** @type {HTMLInputElement} */ (find("#file"));
/** @type {Game | undefined} */
let game;
let gamepadTimer = 0;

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

const page = {
  canvas,
  site: location.origin + location.pathname,
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  canGoFullscreen: Boolean(document.fullscreenEnabled),
  isInstalled: matchMedia("(display-mode: standalone)").matches,
  parameter,
  takeFragment,
  routeInHistory,
  showRoute,
  install,
  prepareSound,
  startSound,
  resumeSound,
  isDark,
  hasHighContrast,
  vibrate,
  keepAwake,
  showOutline,

  /** @returns {Float32Array} */
  insets() {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(find("#safe-area"));
    return Float32Array.from([paddingTop, paddingRight, paddingBottom, paddingLeft], (length) => parseFloat(length) || 0);
  },

  /** @returns {void} */
  persistStorage() {
    persistStorage((persisted, installed, canInstall) => game?.persistenceChanged(persisted, installed, canInstall));
  },

  /** @param {string} name @param {boolean} urgent @returns {Promise<void>} */
  async fetchPack(name, urgent) {
    const bytes = await fetchPack(name, urgent);
    game?.packFetched(name, bytes);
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

  /** @param {string} text A link, or a message with one. @returns {Promise<void>} */
  async share(text) {
    try {
      await navigator.share(/\s/.test(text) ? { text } : { url: text });
    } catch (error) {
      if (!wasDismissed(error)) await page.copy(text);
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
    // Otherwise choosing the same file again would be no change.
    fileInput.value = "";
    fileInput.click();
  },

  /** @param {string} name @param {string} text @returns {void} */
  download(name, text) {
    download(name, new Blob([text], { type: "application/json" }));
  },

  /** @param {string} name @param {string} text @param {number} width @param {Uint8Array} pixels @returns {Promise<void>} */
  sharePicture(name, text, width, pixels) {
    // The pixels lie in the game's memory, so they are copied.
    return sharePicture(name, text, new ImageData(new Uint8ClampedArray(pixels), width));
  },
};

/** @returns {void} */
function pollGamepads() {
  clearTimeout(gamepadTimer);
  // A gamepad's buttons send no events, so they are polled for as long as one is connected.
  if (game?.pollGamepads() && hasGamepad()) gamepadTimer = setTimeout(pollGamepads, 8);
}

/** @returns {boolean} */
function hasGamepad() {
  return navigator.getGamepads?.().some(Boolean);
}

/** @returns {void} */
function listen() {
  addEventListener("gamepadconnected", pollGamepads);
  addEventListener("gamepaddisconnected", pollGamepads);
  // A pinch on a trackpad, and in Safari.
  addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  addEventListener("gesturestart", (event) => event.preventDefault());
  // The browser's own paste needs no permission, so the game is not shown that key.
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v") event.stopPropagation();
    else if (event.target === canvas && KEYS_KEPT_FROM_BROWSER.test(event.code) && !event.altKey) event.preventDefault();
  }, { capture: true });
  addEventListener("paste", (event) => receiveText(event.clipboardData?.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receiveFile(event.dataTransfer?.files[0]);
  });
  // By now a step through the history may have left the address that brought the link.
  addEventListener("hashchange", (event) => receiveText(takeFragment(event.newURL) || undefined));
  addEventListener("online", () => game?.backOnline());
  followHistory((route) => game?.navigate(route));
  followAppearance((dark, contrast) => game?.appearanceChanged(dark, contrast));
  addEventListener("storage", () => game?.storageChanged());
  fileInput.addEventListener("change", () => receiveFile(fileInput.files?.[0]));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Without this, a lost context is never given back.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => game?.graphicsLost());
}

/** @param {new (page: object) => Game} Game @param {Starter} starter @returns {void} */
export function startGame(Game, starter) {
  listen();
  const { search, prepare } = connectSearch((reply) => game?.searchReplied(reply));
  game = new Game({
    ...page,
    search,
    fail: starter.fail,
    ready() {
      starter.ready();
      restLinked.then(prepare);
    },
    /** @param {boolean} urgent @returns {Promise<void>} */
    async fetchCode(urgent) {
      const isLinked = await starter.fetchRest(urgent);
      game?.codeFetched(isLinked);
    },
    /** @param {string} code @param {boolean} isFromAddress @returns {void} */
    showLanguage(code, isFromAddress) {
      showLanguage(code, isFromAddress);
      starter.keepForOffline(code);
    },
  });
  connectReader(game);
  if (hasGamepad()) pollGamepads();
}
