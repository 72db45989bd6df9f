// A first visit starts with only Home's code. The rest comes late, or fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { botGame } from "../support/native.js";
import { SITE_FOLDER, releaseIn, serve } from "../support/site.js";
import { until } from "../support/until.js";
import { openTab, playing } from "./harness.js";

const site = await serve();
after(site.stop);

const REST = "**/*_rest.wasm";
const STILL = 'store settings.json {"reduced_motion":true}';
const FAILED = ["no-code", "home", "tap settings", "fail code", "wait 1"];

const untilRouteIs = (tab, route) => until(() => tab.page.evaluate((wanted) => JSON.stringify(history.state?.route) === wanted, route), `the route is ${route}`);

for (const backend of ["webgpu", "webgl"]) {
  test(`on ${backend} Home is whole without the rest of the code, Back ends a wait, and a tap is done when the rest comes`, async (t) => {
    const tab = await openTab(t, backend);
    const requested = new Promise((found) => tab.page.route(REST, found));
    await tab.page.emulateMedia({ reducedMotion: "reduce" });
    await tab.go(site.address);
    await tab.looksLike(`first-home-${backend}`, [STILL, "home"]);
    await tab.tap("records", ["home"]);
    await untilRouteIs(tab, '["alert"]');
    await tab.page.goBack();
    await tab.looksLike(`first-home-${backend}`, [STILL, "home"]);
    await tab.tap("game/herd", ["home"]);
    await untilRouteIs(tab, '["alert"]');
    await (await requested).continue();
    await tab.looksLike(`first-lesson-${backend}`, [STILL, "home", "tap game/herd"]);
    await tab.page.goBack();
    await untilRouteIs(tab, "[]");
  });
}

test("code that fails, comes cut short or is damaged gets a message, and Try again does what was tapped", async (t) => {
  const tab = await openTab(t, "webgpu");
  const whole = readFileSync(`${SITE_FOLDER}/${releaseIn(SITE_FOLDER)}-webgpu_rest.wasm`);
  const wrong = [whole.subarray(0, 8), Buffer.alloc(whole.length)].map((body) => (route) => route.fulfill({ body }));
  const answers = [(route) => route.abort(), ...wrong, (route) => route.continue()];
  await tab.page.route(REST, (route) => answers.shift()(route));
  await tab.go(site.address);
  await until(() => answers.length === 3, "the rest is asked for");
  await tab.tap("settings", ["home"]);
  for (const left of [2, 1]) {
    await tab.looksLike("first-failed", FAILED);
    assert.equal(answers.length, left);
    await tab.tap("pack-try-again", FAILED);
  }
  await tab.looksLike("first-retried", ["home", "tap settings"]);
  tab.errors = tab.errors.filter((error) => !error.includes("Failed to load resource"));
});

test("a player with a saved game is never shown Home without it", async (t) => {
  const tab = await openTab(t, "webgpu");
  const record = botGame("herd", 7, 1);
  await tab.go(`${site.address}?game=herd&seed=7`);
  await tab.slide(record.moves[0]);
  await tab.untilMoves("herd-classic", record.moves);
  await tab.page.route(REST, (route) => route.abort());
  await tab.page.goto(site.address);
  await tab.page.getByText("Check the connection").waitFor();
  await tab.page.unroute(REST);
  await tab.go(`${site.address}?game=herd`);
  await tab.looksLike("first-returned", playing(record));
  tab.errors = tab.errors.filter((error) => !error.includes("Failed to load resource"));
});
