// The page's address: what it asks for, and keeping it true so that a reload comes back to the same place.

const parameters = new URLSearchParams(location.search);
/** What has changed since the page loaded. Earlier entries of the history do not know of it.
 * @type {Record<string, string | undefined>} */
const lastingChanges = { seed: undefined };
/** A link's fragment, until the game has opened it. */
let unopenedFragment = location.hash;

/** @param {string} name @returns {string | undefined} */
export function parameter(name) {
  return parameters.get(name) || undefined;
}

/** An address's fragment, which is then removed so that a reload does not open it again.
 * @param {string} address @returns {string} */
export function takeFragment(address = location.href) {
  const fragment = new URL(address).hash.slice(1);
  history.replaceState(history.state, "", location.pathname + location.search);
  // Unlike decodeURIComponent, this never throws.
  return new URLSearchParams(`=${fragment.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";
}

/** The address that names this game, or none.
 * @param {{ game: string, mode: string } | undefined} slot @returns {URL} */
export function addressOf(slot) {
  unopenedFragment = "";
  return withParameters({ ...lastingChanges, game: slot?.game, mode: slot?.mode });
}

/** @param {string} code @param {boolean} isFromAddress @returns {void} */
export function showLanguage(code, isFromAddress) {
  document.documentElement.lang = code;
  if (isFromAddress) return;
  // Left here or in an earlier entry, it would outrank the player's choice at a reload.
  lastingChanges.lang = undefined;
  history.replaceState(history.state, "", withParameters({ lang: undefined }));
}

/** Makes the next load ask for these graphics, and open the link that this one could not.
 * @param {"webgl" | undefined} graphics @returns {void} */
export function prepareReload(graphics) {
  const address = withParameters({ graphics });
  address.hash = unopenedFragment;
  history.replaceState(history.state, "", address);
}

/** @param {Record<string, string | undefined>} changes @returns {URL} */
function withParameters(changes) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  return address;
}
