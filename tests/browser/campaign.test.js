import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { root, tour } from "../support/native.js";
import { serve } from "../support/site.js";
import { until } from "../support/until.js";
import { openTab, opening } from "./harness.js";

const site = await serve();
after(site.stop);

function levelOf(game, id) {
  const folder = `${root}/assets/levels/${game}`;
  const name = readdirSync(folder).find((file) => file.endsWith(`-${id}.json`));
  return JSON.parse(readFileSync(`${folder}/${name}`, "utf8"));
}

test("a drag scrolls the map and opens nothing, and a tap opens a level", async (t) => {
  const tab = await openTab(t, "webgpu", { touch: true });
  const scroll = () => tab.page.evaluate(() => JSON.stringify(history.state).match(/scroll\D+(\d+)/)?.[1]);
  const map = ["start gems levels", "touch"];
  await tab.go(`${site.address}?game=gems&mode=levels`);
  await tab.looksLike("map", map);
  const atFirst = Number(await scroll());
  await tab.gesture([200, 300, 400, 500, 600].map((y) => [195, y]));
  await until(async () => Number(await scroll()) > atFirst, "the map has come to rest further up");
  await tab.tap("to-next", [...map, "scroll -2000", "wait 1"]);
  await tab.looksLike("map-again", map);
  await tab.looksLike("map-level", await tab.tapAll(["level/1"], map));
});

test("a level of version 2 opens from a link, is played by touch, and resumes after a reload", async (t) => {
  const tab = await openTab(t, "webgpu", { touch: true });
  const { moves } = levelOf("gems", "through-the-gate");
  const link = { game: "gems", level: "through-the-gate" };
  await tab.go(`${site.address}#${encodeURIComponent(JSON.stringify(link))}`);
  const steps = [...opening(link), "touch"];
  await tab.looksLike("gate", steps);
  await tab.gesture(JSON.parse(tour([...steps, `aim ${moves[0]}`])));
  await tab.untilMoves("gems-levels-through-the-gate", moves.slice(0, 1));
  assert.equal((await tab.stored("games/gems-levels-through-the-gate.json")).version, 2);
  await tab.go();
  await tab.looksLike("gate-reloaded", [...steps, `play ${moves[0]}`, "wait 12"]);
});
