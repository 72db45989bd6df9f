// A benchmark: the longest calls into the game on the page's main thread, with music playing and a hint at each move.
import { native, openTab, serve, tour } from "./harness.js";

const site = await serve();
for (const [game, mode] of [["herd", "classic"], ["blocks", "zen"], ["gems", "moves"], ["trio", "peak"], ["hex", "wide"]]) {
  let close;
  const tab = await openTab({ after: (closing) => (close = closing) }, "webgpu");
  const browser = tab.page.context().browser();
  const record = JSON.parse(native(["bot", game, "--mode", mode, "--seed", "7", "--max-moves", "12"]));
  const [first] = JSON.parse(tour([`start ${game} ${mode} 7`, "marks"])).filter((mark) => mark.role === "Board");
  await tab.go(`${site.address}#${encodeURIComponent(JSON.stringify(record))}`);
  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  await tab.gesture([first.min]);
  for (const key of "hu".repeat(8) + "rrrr") {
    await tab.page.keyboard.press(key);
    await tab.page.waitForTimeout(450);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  // Thread time, since a software GPU keeps the other cores busy.
  const times = traceEvents.filter(({ name, tdur }) => name === "FunctionCall" && tdur).map(({ tdur }) => tdur / 1000);
  console.log(`${game}: ${times.length} calls, the longest ${times.sort((a, b) => b - a).slice(0, 3).map((time) => time.toFixed(1))} ms`);
  await close();
}
site.stop();
