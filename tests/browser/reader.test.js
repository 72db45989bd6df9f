// The page as a screen reader meets it: only by roles and names.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { serve } from "../support/site.js";
import { until } from "../support/until.js";
import { openTab } from "./harness.js";

const site = await serve();
after(site.stop);

const LEVELS = { Herd: "Puzzles", Blocks: "Puzzles", Gems: "Levels", Trio: "Levels", Hex: "Puzzles" };

async function openWithReader(t) {
  const tab = await openTab(t, "webgpu", { size: [360, 640] });
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await tab.go(site.address);
  assert.equal(await tab.page.getByRole("button").count(), 1, "nothing is described until it is asked for");
  await tab.page.getByRole("button", { name: "Play with a screen reader" }).press("Enter");
  return tab;
}

/** As a screen reader does it: with a click, but no pointer. */
const press = (page, name) => page.getByRole("button", { name, disabled: false }).first().dispatchEvent("click");

async function assertAxeFindsNothing(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

test("a level of each game is won by roles and names, and axe finds nothing on the way", async (t) => {
  const { page } = await openWithReader(t);
  const [marked, won] = [page.getByRole("button", { name: /^Marked move/ }), page.getByRole("dialog", { name: "You did it!" })];
  const hint = page.getByRole("button", { name: "Hint", disabled: false });
  for (const [game, levels] of Object.entries(LEVELS)) {
    for (const name of [game, "Skip", new RegExp(`^${levels}`), /^Level 1\b/]) {
      await page.getByRole("button", { name }).first().waitFor();
      if (game === "Herd") await assertAxeFindsNothing(page);
      await press(page, name);
    }
    await page.getByRole("grid", { name: game }).getByRole("gridcell").first().waitFor();
    await assertAxeFindsNothing(page);
    for (await hint.waitFor(); await hint.isVisible(); await hint.or(won).waitFor()) {
      await press(page, "Hint");
      await marked.dispatchEvent("click");
      await marked.waitFor({ state: "detached" });
    }
    await assertAxeFindsNothing(page);
    await press(page, "Home");
  }
  await press(page, "Settings");
  await page.getByRole("slider", { name: "Music" }).waitFor();
  await assertAxeFindsNothing(page);
});

test("the focus is on real elements, keys work from them, and outcomes reach the live region", async (t) => {
  const tab = await openWithReader(t);
  const { page } = tab;
  const isFocused = (name) => until(async () => name.test(await page.evaluate(() => document.activeElement.ariaLabel)), `the focus is on ${name}`);
  const isSaid = (words) => until(async () => words.test(await page.locator("[aria-live]").textContent()), `${words} is said`);
  await isFocused(/^Herd$/);
  await page.keyboard.press("ArrowRight");
  await isFocused(/^Blocks$/);

  await tab.go(`${site.address}?game=trio&seed=1`);
  await isFocused(/Layer/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await isSaid(/^6 slots free/);
  await page.keyboard.press("2");
  await isSaid(/^Tray, place 1: .*Empty, 6 times/);
  await page.getByRole("button", { name: "Pause" }).click();
  await isFocused(/^Resume$/);
});
