// Keeps the browser's history in step with the game's route: one entry for Home, and one for each place over it.
// So Back closes the top thing and leaves only from Home, and Forward and reload work.

import { addressOf } from "./address.js";

/** @typedef {string | Record<string, any>} Place As src/app/route.rs writes it. */

/** Safari refuses more than a hundred changes in half a minute, and a replay changes its place with every turn. */
const LEAST_MILLISECONDS_BETWEEN_REWRITES = 400;
/** A browser may ignore a step through its history, and say nothing. */
const LONGEST_STEP = 1000;

/** The route of the entry that the browser is at. @type {Place[]} */
let shown = [];
/** The game's route. Unknown from a press of Back or Forward until the game has followed. @type {Place[] | undefined} */
let wanted;
/** Runs while a step of our own is under way. */
let stepTimer = 0;
/** Runs while it is too soon to rewrite the entry again. */
let rewriteTimer = 0;

/** @returns {string | undefined} The route that this entry had when the page was last here. */
export function routeInHistory() {
  return history.state?.route && JSON.stringify(history.state.route);
}

/** @param {string} route @returns {void} */
export function showRoute(route) {
  wanted = JSON.parse(route);
  catchUp();
}

/** @param {(route: string) => void} navigate Sends the game to a route. @returns {void} */
export function followHistory(navigate) {
  shown = history.state?.route ?? [];
  addEventListener("popstate", () => {
    if (stepTimer) {
      shown = history.state?.route ?? shown;
      finishStep();
    } else if (history.state?.route) {
      shown = history.state.route;
      wanted = undefined;
      navigate(JSON.stringify(shown));
    } else {
      // A link typed into the address bar has added an entry. Its invitation will have one of its own.
      shown = [...shown, "link"];
      addEventListener("hashchange", () => setTimeout(catchUp), { once: true });
    }
  });
  addEventListener("beforeunload", rewrite);
  addEventListener("visibilitychange", rewrite);
}

/** @returns {void} */
function catchUp() {
  if (!wanted || stepTimer) return;
  const shared = entriesToKeep(wanted);
  if (shared < shown.length) {
    stepTimer = setTimeout(finishStep, LONGEST_STEP);
    history.go(shared - shown.length);
    shown = shown.slice(0, shared);
  } else if (shared < wanted.length) {
    rewrite();
    while (shown.length < wanted.length) write("pushState", wanted.slice(0, shown.length + 1));
  } else if (!rewriteTimer) {
    rewriteAndRest();
  }
}

/**
 * The last entry that is kept can be rewritten, and those below it must be right already.
 * @param {Place[]} route @returns {number} How many, over Home's.
 */
function entriesToKeep(route) {
  const changed = shown.findIndex((place, index) => JSON.stringify(place) !== JSON.stringify(route[index]));
  if (changed < 0) return shown.length;
  return kindOf(shown[changed]) === kindOf(route[changed]) ? changed + 1 : changed;
}

/** @returns {void} */
function finishStep() {
  clearTimeout(stepTimer);
  stepTimer = 0;
  catchUp();
}

/** @returns {void} */
function rewriteAndRest() {
  rewriteTimer = rewrite() ? setTimeout(rewriteAndRest, LEAST_MILLISECONDS_BETWEEN_REWRITES) : 0;
}

/** Brings this entry up to date. @returns {boolean} Whether it was out of date. */
function rewrite() {
  if (!wanted || stepTimer || entriesToKeep(wanted) < shown.length) return false;
  const route = wanted.slice(0, shown.length);
  if (JSON.stringify(route) === routeInHistory() && addressOf(slotOf(route)).href === location.href) return false;
  write("replaceState", route);
  return true;
}

/** @param {"pushState" | "replaceState"} method @param {Place[]} route @returns {void} */
function write(method, route) {
  try {
    history[method]({ route }, "", addressOf(slotOf(route)));
    shown = route;
  } catch (error) {
    // The game goes on without it, and the next change tries again.
    console.warn("The history could not be written:", error);
    wanted = shown;
  }
}

/** @param {Place | undefined} place @returns {string | undefined} */
function kindOf(place) {
  return typeof place === "object" ? Object.keys(place)[0] : place;
}

/** @param {Place[]} route @returns {{ game: string, mode: string } | undefined} */
function slotOf([first]) {
  return typeof first === "object" ? first.game?.slot : undefined;
}
