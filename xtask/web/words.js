// What the page says when the game is not there to say it. The build fills in each language's `page-` messages.

import { parameter } from "./address.js";

/** @type {{ code: string, tags: string[], words: Record<string, string> }[]} English is the first. */
const LANGUAGES = JSON.parse("%LANGUAGES%");

/** The language chosen in the game's settings, if they can be read. @returns {unknown} */
function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem("clearing/settings.json") ?? "{}").language;
  } catch {
    return undefined;
  }
}

/** A tag and its beginnings, the longest first. @param {unknown} tag @returns {string[]} */
function beginningsOf(tag) {
  const parts = String(tag).toLowerCase().split(/[-_]/);
  return parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join("-"));
}

const wanted = [parameter("lang"), chosenLanguage(), ...navigator.languages].flatMap(beginningsOf);
const served = wanted.map((tag) => LANGUAGES.find(({ tags }) => tags.includes(tag)));
export const { code: language, words } = served.find(Boolean) ?? LANGUAGES[0];
