// Real elements over the canvas, for screen readers. A page cannot tell that one is there, so a hidden button turns them on.

import { find } from "./cover.js";
import { words } from "./words.js";

/**
 * @typedef {object} Item
 * @property {number} key
 * @property {number | null} parent
 * @property {keyof typeof ROLES} role
 * @property {string} name
 * @property {string} description
 * @property {boolean} disabled
 * @property {boolean} selected
 * @property {[number, number] | null} steps
 * @property {[number, number, number, number]} bounds
 */

/**
 * @typedef {object} Listener
 * @property {(isListening: boolean) => void} readerListens
 * @property {(key: number, isPress: boolean) => void} readerActs
 */

const ROLES = { dialog: "dialog", button: "button", switch: "switch", slider: "slider", text: "paragraph", grid: "grid",
  row: "row", cell: "gridcell", moves: "group", move: "button" };
const UNFOCUSABLE = ["text", "row", "moves"];
/** It is outside `clearing/`, whose keys are the game's files. */
const REMEMBERED_AS = "clearing-screen-reader";
const KEYS_KEPT_FROM_BROWSER = /^(Arrow|Space$|Enter$|NumpadEnter$|Tab$|Backspace$)/;

const canvas = find("canvas");
const layer = find("#reader");
const liveRegion = find("#announcement");
const toggle = find("#reader-toggle");
/** @type {Map<number, HTMLElement>} */
let elements = new Map();
/** @type {HTMLElement | undefined} */
let focused;
let isOn = false;
/** The game is moving the focus, and need not be told of it. */
let isShowing = false;

/** @param {boolean} wanted @param {Listener} game @returns {void} */
function turn(wanted, game) {
  isOn = wanted;
  toggle.setAttribute("aria-pressed", String(isOn));
  canvas.tabIndex = isOn ? -1 : 0;
  canvas.setAttribute("aria-hidden", String(isOn));
  layer.replaceChildren();
  [elements, focused] = [new Map(), undefined];
  game.readerListens(isOn);
  try {
    if (isOn) localStorage.setItem(REMEMBERED_AS, "on");
    else localStorage.removeItem(REMEMBERED_AS);
  } catch {
    // It then lasts for this visit.
  }
}

/** @returns {boolean} */
function wasLeftOn() {
  try {
    return localStorage.getItem(REMEMBERED_AS) !== null;
  } catch {
    return false;
  }
}

/** winit hears only the canvas, so it is given the elements' keys and focus as its own. @returns {void} */
function standInForCanvas() {
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    layer.addEventListener(type, (event) => {
      if (KEYS_KEPT_FROM_BROWSER.test(event.code) && !event.altKey) event.preventDefault();
      canvas.dispatchEvent(new KeyboardEvent(type, event));
    });
  }
  /** @param {FocusEvent} event @returns {boolean} */
  const staysInGame = (event) => event.relatedTarget === canvas || (event.relatedTarget instanceof Node && layer.contains(event.relatedTarget));
  addEventListener("blur", (event) => event.target === canvas && staysInGame(event) && event.stopPropagation(), { capture: true });
  layer.addEventListener("focusin", (event) => isShowing || staysInGame(event) || canvas.dispatchEvent(new FocusEvent("focus")));
  layer.addEventListener("focusout", (event) => isShowing || staysInGame(event) || canvas.dispatchEvent(new FocusEvent("blur")));
}

/** @param {Listener} game @returns {void} */
export function connectReader(game) {
  /** @param {Event} event @returns {number} */
  const keyOf = (event) => Number(/** @type {HTMLElement} */ (event.target).dataset.key);
  standInForCanvas();
  layer.addEventListener("click", (event) => game.readerActs(keyOf(event), true));
  layer.addEventListener("focusin", (event) => isShowing || game.readerActs(keyOf(event), false));
  toggle.textContent = words["screen-reader"];
  toggle.hidden = false;
  toggle.addEventListener("click", () => {
    turn(!isOn, game);
    canvas.focus();
  });
  if (wasLeftOn()) turn(true, game);
}

/** @param {Item} item @returns {HTMLElement} */
function elementFor({ key, role }) {
  const element = elements.get(key) ?? document.createElement(ROLES[role] === "button" ? "button" : "div");
  element.dataset.key = String(key);
  element.className = role;
  return element;
}

/** @param {HTMLElement} element @param {Item} item @param {[number, number, number, number]} around Its parent's bounds. @returns {void} */
function describe(element, { role, name, description, disabled, selected, steps, bounds }, around) {
  const attributes = {
    role: ROLES[role],
    tabindex: UNFOCUSABLE.includes(role) ? undefined : role === "cell" || role === "dialog" ? -1 : 0,
    "aria-label": role === "text" ? undefined : name || undefined,
    "aria-description": steps ? undefined : description || undefined,
    "aria-disabled": disabled || undefined,
    "aria-checked": role === "switch" ? selected : undefined,
    "aria-pressed": (role === "button" && selected) || undefined,
    "aria-selected": (role === "cell" && selected) || undefined,
    "aria-valuemin": steps ? 0 : undefined,
    "aria-valuenow": steps?.[0],
    "aria-valuemax": steps?.[1],
    "aria-valuetext": steps ? description : undefined,
  };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, String(value));
  }
  if (role === "text" && element.textContent !== name) element.textContent = name;
  const [left, top, right, bottom] = bounds;
  const lengths = { left: left - around[0], top: top - around[1], width: right - left, height: bottom - top };
  for (const [side, pixels] of Object.entries(lengths)) element.style.setProperty(side, `${pixels / devicePixelRatio}px`);
}

/** Elements that stay are left where they are, or a screen reader would lose its place. @param {string} json @returns {void} */
export function showOutline(json) {
  /** @type {{ items: Item[], focus: number | null, announcement: string }} */
  const { items, focus, announcement } = JSON.parse(json);
  if (!isOn) return;
  const hadFocus = document.activeElement === canvas || layer.contains(document.activeElement);
  isShowing = true;
  const next = new Map(items.map((item) => [item.key, elementFor(item)]));
  for (const [key, element] of elements) if (!next.has(key)) element.remove();
  const boundsOf = new Map(items.map((item) => [item.key, item.bounds]));
  /** @type {Map<HTMLElement, Element | null>} */
  const following = new Map();
  for (const item of items) {
    const element = /** @type {HTMLElement} */ (next.get(item.key));
    const parent = next.get(item.parent ?? NaN) ?? layer;
    describe(element, item, boundsOf.get(item.parent ?? NaN) ?? [0, 0, 0, 0]);
    const expected = following.has(parent) ? (following.get(parent) ?? null) : parent.firstElementChild;
    if (element !== expected) parent.insertBefore(element, expected);
    following.set(parent, element.nextElementSibling);
  }
  elements = next;
  const wanted = elements.get(focus ?? NaN);
  const isLost = !layer.contains(document.activeElement);
  if (hadFocus && (wanted !== focused || isLost)) (wanted ?? canvas).focus({ preventScroll: true });
  focused = wanted;
  isShowing = false;
  if (liveRegion.textContent !== announcement) liveRegion.textContent = announcement;
}
