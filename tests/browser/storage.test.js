// The browser's real limit on storage.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { botGame } from "../support/native.js";
import { serve } from "../support/site.js";
import { until } from "../support/until.js";
import { openTab } from "./harness.js";

const site = await serve();
after(site.stop);

/** Opens the site's origin without the game, and gives the page a way to write a first release's profile. */
async function blankTab(t) {
  const tab = await openTab(t, "webgpu");
  await tab.page.addInitScript(() => {
    window.profileOf = (games) => {
      let state = 1;
      const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
      let played = 1_600_000_000;
      const history = Array.from({ length: games }, () => ({
        id: below(2 ** 27) * 2 ** 26 + below(2 ** 26), game: "hex", mode: "classic", played: (played += 30 + below(900)),
        status: "lost", rank: 10 * below(3000), turns: 10 + below(200),
      }));
      return JSON.stringify({ version: 1, history });
    };
    window.fillStorage = () => {
      for (let size = 1 << 22, key = 0; size > 0; ) {
        try {
          localStorage.setItem(`filler-${key++}`, " ".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    };
  });
  await tab.page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await tab.page.goto(`${site.address}blank`);
  return tab;
}

const keysOf = (tab) => tab.page.evaluate(() => Object.keys(localStorage));
const blocksIn = async (tab) => (await keysOf(tab)).filter((key) => key.includes("records/archive-")).length;

async function assertAMoveIsSaved(tab) {
  await tab.go(`${site.address}?game=herd&seed=7`);
  const { moves } = botGame("herd", 7, 1);
  await tab.slide(moves[0]);
  await tab.untilMoves("herd-classic", moves);
}

test("two hundred thousand games fit, with the reserve untouched", async (t) => {
  const tab = await blankTab(t);
  await tab.go(site.address);
  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([window.profileOf(200_000)], "profile.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await until(async () => (await blocksIn(tab)) === Math.floor(200_000 / 512), "the history is stored");
  await assertAMoveIsSaved(tab);
  assert.ok((await keysOf(tab)).includes("clearing/reserve-1"));
});

test("storage that the first release filled is migrated, and games are saved again", async (t) => {
  const tab = await blankTab(t);
  await tab.page.evaluate(() => {
    localStorage.setItem("clearing/profile.json", window.profileOf(35_000));
    window.fillStorage();
  });
  await assertAMoveIsSaved(tab);
  assert.equal(await blocksIn(tab), Math.floor(35_000 / 512));
  assert.equal(await tab.stored("profile.json"), null);
});

test("a large unreadable profile is set aside, and the game in hand has room when all else is full", async (t) => {
  const tab = await blankTab(t);
  await tab.page.evaluate(() => localStorage.setItem("clearing/profile.json", "?".repeat(3_300_000)));
  await tab.go(site.address);
  await until(async () => (await keysOf(tab)).includes("clearing/reserve-1"), "room is reserved");
  assert.ok((await keysOf(tab)).includes("clearing/profile.json.unreadable-1"));
  await tab.page.evaluate(() => window.fillStorage());
  await assertAMoveIsSaved(tab);
});
