// Hands the game's searches to a Web Worker. Their code is a module of its own, which Home does not wait for.

import { loadSearcher, runSearcher } from "./searcher.js";

const MILLISECONDS_BEFORE_RETRY = 3000;

/** @typedef {(request: string) => void} Take */

/**
 * @param {(reply: string) => void} onReply
 * @returns {{ search: Take, prepare(): void }} `prepare` fetches the code before it is needed.
 */
export function connectSearch(onReply) {
  /** @type {Take | undefined} */
  let take;
  /** @type {string[]} */
  const waiting = [];
  let isStarting = false;
  const prepare = async () => {
    if (take || isStarting) return;
    isStarting = true;
    try {
      // Where there can be no worker, the coach still works, in short stretches between frames.
      take = await startWorker(onReply).catch(async () => runSearcher(await loadSearcher(), onReply));
      waiting.splice(0).forEach(take);
    } catch (error) {
      console.warn("The coach could not be loaded:", error);
      if (waiting.length > 0) setTimeout(prepare, MILLISECONDS_BEFORE_RETRY);
    }
    isStarting = false;
  };
  /** @type {Take} */
  const search = (request) => {
    if (take) return take(request);
    waiting.push(request);
    prepare();
  };
  return { search, prepare };
}

/** @param {(reply: string) => void} onReply @returns {Promise<Take>} */
function startWorker(onReply) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./search-worker.js", import.meta.url), { type: "module" });
    worker.onerror = (event) => {
      // Otherwise the page would take it for a failure of its own.
      event.preventDefault();
      worker.terminate();
      reject(new Error(event.message));
    };
    worker.onmessage = () => {
      // From now on an error is a fault of ours, which the page reports as it does its own.
      worker.onerror = null;
      worker.onmessage = ({ data }) => onReply(data);
      resolve((request) => worker.postMessage(request));
    };
  });
}
