// The page's address: what it asks for, and keeping it true so that a reload resumes.

const parameters = new URLSearchParams(location.search);
/** A link's fragment, until its game has been saved or the player has done something. */
let unsavedFragment = location.hash;
for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => (unsavedFragment = ""), { capture: true });

/** @param {string} name @returns {string | undefined} */
export function parameter(name) {
  return parameters.get(name) || undefined;
}

/** The address's fragment, which is then removed so that a reload does not open it again. @returns {string} */
export function takeFragment() {
  const fragment = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  // Unlike decodeURIComponent, this never throws.
  return new URLSearchParams(`=${fragment.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";
}

/** Names the open game in the address, without its seed, so that a reload resumes it.
 * @param {string | undefined} game @param {string | undefined} mode @returns {void} */
export function locate(game, mode) {
  if (game) unsavedFragment = "";
  history.replaceState(null, "", withParameters({ game, mode, seed: undefined }));
}

/** Makes the next load ask for these graphics, and open the link that this one could not.
 * @param {"webgl" | undefined} graphics @returns {void} */
export function prepareReload(graphics) {
  const address = withParameters({ graphics });
  address.hash = unsavedFragment;
  history.replaceState(null, "", address);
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
