// The game's code comes in two modules: what Home needs, and the rest. src/core/rest.rs is the other half.

/** @typedef {{ default(options: object): Promise<WebAssembly.Exports>, linkRest(): Promise<void> }} Build */

/** @type {{ build: Build, exports: WebAssembly.Exports }} */
let first;
/** @type {(value?: unknown) => void} */
let announceRest;
/** Settles once the game is whole. */
export const restLinked = new Promise((resolve) => (announceRest = resolve));

/**
 * Only a first visit to Home starts without the rest. It takes that to read a save or a link, and a worker has it at hand.
 * @returns {boolean}
 */
export function needsRestAtOnce() {
  const parameters = new URLSearchParams(location.search);
  const leadsFromHome = location.hash || parameters.has("game") || parameters.has("seed") || history.state;
  try {
    const hasStored = Object.keys(localStorage).some((key) => key.startsWith("clearing/"));
    return Boolean(leadsFromHome || hasStored || navigator.serviceWorker?.controller);
  } catch {
    // Storage is refused, and the game should say so at once.
    return true;
  }
}

/** @param {Build} build @param {BufferSource} bytes @returns {Promise<void>} */
export async function linkFirst(build, bytes) {
  first = { build, exports: await build.default({ module_or_path: await WebAssembly.compile(bytes) }) };
}

/** The rest shares the first module's memory and table of functions, and fills in its own places there.
 * @param {BufferSource} bytes @returns {Promise<void>} */
export async function linkRest(bytes) {
  await WebAssembly.instantiate(bytes, { __wasm_split: /** @type {WebAssembly.ModuleImports} */ (first.exports) });
  await first.build.linkRest();
  announceRest();
}

/** The first module imports this by its name, to ask for the rest. It does so only in `linkRest`, when that is here.
 * @param {number} callback @param {number} data @returns {void} */
export function __wasm_split_load_rest(callback, data) {
  /** @type {WebAssembly.Table} */ (first.exports.__indirect_function_table).get(callback)(data, true);
}
