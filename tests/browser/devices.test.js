// What the page asks of the browser and the device: sound, gamepads, sharing, files, lasting storage and the date.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { homeWithStreakUntil, streakShownUntil } from "../support/daily.js";
import { botGame, root } from "../support/native.js";
import { serve } from "../support/site.js";
import { until } from "../support/until.js";
import { HERD, openTab } from "./harness.js";

const site = await serve();
after(site.stop);

const FIRST_MOVE = botGame("herd", 7, 1).moves[0];
const AFTER_A_MOVE = [...HERD, `play ${FIRST_MOVE}`, "wait 3"];

async function startHerd(test, script, options) {
  const tab = await openTab(test, "webgpu", options);
  await tab.page.addInitScript(script);
  await tab.go(`${site.address}?game=herd&seed=7`);
  return tab;
}

test("sound waits for the first press, and every kind of gesture resumes it", async (t) => {
  const tab = await startHerd(t, () => {
    window.AudioContext = new Proxy(AudioContext, { construct: (Context, wanted) => (window.audio = new Context(...wanted)) });
  }, { touch: true });
  const isRunning = () => tab.page.evaluate(() => window.audio?.state === "running");
  await until(() => tab.page.evaluate(() => window.audio?.state === "suspended"), "the device is opened before the first press");
  await tab.page.evaluate(() => (window.firstAudio = window.audio));
  await tab.slide(FIRST_MOVE);
  await until(isRunning, "sound starts");
  assert.ok(await tab.page.evaluate(() => window.audio === window.firstAudio));
  for (const gesture of [() => tab.gesture([[2, 400]]), () => tab.page.keyboard.press("q"), () => tab.page.mouse.click(2, 400)]) {
    await tab.page.evaluate(() => window.audio.suspend());
    assert.ok(!(await isRunning()));
    await gesture();
    await until(isRunning, `sound resumes after ${gesture}`);
  }
});

test("a gamepad plays, and one that is unplugged lets go of its buttons", async (t) => {
  const tab = await openTab(t, "webgpu");
  await tab.page.addInitScript(() => {
    window.pads = [];
    let polled = () => {};
    navigator.getGamepads = () => {
      setTimeout(polled);
      return window.pads;
    };
    window.plug = (connected) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      window.pads = [connected ? { id: "pad", index: 0, connected, mapping: "standard", axes: [0, 0, 0, 0], buttons } : null];
      dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
    };
    window.push = async (button, ...states) => {
      for (const pressed of states) {
        Object.assign(window.pads[0].buttons[button], { pressed, value: Number(pressed) });
        await new Promise((done) => (polled = done));
      }
    };
  });
  const [LOWER_FACE, UP, LEFT] = [0, 12, 14];
  await tab.go(`${site.address}?game=blocks&mode=zen&seed=7`);
  await tab.looksLike("gamepad-start", ["start blocks zen 7"]);
  await tab.page.evaluate(() => window.plug(true));
  for (const button of [LEFT, LOWER_FACE, UP]) await tab.page.evaluate((index) => window.push(index, true, false), button);
  await tab.untilMoves("blocks-zen", ["left", "cw", "drop"]);

  const moves = async () => (await tab.stored("games/blocks-zen.json")).moves;
  await tab.page.evaluate((index) => window.push(index, true).then(() => window.plug(false)), LEFT);
  for (let drops = 0; drops < 2; drops++) {
    await tab.page.waitForTimeout(600);
    await tab.page.keyboard.press("Space");
  }
  await until(async () => (await moves()).filter((move) => move === "drop").length === 3, "the pieces drop");
  assert.deepEqual((await moves()).slice(-3), ["left", "drop", "drop"]);

  const before = await moves();
  await tab.page.evaluate(() => window.plug(true));
  for (const button of [LEFT, UP]) await tab.page.evaluate((index) => window.push(index, true, false), button);
  await tab.untilMoves("blocks-zen", [...before, "left", "drop"]);
});

test("Share uses the system's sheet, copies if that fails, and does nothing if it is dismissed", async (t) => {
  const tab = await startHerd(t, () => {
    navigator.share = async (shared) => {
      window.shared = shared;
      if (window.refusal) throw new DOMException("", window.refusal);
    };
  });
  await tab.slide(FIRST_MOVE);
  const paused = await tab.tapAll(["pause", "more"], AFTER_A_MOVE);
  for (const [refusal, copies] of [[undefined, false], ["AbortError", false], ["NotAllowedError", true]]) {
    await tab.page.evaluate((name) => Object.assign(window, { refusal: name, shared: undefined }) && null, refusal);
    await tab.tapAll(["share", "share-link"], paused);
    const { url } = await until(() => tab.page.evaluate(() => window.shared), "the sheet is asked for");
    assert.ok(url.startsWith(`${site.address}#clearing-game.`));
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), copies ? url : "");
  }
});

test("a shared picture is saved as a PNG where the system has no sheet for it", async (t) => {
  const tab = await startHerd(t, () => delete Navigator.prototype.canShare);
  await tab.slide(FIRST_MOVE);
  const download = tab.page.waitForEvent("download");
  await tab.tapAll(["pause", "more", "share", "share-picture"], AFTER_A_MOVE);
  const { width, height, data } = PNG.sync.read(readFileSync(await (await download).path()));
  assert.equal(width / height, 0.8);
  assert.ok(new Set(data).size > 200, "it is no blank");
});

test("a touch vibrates, a replay keeps the screen on, and the theme follows the system", async (t) => {
  const tab = await startHerd(t, () => {
    window.asked = [];
    navigator.vibrate = () => window.asked.push("vibrate");
    navigator.wakeLock.request = async () => window.asked.push("awake") && { release: () => window.asked.push("release") };
  }, { touch: true });
  const asked = (what) => until(() => tab.page.evaluate((name) => window.asked.includes(name), what), `the page asks for ${what}`);
  await tab.slide(FIRST_MOVE);
  await asked("vibrate");
  await tab.page.emulateMedia({ colorScheme: "dark" });
  await tab.looksLike("night", ['store settings.json {"theme":"night"}', "touch", ...AFTER_A_MOVE]);
  const link = readFileSync(`${root}/tests/fixtures/v1/link.txt`, "utf8").trim();
  await tab.page.evaluate((code) => (location.hash = code), link);
  await tab.page.waitForTimeout(1500);
  await tab.tap("watch", [`open ${link}`, "wait 1"]);
  await asked("awake");
  await tab.page.keyboard.press("Escape");
  await asked("release");
});

test("a file is picked through an input that is in the document, as often as is wanted", async (t) => {
  const tab = await openTab(t, "webgpu");
  await tab.go(site.address);
  const steps = await tab.tapAll(["settings", "transfer"], ["home"]);
  const choosing = tab.page.waitForEvent("filechooser");
  await tab.tap("import-file", steps);
  const chooser = await choosing;
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
  await chooser.setFiles(`${root}/tests/fixtures/v1/exported-profile.json`);
  await until(async () => (await tab.stored("records/herd-classic.json"))?.history.length === 1, "the profile is imported");
});

test("lasting storage is asked for at the first move; refused, Settings offers installing and exporting", async (t) => {
  const tab = await startHerd(t, () => {
    window.asked = 0;
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => {
      window.asked++;
      return Boolean(window.installed);
    };
  });
  assert.equal(await tab.page.evaluate(() => window.asked), 0);
  await tab.slide(FIRST_MOVE);
  await until(() => tab.page.evaluate(() => window.asked === 1), "the browser is asked");
  await tab.page.evaluate(() => {
    const prompt = async () => {
      window.installed = true;
      dispatchEvent(new Event("appinstalled"));
    };
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  const warned = await tab.tapAll(["pause", "more", "settings", "saves-at-risk"], [...AFTER_A_MOVE, "at-risk button"]);
  await tab.looksLike("saves-at-risk", warned);
  const download = tab.page.waitForEvent("download");
  await tab.tap("export-file", warned);
  assert.match((await download).suggestedFilename(), /^clearing-profile-.*\.json$/);

  await tab.tap("install", warned);
  await until(() => tab.page.evaluate(() => window.asked === 2), "the browser is asked again");
  const reassured = [...warned, "saves-kept", "wait 1"];
  await tab.looksLike("saves-promised", reassured);
  await tab.tap("close", reassured);
  await tab.looksLike("saves-kept", [...AFTER_A_MOVE, "tap pause", "tap settings"]);
});

test("a browser with no storage manager gets the warning too", async (t) => {
  const tab = await startHerd(t, () => delete Navigator.prototype.storage);
  await tab.slide(FIRST_MOVE);
  await tab.looksLike("no-storage-manager", await tab.tapAll(["pause", "more", "settings"], [...AFTER_A_MOVE, "at-risk menu"]));
});

test("Home, left alone, follows midnight; and a change of time zone is heeded", async (t) => {
  const tab = await openTab(t, "webgpu");
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Emulation.setTimezoneOverride", { timezoneId: "Europe/Berlin" });
  await tab.page.addInitScript((profile) => {
    localStorage.setItem("clearing/profile.json", profile);
    // Only the date is moved. Timers keep real time.
    const RealDate = Date;
    window.setDate = (text) => (window.shift = RealDate.parse(text) - RealDate.now());
    window.setDate("2027-03-01T23:00:01+01:00");
    const now = () => RealDate.now() + window.shift;
    window.Date = new Proxy(RealDate, {
      construct: (_, given) => (given.length > 0 ? new RealDate(...given) : new RealDate(now())),
      get: (_, name) => (name === "now" ? now : RealDate[name]),
    });
  }, streakShownUntil("2027-03-01"));
  await tab.go(site.address);
  await tab.looksLike("before-midnight", homeWithStreakUntil("today"));
  // Midnight comes after the ten seconds for which input keeps a screen awake.
  await tab.page.evaluate(() => window.setDate("2027-03-01T23:59:45+01:00"));
  await tab.page.mouse.move(1, 1);
  await tab.looksLike("after-midnight", homeWithStreakUntil("yesterday"));

  await session.send("Emulation.setTimezoneOverride", { timezoneId: "America/Chicago" });
  await tab.page.mouse.move(2, 2);
  await tab.looksLike("further-west", homeWithStreakUntil("today"));
});
