// Hands the game's searches to a Web Worker, which is started for the first of them.

import { runSearcher } from "./searcher.js";

/**
 * @typedef {object} Code The game's code, for the worker to load again.
 * @property {string} script
 * @property {WebAssembly.Module} module
 * @property {new () => import("./searcher.js").Searcher} PageSearcher
 */
/** @typedef {(request: string) => void} Take */

/** @param {Code} code @param {(reply: string) => void} onReply @returns {Take} */
export function connectSearch(code, onReply) {
  /** @type {Promise<Take> | undefined} */
  let started;
  return async (request) => {
    // Where there can be no worker, the coach still works, in short stretches between frames.
    started ??= startWorker(code, onReply).catch(() => runSearcher(new code.PageSearcher(), onReply));
    (await started)(request);
  };
}

/** @param {Code} code @param {(reply: string) => void} onReply @returns {Promise<Take>} */
function startWorker({ script, module }, onReply) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./search-worker.js", import.meta.url), { type: "module" });
    worker.onerror = (event) => {
      // Otherwise the page would take it for a failure of its own.
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.onmessage = () => {
      worker.onmessage = ({ data }) => onReply(data);
      resolve((request) => worker.postMessage(request));
    };
    worker.postMessage({ script, module });
  });
}
