// Works on the coach's searches between requests. src/platform/search_worker.rs is the other half.

/**
 * @typedef {object} Searcher
 * @property {(request: string) => void} take
 * @property {() => boolean} isIdle
 * @property {() => string | undefined} work
 */

/** How long it works before it looks for new requests, such as a cancellation. */
const MILLISECONDS_AT_A_STRETCH = 6;

/** @returns {Promise<Searcher>} */
export async function loadSearcher() {
  const build = await import(new URL("./coach.js", import.meta.url).href);
  await build.default({ module_or_path: new URL("./coach_bg.wasm", import.meta.url) });
  return new build.PageSearcher();
}

/**
 * @param {Searcher} searcher @param {(reply: string) => void} onReply
 * @returns {(request: string) => void} Takes a request.
 */
export function runSearcher(searcher, onReply) {
  // Unlike a timer, a message is not delayed.
  const { port1, port2 } = new MessageChannel();
  let isScheduled = false;
  const schedule = () => {
    if (isScheduled || searcher.isIdle()) return;
    isScheduled = true;
    port2.postMessage("search");
  };
  port1.onmessage = () => {
    isScheduled = false;
    const end = performance.now() + MILLISECONDS_AT_A_STRETCH;
    while (!searcher.isIdle() && performance.now() < end) {
      const reply = searcher.work();
      if (reply) onReply(reply);
    }
    schedule();
  };
  return (request) => {
    searcher.take(request);
    schedule();
  };
}
