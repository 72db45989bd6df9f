// A benchmark: the longest calls into the game on the page's main thread, with music playing and a hint at each turn,
// and how long those hints take to come.
import { native, tour } from "../support/native.js";
import { serve } from "../support/site.js";
import { openTab } from "./harness.js";

const KEYS = { left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown", cw: "x", ccw: "z", hold: "c", drop: "Space" };

const site = await serve();
for (const [game, mode] of [["herd", "classic"], ["blocks", "zen"], ["gems", "moves"], ["trio", "peak"], ["hex", "wide"]]) {
  let close;
  const tab = await openTab({ after: (closing) => (close = closing) }, "webgpu");
  const browser = tab.page.context().browser();
  const { moves } = JSON.parse(native(["bot", game, "--mode", mode, "--seed", "7", "--strength", "strong", "--max-moves", "8"]));
  const aiming = moves.filter((move) => !KEYS[move]).flatMap((move) => [`aim ${move}`, `play ${move}`, "wait 9"]);
  const gestures = tour([`start ${game} ${mode} 7`, ...aiming]).split("\n").filter(Boolean).map((line) => JSON.parse(line));
  await tab.page.addInitScript(() => {
    window.hintTimes = [];
    let pressed;
    addEventListener("keydown", (event) => event.key === "h" && (pressed = performance.now()), true);
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", ({ data }) => data !== "ready" && window.hintTimes.push(Math.round(performance.now() - pressed)));
      }
    };
  });
  await tab.go(`${site.address}?game=${game}&mode=${mode}&seed=7`);
  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  for (const [index, move] of moves.entries()) {
    if (!KEYS[moves[index - 1]] || moves[index - 1] === "drop") {
      await tab.page.keyboard.press("h");
      await tab.page.waitForTimeout(600);
    }
    await (KEYS[move] ? tab.page.keyboard.press(KEYS[move]) : tab.gesture(gestures[index]));
    await tab.page.waitForTimeout({ blocks: 100, gems: 5000 }[game] ?? 2500);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  // Thread time, since a software GPU keeps the other cores busy.
  const times = traceEvents.filter(({ name, tdur }) => name === "FunctionCall" && tdur).map(({ tdur }) => tdur / 1000);
  const longest = times.sort((a, b) => b - a).slice(0, 3).map((time) => time.toFixed(1));
  const made = (await tab.stored(`games/${game}-${mode}.json`)).moves.length;
  console.log(`${game}: ${made} of ${moves.length} moves made in ${times.length} calls, the longest ${longest} ms`);
  console.log(`  hints came in ${await tab.page.evaluate(() => window.hintTimes.join(", "))} ms`);
  await close();
}
site.stop();
