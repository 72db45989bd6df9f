// The Web Worker that searches run in. Its first message brings the game's code, and it says when it is ready.

import { runSearcher } from "./searcher.js";

addEventListener("message", async ({ data: { script, module } }) => {
  try {
    const build = await import(script);
    await build.default({ module_or_path: module });
    const take = runSearcher(new build.PageSearcher(), (reply) => postMessage(reply));
    addEventListener("message", ({ data }) => take(data));
    postMessage("ready");
  } catch (error) {
    reportError(error);
  }
}, { once: true });
