// The Web Worker that searches run in. It says when it is ready.

import { loadSearcher, runSearcher } from "./searcher.js";

loadSearcher().then((searcher) => {
  const take = runSearcher(searcher, (reply) => postMessage(reply));
  addEventListener("message", ({ data }) => take(data));
  postMessage("ready");
}, reportError);
