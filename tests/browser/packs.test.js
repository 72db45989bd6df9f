// Packs that come late, fail, or must come from the worker's cache.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { botGame } from "../support/native.js";
import { SITE_FOLDER, host, releaseIn, serve } from "../support/site.js";
import { until } from "../support/until.js";
import { HERD, openTab } from "./harness.js";

const site = await serve();
after(site.stop);

const PACKS = ["blocks", "gems", "herd", "hex", "trio", "growth"];
const HERD_FAILED = ["no-packs", ...HERD, "fail herd", "wait 1"];
const HERD_ADDRESS = "?game=herd&seed=7";
const HERD_RECORD = JSON.stringify({ game: "herd", mode: "classic", seed: 7 });

const packIn = (address) => address.match(/-(\w+)\.pack$/)?.[1];
const packsFetched = (tab) => tab.fetched.flatMap((address) => packIn(address) ?? []);
const releaseOf = (tab) => tab.page.locator("canvas").getAttribute("data-release");
const openHerd = (tab) => tab.page.evaluate((text) => (location.hash = encodeURIComponent(text)), HERD_RECORD);

function ignoreFailedFetches(tab) {
  tab.errors = tab.errors.filter((error) => !/Failed to load resource|fetching the script/.test(error));
}

/** Keeps the page from any pack until `window.isCutOff` is cleared. Its worker is not hindered. */
function cutOffPacks(tab) {
  return tab.page.addInitScript(() => {
    const realFetch = window.fetch;
    window.isCutOff = true;
    window.fetch = (address, options) => {
      const isRefused = window.isCutOff && String(address).endsWith(".pack");
      return isRefused ? Promise.reject(new TypeError("cut off")) : realFetch(address, options);
    };
  });
}

test("Home and Settings are whole with only the home pack, and the rest then come one at a time", async (t) => {
  const tab = await openTab(t, "webgpu");
  const held = [];
  await tab.page.route("**/*.pack", (route) => held.push(route));
  await tab.go(site.address);
  await tab.looksLike("home-pack", ["home"]);
  await tab.looksLike("home-pack-settings", await tab.tapAll(["settings"], ["home"]));
  for (const index of PACKS.keys()) {
    await until(() => held.length > index, "the next pack is asked for");
    assert.deepEqual(packsFetched(tab), PACKS.slice(0, index + 1));
    await held[index].continue();
  }
});

for (const backend of ["webgpu", "webgl"]) {
  test(`on ${backend} a game waits for its pack, takes no move meanwhile, and then looks as it does natively`, async (t) => {
    const tab = await openTab(t, backend);
    const requested = new Promise((found) => tab.page.route("**/*-herd.pack", found));
    await tab.page.emulateMedia({ reducedMotion: "reduce" });
    await tab.go(site.address + HERD_ADDRESS);
    const stillSettings = 'store settings.json {"reduced_motion":true}';
    await tab.looksLike(`pack-loading-${backend}`, [stillSettings, "no-packs", ...HERD]);
    await tab.slide(botGame("herd", 7, 1).moves[0]);
    await (await requested).continue();
    await tab.looksLike(`pack-arrived-${backend}`, [stillSettings, ...HERD]);
  });
}

test("a link that names a level by its id waits for the game's pack, through a reload", async (t) => {
  const record = JSON.stringify({ game: "hex", level: "crossroads" });
  const tab = await openTab(t, "webgpu");
  await tab.page.route("**/*-hex.pack", (route) => route.abort());
  await tab.go(`${site.address}#${encodeURIComponent(record)}`);
  await tab.looksLike("pack-level-failed", ["no-packs", `open ${record}`, "fail hex", "wait 1"]);
  await tab.page.unroute("**/*-hex.pack");
  await tab.go();
  await tab.looksLike("pack-level", [`open ${record}`]);
  ignoreFailedFetches(tab);
});

test("a pack that fails, or comes cut short, gets a message, and Try again works", async (t) => {
  const tab = await openTab(t, "webgpu", { size: [1280, 720] });
  const whole = readFileSync(`${SITE_FOLDER}/${releaseIn(SITE_FOLDER)}-herd.pack`);
  const answers = [(route) => route.abort(), (route) => route.fulfill({ body: whole.subarray(0, 5000) }), (route) => route.continue()];
  await tab.page.route("**/*-herd.pack", (route) => answers.shift()(route));
  await tab.go(site.address + HERD_ADDRESS);
  for (const left of [2, 1]) {
    await tab.looksLike("pack-failed", HERD_FAILED);
    assert.equal(answers.length, left);
    await tab.tap("pack-try-again", HERD_FAILED);
  }
  await tab.looksLike("pack-retried", HERD);
  ignoreFailedFetches(tab);
});

test("a failed pack is tried again when the browser comes back online", async (t) => {
  const tab = await openTab(t, "webgpu");
  await tab.page.route("**/*.pack", (route) => route.abort());
  await tab.go(site.address + HERD_ADDRESS);
  await tab.looksLike("pack-offline", HERD_FAILED);
  await tab.page.context().setOffline(true);
  await tab.page.unroute("**/*.pack");
  await tab.page.context().setOffline(false);
  await tab.looksLike("pack-online", HERD);
  ignoreFailedFetches(tab);
});

test("Chinese needs one more pack for Home, which is fetched once", async (t) => {
  const tab = await openTab(t, "webgpu", { locale: "zh-CN" });
  await tab.page.route("**/*.pack", (route) => packIn(route.request().url()) === "zh" && route.continue());
  await tab.go(site.address);
  await tab.looksLike("pack-chinese", ["lang zh", "home"]);
  await until(() => packsFetched(tab).length > 1, "the next pack is asked for");
  assert.deepEqual(packsFetched(tab), ["zh", "blocks"]);

  // Settings has characters that Home has not, and waits for them.
  await tab.page.route("**/*-zh_rest.pack", (route) => route.continue());
  await tab.looksLike("pack-chinese-settings", await tab.tapAll(["settings"], ["lang zh", "home"]));
  assert.deepEqual(packsFetched(tab), ["zh", "blocks", "zh_rest"]);
});

test("after one visit to Home, a game that was never opened works offline, in each language that was used", async (t) => {
  const { address, requested, stop } = await host("/clearing/");
  t.after(stop);
  const tab = await openTab(t, "webgpu", { serviceWorkers: "allow" });
  // Both workers read one cache, so it does not matter how long the browser takes to change over.
  const keepsChinese = () => tab.page.evaluate(async (pack) => Boolean(await caches.match(pack)), `${releaseIn(SITE_FOLDER)}-zh.pack`);
  await tab.go(address);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  assert.deepEqual([...new Set(requested.flatMap((file) => packIn(file) ?? []))].sort(), PACKS.toSorted());
  // On a busy machine the browser now and then does not install the new worker, and the next visit asks for it again.
  await until(async () => {
    await tab.go(`${address}?lang=zh`);
    return until(keepsChinese, "it is kept on this visit", 15).catch(() => false);
  }, "the worker has the language");
  stop();
  await tab.go(`${address}?game=gems&mode=moves&seed=7&lang=zh`);
  await tab.looksLike("pack-kept", ["lang zh", "start gems moves 7"]);
  ignoreFailedFetches(tab);
});

test("a release that lacks a pack is not taken, and a page left open over the next still gets its own", async (t) => {
  const { address, published, requested, stop } = await host("/clearing/");
  t.after(stop);
  const tab = await openTab(t, "webgpu", { serviceWorkers: "allow" });
  const cached = () => tab.page.evaluate(() => caches.keys());
  const update = () => tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isInstalling = () => tab.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).installing));
  const first = releaseIn(SITE_FOLDER);
  await cutOffPacks(tab);
  await tab.go(address);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);

  Object.assign(published, { release: "halfway", missing: "-trio.pack" });
  await update();
  await until(async () => requested.includes("/clearing/halfway-trio.pack") && !(await isInstalling()), "the worker gives up");
  await tab.go();
  assert.equal(await releaseOf(tab), first);

  Object.assign(published, { release: "second", missing: undefined });
  await update();
  await until(async () => String(await cached()) === `clearing ${address} second webgpu`, "the new release takes over");
  await tab.page.evaluate(() => (window.isCutOff = false));
  await openHerd(tab);
  await tab.looksLike("pack-inherited", [`open ${HERD_RECORD}`]);
  assert.equal(await releaseOf(tab), first);
  ignoreFailedFetches(tab);
});

test("with no worker, a page whose packs have left the host goes on to the new release", async (t) => {
  const { address, published, stop } = await host("/clearing/");
  t.after(stop);
  const tab = await openTab(t, "webgpu");
  published.missing = ".pack";
  await tab.go(address + HERD_ADDRESS);
  await tab.looksLike("pack-gone", HERD_FAILED);
  Object.assign(published, { release: "second", missing: undefined });
  await tab.tap("pack-try-again", HERD_FAILED);
  await tab.looksLike("pack-of-new-release", HERD);
  assert.equal(await releaseOf(tab), "second");
  ignoreFailedFetches(tab);
});
