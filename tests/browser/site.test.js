import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { botGame, root, tour } from "../support/native.js";
import { SITE_FOLDER, host, releaseIn, serve } from "../support/site.js";
import { until } from "../support/until.js";
import { HERD, Tab, openTab, opening, playing } from "./harness.js";

const site = await serve();
after(site.stop);

for (const backend of ["webgpu", "webgl"]) {
  for (const touch of [false, true]) {
    const name = `${backend}-${touch ? "touch" : "mouse"}`;
    test(`Herd on ${name} looks as it does natively, takes a drag, and resumes after a reload`, async (t) => {
      const tab = await openTab(t, backend, { touch, size: touch ? [390, 844] : [960, 540] });
      await tab.go(`${site.address}?game=herd&seed=7`);
      const modules = tab.fetched.flatMap((address) => address.match(/web\w+\.wasm$/) ?? []);
      assert.deepEqual(modules, [`${backend}_bg.wasm`, `${backend}_rest.wasm`]);
      await tab.looksLike(name, HERD);
      const record = botGame("herd", 7, 1);
      await tab.slide(record.moves[0]);
      await tab.untilMoves("herd-classic", record.moves);
      await tab.go();
      await tab.looksLike(`${name}-reloaded`, playing(record));
    });
  }

  test(`${backend} plays on after its device is lost`, async (t) => {
    const tab = await openTab(t, backend);
    await tab.page.addInitScript(() => {
      const request = globalThis.GPUAdapter?.prototype.requestDevice;
      if (request) GPUAdapter.prototype.requestDevice = async function (...wanted) { return (window.device = await request.apply(this, wanted)); };
    });
    await tab.go(`${site.address}?game=herd&seed=7`);
    await tab.page.evaluate(async () => {
      if (window.device) return window.device.destroy();
      const loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
      loser.loseContext();
      await new Promise((done) => setTimeout(done, 1200));
      loser.restoreContext();
    });
    await tab.page.waitForTimeout(2500);
    const record = botGame("herd", 7, 1);
    await tab.slide(record.moves[0]);
    await tab.looksLike(`${backend}-restored`, playing(record));
  });
}

test("Blocks is played by touch", async (t) => {
  const tab = await openTab(t, "webgpu", { touch: true });
  await tab.go(`${site.address}?game=blocks&mode=zen&seed=7`);
  await tab.looksLike("blocks-touch-start", ["touch", "start blocks zen 7"]);
  const at = tab.onBoard(["touch", "start blocks zen 7"]);
  await tab.gesture([at(0.5, 0.5)]);
  await tab.gesture([at(0.5, 0.5), at(0.4, 0.5), at(0.29, 0.5)]);
  await tab.gesture([at(0.5, 0.5), at(0.5, 0.4), at(0.5, 0.3)]);
  await tab.page.keyboard.press("Space");
  await tab.untilMoves("blocks-zen", ["cw", "left", "left", "hold", "drop"]);
});

for (const [game, mode] of [["gems", "moves"], ["trio", "classic"], ["hex", "classic"]]) {
  test(`${game} is played by touch, and looks as it does natively`, async (t) => {
    const tab = await openTab(t, "webgpu", { touch: true });
    await tab.go(`${site.address}?game=${game}&mode=${mode}&seed=7`);
    const steps = [`start ${game} ${mode} 7`, "touch"];
    const { moves } = botGame(game, 7, 3);
    for (const [index, move] of moves.entries()) {
      await tab.gesture(JSON.parse(tour([...steps, `aim ${move}`])));
      await tab.untilMoves(`${game}-${mode}`, moves.slice(0, index + 1));
      steps.push(`play ${move}`, "wait 12");
      await tab.page.waitForTimeout(game === "gems" ? 5000 : 900);
    }
    await tab.looksLike(game, steps);
  });
}

test("at a pixel ratio of 1.5 the canvas keeps its size, takes a drag, and left alone draws nothing", async (t) => {
  const tab = await openTab(t, "webgpu", { ratio: 1.5, size: [400, 800], touch: true });
  await tab.page.addInitScript(() => {
    const acquire = GPUCanvasContext.prototype.getCurrentTexture;
    window.drawn = 0;
    GPUCanvasContext.prototype.getCurrentTexture = function () { window.drawn++; return acquire.call(this); };
  });
  await tab.go(`${site.address}?game=herd&seed=7`);
  const { moves } = botGame("herd", 7, 1);
  await tab.slide(moves[0]);
  await tab.untilMoves("herd-classic", moves);
  const drawn = () => tab.page.evaluate(() => window.drawn);
  await until(async () => {
    const before = await drawn();
    await tab.page.waitForTimeout(2500);
    return before > 0 && before === (await drawn());
  }, "the frames stop");
  assert.deepEqual(await tab.page.locator("canvas").evaluate(({ width, height }) => [width, height]), [600, 1200]);
});

test("every pinned game goes as it does natively", async (t) => {
  const tab = await openTab(t, "webgpu");
  const pinned = readFileSync(`${root}/tests/fixtures/v1/seeds.jsonl`, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  await tab.go(site.address);
  // A finished game is only shown and not saved, so each stops one move short.
  for (const record of pinned.map((game) => ({ ...game, moves: game.moves.slice(0, -1) })).filter(({ moves }) => moves.length > 0)) {
    await tab.page.evaluate((text) => (location.hash = encodeURIComponent(text)), JSON.stringify({ ...record, expect: undefined }));
    // A deal that differed would have moves rejected, and those are left out of the save.
    await tab.untilMoves(`${record.game}-${record.mode}`, record.moves.filter((move) => !move.startsWith("wait")));
  }
  const record = botGame("herd", 3, 70);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.go(`${site.address}?lang=en#${encodeURIComponent(JSON.stringify(record))}`);
  await tab.looksLike("long-game", opening(record));
});

test("a native link opens in the browser, and the browser's link opens natively", async (t) => {
  const tab = await openTab(t, "webgpu");
  const link = readFileSync(`${root}/tests/fixtures/v1/link.txt`, "utf8").trim();
  await tab.go(`${site.address}#${link}`);
  await tab.tapAll(["try-to-beat", "pause", "more", "share", "share-message"], [`open ${link}`, "wait 1"]);
  assert.equal((await tab.stored("games/herd-classic.json")).save.rival, 3928);
  const shared = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(shared.includes(`${site.address}#clearing-challenge.`));
  assert.ok(tab.treeAfter([`open ${shared.replaceAll("\n", " ")}`]).some((node) => node.name === "Herd · Classic"));
});

test("a pasted profile merges, a second tab keeps it, and it can be downloaded", async (t) => {
  const first = await openTab(t, "webgpu");
  const second = new Tab(await first.page.context().newPage(), first.size, false);
  await second.go(`${site.address}?game=herd&mode=zen&seed=7`);
  await first.page.bringToFront();
  await first.go(site.address);
  await first.page.evaluate((text) => navigator.clipboard.writeText(text), readFileSync(`${root}/tests/fixtures/v1/exported-profile.json`, "utf8"));
  await first.page.keyboard.press("Control+V");
  await until(async () => (await first.stored("records/herd-classic.json"))?.history.length === 1, "the profile is imported");
  await second.page.bringToFront();
  await second.slide(botGame("herd", 7, 1).moves[0]);
  const download = second.page.waitForEvent("download");
  await second.tapAll(["pause", "new-game", "pause", "more", "settings", "transfer", "export-file"], ["start herd zen 7", "at-risk menu"]);
  const { history, unfinished } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  assert.deepEqual([history.length, unfinished.length], [2, 2]);
  assert.deepEqual(second.errors, []);
});

test("a record saved as UTF-16 opens when it is dropped on the page", async (t) => {
  const tab = await openTab(t, "webgpu");
  await tab.go(site.address);
  const record = botGame("herd", 2, 9);
  await tab.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "game.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [...Buffer.from(`\ufeff${JSON.stringify(record, null, 2)}\r\n`, "utf16le")]);
  await tab.untilMoves("herd-classic", record.moves);
});

test("play goes on when storage is refused", async (t) => {
  const tab = await openTab(t, "webgpu");
  await tab.page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }));
  await tab.go(`${site.address}?game=herd&seed=7`);
  const record = botGame("herd", 7, 1);
  await tab.slide(record.moves[0]);
  await tab.looksLike("no-storage", playing(record));
});

test("under a sub-path it installs, takes a new release whole or not at all, and resumes offline", async (t) => {
  const { address, published, stop } = await host("/games/clearing/");
  t.after(stop);
  const tab = await openTab(t, "webgpu", { serviceWorkers: "allow" });
  const cached = () => tab.page.evaluate(() => caches.keys());
  const release = () => tab.page.locator("canvas").getAttribute("data-release");
  const update = () => tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await tab.go(`${address}?game=herd&seed=7`);
  const record = botGame("herd", 7, 1);
  await tab.slide(record.moves[0]);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const session = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  const first = releaseIn(SITE_FOLDER);
  Object.assign(published, { release: "halfway", missing: ".wasm" });
  await update();
  await tab.go();
  assert.equal(await release(), first);
  Object.assign(published, { release: "second", missing: undefined });
  await update();
  await until(async () => String(await cached()) === `clearing ${address} second webgpu`, "the new release takes over");

  stop();
  await tab.go();
  assert.equal(await release(), "second");
  await tab.looksLike("offline", playing(record));
  assert.deepEqual(tab.fetched.filter((fetched) => !fetched.startsWith(address)), []);
  tab.errors = tab.errors.filter((error) => !/ERR_(FAILED|CONNECTION)|fetching the script/.test(error));
});
