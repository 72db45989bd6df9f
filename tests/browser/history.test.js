// The game's route is the browser's history, and its searches run in a worker.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { botGame, root } from "../support/native.js";
import { serve } from "../support/site.js";
import { until } from "../support/until.js";
import { HERD, openTab, opening } from "./harness.js";

const site = await serve();
after(site.stop);

const LINK = readFileSync(`${root}/tests/fixtures/v1/link.txt`, "utf8").trim();

/** Waits until the entry that the browser is at holds these kinds of place. */
function untilAt(tab, kinds) {
  const read = () => tab.page.evaluate(() => history.state?.route?.map((place) => (typeof place === "string" ? place : Object.keys(place)[0])));
  return until(async () => (await read())?.join(" ") === kinds, `the history is at "${kinds}"`);
}

async function step(tab, by, kinds) {
  await tab.page.evaluate((entries) => history.go(entries), by);
  await untilAt(tab, kinds);
}

test("Back closes the top thing and leaves only from Home, and Forward and reload work", async (t) => {
  const tab = await openTab(t, "webgpu");
  await tab.go(`${site.address}?game=herd&seed=7`);
  const inSettings = await tab.tapAll(["pause", "more", "settings"], HERD);
  await untilAt(tab, "game pause settings");
  await tab.go();
  await tab.looksLike("history-reloaded", inSettings);
  await step(tab, -1, "game pause");
  await tab.looksLike("history-back", [...HERD, "tap pause", "leave"]);
  await step(tab, -2, "");
  await tab.looksLike("history-home", ["home"]);
  assert.equal(tab.page.url(), site.address);
  await step(tab, 1, "game");
  await tab.looksLike("history-forward", HERD);
  assert.equal(tab.page.url(), `${site.address}?game=herd&mode=classic`);

  await tab.tapAll(["pause", "home"], HERD);
  await untilAt(tab, "");
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("a reload keeps an invitation, a challenge and a result, and Back from that leads home", async (t) => {
  const tab = await openTab(t, "webgpu");
  await tab.go(`${site.address}#${LINK}`);
  await tab.go();
  await tab.looksLike("history-invitation", [`open ${LINK}`]);
  const challenged = await tab.tapAll(["try-to-beat"], [`open ${LINK}`, "wait 1"]);
  await tab.go();
  await tab.looksLike("history-challenge", [...challenged, "leave"]);

  await tab.page.evaluate((link) => (location.hash = link), LINK);
  await untilAt(tab, "game invitation");
  await step(tab, -1, "game");
  const finished = botGame("hex", 3, 2000);
  await tab.page.evaluate((text) => (location.hash = encodeURIComponent(text)), JSON.stringify(finished));
  await untilAt(tab, "game result");
  await tab.go();
  await tab.looksLike("history-result", opening(finished));
  await step(tab, -1, "");
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("a chosen language outlasts the one in the address, and the document follows it", async (t) => {
  const tab = await openTab(t, "webgpu");
  const documentLanguage = () => tab.page.locator("html").getAttribute("lang");
  await tab.go(`${site.address}?lang=zh`);
  assert.equal(await documentLanguage(), "zh");
  await tab.tapAll(["settings", "language", "language/en"], ["lang zh", "home"]);
  assert.equal(await documentLanguage(), "en");
  await tab.go();
  await step(tab, -1, "");
  await until(() => tab.page.url() === site.address, "the address loses its language");
  await tab.go();
  await tab.looksLike("history-language", ["home"]);
});

test("Back while the page is loading is heeded", async (t) => {
  const tab = await openTab(t, "webgpu");
  await tab.go(`${site.address}?game=herd&seed=7`);
  await tab.tapAll(["pause", "more", "settings"], HERD);
  await tab.page.route("**/*webgpu_bg.wasm", async (request) => {
    await step(tab, -1, "game pause");
    await request.continue();
  });
  await tab.go();
  await tab.tap("home", [...HERD, "tap pause"]);
  await untilAt(tab, "");
  await tab.looksLike("history-loading", ["home"]);
});

for (const hasWorkers of [true, false]) {
  test(`a hint is the same as natively, ${hasWorkers ? "from a worker" : "where the worker fails"}`, async (t) => {
    const tab = await openTab(t, "webgpu");
    if (!hasWorkers) await tab.page.route("**/*search-worker.js", (request) => request.fulfill({ contentType: "text/javascript", body: "throw new WebAssembly.RuntimeError()" }));
    await tab.go(`${site.address}?game=trio&mode=peak&seed=7`);
    await tab.page.evaluate(() => {
      window.timesSearchedHere = 0;
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (message, ...rest) {
        if (message === "search") window.timesSearchedHere++;
        return post.call(this, message, ...rest);
      };
    });
    const hinted = await tab.tapAll(["hint"], ["start trio peak 7"]);
    await tab.looksLike(`hint-${hasWorkers}`, [...hinted, "leave"]);
    assert.equal((await tab.page.evaluate(() => window.timesSearchedHere)) === 0, hasWorkers);
    if (!hasWorkers) tab.errors = tab.errors.filter((error) => !error.includes("RuntimeError"));
  });
}
