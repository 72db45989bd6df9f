// Asks the browser to keep the saves for good, and offers installing, which makes it likelier to agree.

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPrompt */
/** @typedef {(persisted: boolean, installed: boolean, canInstall: boolean) => void} Listener */

/** @type {InstallPrompt | undefined} */
let installPrompt;
let installed = matchMedia("(display-mode: standalone)").matches;
/** Unknown until the browser has answered. @type {boolean | undefined} */
let persisted;
/** @type {Listener | undefined} */
let listener;

/** @returns {void} */
function report() {
  if (persisted !== undefined) listener?.(persisted, installed, Boolean(installPrompt));
}

/** @returns {Promise<void>} */
async function ask() {
  try {
    // Firefox puts the question to the player, who may never answer.
    persisted = await navigator.storage.persisted();
    report();
    persisted ||= await navigator.storage.persist();
  } catch {
    // There is no storage manager on plain HTTP, or in an older Safari.
    persisted = false;
  }
  report();
}

/** @param {Listener} onChange @returns {void} */
export function persistStorage(onChange) {
  listener = onChange;
  ask();
}

/** @returns {void} */
export function install() {
  // The browser allows one use, and sends another if the player declines.
  installPrompt?.prompt().catch(() => {});
  installPrompt = undefined;
  report();
}

addEventListener("beforeinstallprompt", (event) => {
  installPrompt = /** @type {InstallPrompt} */ (event);
  report();
});

addEventListener("appinstalled", () => {
  installed = true;
  installPrompt = undefined;
  if (listener) ask();
});
