// The screen that stands over the canvas while the game loads, or when it cannot run.

import { language, words } from "./words.js";

/** @typedef {"unsupported" | "not-loaded" | "failed"} Failure */

const progress = /** @type {HTMLProgressElement} */ (find("progress"));

/** @param {string} selector @returns {HTMLElement} */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @returns {void} */
export function showLoading() {
  document.documentElement.lang = language;
  find("#message").textContent = words.loading;
}

/** @param {number} fraction @returns {void} */
export function showProgress(fraction) {
  progress.value = fraction;
}

/** @returns {void} */
export function hideCover() {
  find("#cover").hidden = true;
}

/** @param {Failure} failure @param {unknown} cause @returns {void} */
export function showFailure(failure, cause) {
  find("#cover").hidden = false;
  find("#message").textContent = failure === "unsupported" ? words[failure] : `${words[failure]}\n${words["saves-safe"]}`;
  find("#advice").textContent = words[`${failure}-advice`];
  console.warn("Clearing cannot go on:", cause);
  progress.hidden = true;
  const retry = find("#retry");
  retry.hidden = false;
  retry.textContent = words.retry;
  retry.onclick = () => location.reload();
}
