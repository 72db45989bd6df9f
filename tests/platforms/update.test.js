// A player who has the first release's site installed gets this one, with all that they had stored.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HERD, openTab, playing } from "../browser/harness.js";
import { botGame, root } from "../support/native.js";
import { SITE_FOLDER, host, releaseIn } from "../support/site.js";
import { until } from "../support/until.js";

const FIRST_RELEASE = `${root}/target/releases/7f2a781/target/web`;
/** The first release drew the pen elsewhere on a phone. */
const onFirstBoard = (across, down) => [9 + 372 * across, 191 + 455 * down];

/** Visits the first release, and waits for its worker to hold it. Then publishes this one, and reloads until it runs. */
async function update(t, tab, visit) {
  const { address, published, stop } = await host("/clearing/", FIRST_RELEASE);
  t.after(stop);
  const cached = () => tab.page.evaluate(() => caches.keys());
  await visit(`${address}?game=herd&seed=7`);
  await until(() => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)), "the first release is installed");
  published.folder = SITE_FOLDER;
  await tab.page.reload();
  await until(async () => String(await cached()) === `clearing ${address} ${releaseIn(SITE_FOLDER)} webgpu`, "the new release takes over");
  stop();
  await tab.go();
  assert.equal(await tab.page.locator("canvas").getAttribute("data-release"), releaseIn(SITE_FOLDER));
}

function ignoreBeingOffline(tab) {
  tab.errors = tab.errors.filter((error) => !/ERR_(FAILED|CONNECTION)|fetching the script/.test(error));
}

test("update: a game begun on the first release goes on, offline", async (t) => {
  const tab = await openTab(t, "webgpu", { serviceWorkers: "allow" });
  const [one, two] = [1, 2].map((turns) => botGame("herd", 7, turns));
  await update(t, tab, async (address) => {
    await tab.go(address);
    await tab.slide(one.moves[0], onFirstBoard);
    await tab.untilMoves("herd-classic", one.moves);
  });
  await tab.looksLike("updated", playing(one));
  await tab.slide(two.moves[1]);
  await tab.untilMoves("herd-classic", two.moves);
  ignoreBeingOffline(tab);
});

test("update: a browser in which the first release could not start is not left with it", async (t) => {
  const tab = await openTab(t, "webgpu", { serviceWorkers: "allow" });
  await tab.refuseNewerLimits();
  await update(t, tab, async (address) => {
    await tab.page.goto(address);
    await tab.page.getByText("Clearing could not run").waitFor();
  });
  await tab.looksLike("updated-after-failure", HERD);
  ignoreBeingOffline(tab);
});
