// A benchmark of the page's main thread, with music playing: its longest tasks during hints, a review and a versus
// match, and the frames that pass before input is drawn. `node tasks.js 4` slows the processor four times, and
// `node tasks.js 4 compiled` also has Chromium compile all the code as it loads, and not each function at its first call.
import { native, tour } from "../support/native.js";
import { serve } from "../support/site.js";
import { openTab, opening } from "./harness.js";

const KEYS = { left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown", cw: "x", ccw: "z", hold: "c", drop: "Space" };
const MODES = [["herd", "classic"], ["blocks", "zen"], ["gems", "moves"], ["trio", "peak"], ["hex", "wide"]];
const slowing = Number(process.argv[2] ?? 1);
const flags = process.argv[3] === "compiled" ? ["--js-flags=--no-wasm-lazy-compilation"] : [];
const site = await serve();

/** Runs in the page. */
function watch() {
  Object.assign(window, { hintTimes: [], framesLate: [] });
  let [hintAsked, frame, inputFrame] = [0, 0, undefined];
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    frame += 1;
    callback(time);
  });
  const noteInput = () => (inputFrame ??= frame);
  addEventListener("pointerdown", noteInput, true);
  addEventListener("keydown", (event) => {
    noteInput();
    if (event.key === "h") hintAsked = performance.now();
  }, true);
  const submit = GPUQueue.prototype.submit;
  GPUQueue.prototype.submit = function (buffers) {
    if (inputFrame !== undefined) window.framesLate.push(frame - inputFrame);
    inputFrame = undefined;
    submit.call(this, buffers);
  };
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => data !== "ready" && window.hintTimes.push(Math.round(performance.now() - hintAsked)));
    }
  };
}

/** Of the main thread's tasks that call into the game, longest first. */
function taskTimes(events) {
  const main = events.find((event) => event.name === "FireAnimationFrame").tid;
  const named = (name) => events.filter((event) => event.name === name && event.tid === main && event.tdur);
  const calls = named("FunctionCall");
  const tasks = named("ThreadControllerImpl::RunTask").filter(({ ts, dur }) => calls.some((call) => ts <= call.ts && call.ts < ts + dur));
  // Thread time, since a software GPU keeps the other cores busy.
  return tasks.map(({ tdur }) => tdur / 1000).sort((a, b) => b - a);
}

/** `play` returns a line that shows that it did what it meant to. */
async function measure(name, address, play) {
  let close;
  const tab = await openTab({ after: (closing) => (close = closing) }, "webgpu", { flags });
  const browser = tab.page.context().browser();
  await tab.page.addInitScript(watch);
  await tab.go(site.address + address);
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowing });
  await browser.startTracing(tab.page, { categories: ["devtools.timeline", "toplevel"] });
  const done = await play(tab);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const times = taskTimes(traceEvents);
  const [longest, median] = [times.slice(0, 3), [times[times.length >> 1]]].map((some) => some.map((time) => time.toFixed(1)));
  const late = await tab.page.evaluate(() => window.framesLate);
  console.log(`${name}: ${times.length} tasks, the longest ${longest} ms, the median ${median}, ${times.filter((time) => time > 16).length} over 16`);
  console.log(`  ${late.filter((frames) => frames <= 1).length} of ${late.length} presses were drawn by the next frame; ${done}`);
  await close();
}

const playedByBot = (game, mode, ...more) => JSON.parse(native(["bot", game, "--mode", mode, "--seed", "7", ...more]));

for (const [game, mode] of MODES) {
  const { moves } = playedByBot(game, mode, "--strength", "strong", "--max-moves", "8");
  const aiming = moves.filter((move) => !KEYS[move]).flatMap((move) => [`aim ${move}`, `play ${move}`, "wait 9"]);
  const gestures = tour([`start ${game} ${mode} 7`, ...aiming]).split("\n").filter(Boolean).map((line) => JSON.parse(line));
  await measure(game, `?game=${game}&mode=${mode}&seed=7`, async (tab) => {
    for (const [index, move] of moves.entries()) {
      if (!KEYS[moves[index - 1]] || moves[index - 1] === "drop") {
        await tab.page.keyboard.press("h");
        await tab.page.waitForTimeout(600);
      }
      await (KEYS[move] ? tab.page.keyboard.press(KEYS[move]) : tab.gesture(gestures[index]));
      await tab.page.waitForTimeout({ blocks: 100, gems: 5000 }[game] ?? 2500);
    }
    const made = (await tab.stored(`games/${game}-${mode}.json`)).moves.length;
    return `${made} of ${moves.length} moves made; hints came in ${await tab.page.evaluate(() => window.hintTimes.join(", "))} ms`;
  });
}

const finished = playedByBot("gems", "moves");
await measure("review", `#${encodeURIComponent(JSON.stringify(finished))}`, async (tab) => {
  await tab.page.waitForTimeout(3000);
  await tab.tap("review", [...opening(finished), "wait 4"]);
  await tab.page.waitForTimeout(10_000);
  return `${await tab.page.evaluate(() => window.hintTimes.length)} answers came`;
});

await measure("versus", "?game=blocks&mode=versus&seed=7", async (tab) => {
  await tab.page.waitForTimeout(4000);
  for (let piece = 0; piece < 10; piece += 1) {
    for (const key of [...Array(piece % 5).fill(piece % 2 ? "ArrowLeft" : "ArrowRight"), "Space"]) await tab.page.keyboard.press(key);
    await tab.page.waitForTimeout(1000);
  }
  return `${(await tab.stored("games/blocks-versus.json")).moves.length} moves made`;
});
site.stop();
