// What only the native program does: choosing a GPU, placing its window, dialogs, the disk, the speakers and the date.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { homeWithStreakUntil, streakShownUntil } from "../support/daily.js";
import { built, root } from "../support/native.js";
import { until } from "../support/until.js";
import { Desktop } from "./desktop.js";
import { Model } from "./model.js";
import { Processes, hasEnded } from "./processes.js";
import { GAME, WINDOWS_GAME, prepareWine } from "./programs.js";
import { SoundServer } from "./sound.js";
import { WaylandDesktop } from "./wayland.js";

const HERD = [GAME, "herd", "--seed", "7"];
const DAY = 86_400_000;

const herd = new Model("herd");
const deal = herd.after("start herd classic 7");
const moves = ["slide 1 0 0", "slide 4 0 5"].map((move) => herd.move(move));

/** A desktop, and the game's data folder on it. */
async function open(t, name, options, kind = Desktop) {
  const processes = new Processes(t, name);
  const data = (processes.env.CLEARING_DATA_DIR = `${processes.folder}/data`);
  mkdirSync(data);
  const stored = (file) => (existsSync(`${data}/${file}`) ? JSON.parse(readFileSync(`${data}/${file}`, "utf8")) : undefined);
  return { processes, data, stored, desktop: await kind.open(processes, options) };
}

async function close(desktop, game) {
  desktop.closeWindow();
  await until(() => hasEnded(game), "the game ends");
}

for (const call of ["vkCreateDevice", "vkCreateGraphicsPipelines", "vkCreateSwapchainKHR"]) {
  test(`x11: with a Vulkan driver that fails in ${call}, the game goes on to OpenGL`, async (t) => {
    const { processes, desktop } = await open(t, call);
    const driver = `${processes.folder}/driver.json`;
    const ICD = { library_path: `${built}/examples/libbroken_vulkan.so`, api_version: "1.3.0" };
    writeFileSync(driver, JSON.stringify({ file_format_version: "1.0.0", ICD }));
    const env = { VK_ICD_FILENAMES: driver, BROKEN_CALL: call };
    assert.throws(() => processes.run(HERD, { ...env, WGPU_BACKEND: "vulkan" }), /the GPU cannot be used/);
    processes.start(HERD, { env });
    await desktop.looksLike(deal);
    await desktop.perform(moves[0]);
  });
}

test("wine: started without a console, a failure is shown in a dialog", async (t) => {
  const { processes, desktop } = await open(t, "wine-failure", { framed: true });
  // Metal is the one back end that Windows can never have.
  const env = { ...prepareWine(processes), WGPU_BACKEND: "metal" };
  // Started so, it has no console, as when its icon is opened.
  const starter = processes.start(["wine", "start", "/wait", "/unix", WINDOWS_GAME], { env });
  // The game's own window fills the screen.
  const isDialog = () => Number(processes.attempt(["xwininfo", "-name", "Clearing"])?.match(/Width: (\d+)/)[1]) < 500;
  await until(isDialog, "the dialog opens");
  await sleep(1000);
  desktop.saveScreenshot();
  assert.ok(!hasEnded(starter));
  desktop.key("Return");
  await until(() => hasEnded(starter), "the game ends");
});

test("x11: the first window fits a 1080p screen at 150%, and maximising does not change its own size", async (t) => {
  const { processes, desktop, stored } = await open(t, "window", { size: [1920, 1080], framed: true });
  const env = { WINIT_X11_SCALE_FACTOR: "1.5" };
  const place = () => {
    const lines = processes.attempt(["xwininfo", "-name", "Clearing"]) ?? "";
    const [left, top, width, height] = ["Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"].map((name) => Number(lines.match(`${name}: +(-?\\d+)`)?.[1]));
    return lines.includes("IsViewable") && { left, top, width, height };
  };
  const maximise = (change) => processes.run(["wmctrl", "-F", "-r", "Clearing", "-b", `${change},maximized_vert,maximized_horz`]);
  const first = processes.start(HERD, { env });
  await until(() => stored("games/herd-classic.json"), "the game starts");
  const normal = await until(place, "the window opens");
  const TASK_BAR = 72;
  assert.ok(normal.left >= 0 && normal.top >= 0 && normal.left + normal.width <= 1920 && normal.top + normal.height <= 1080 - TASK_BAR, JSON.stringify(normal));

  desktop.xdotool("search", "--name", "^Clearing$", "windowsize", "--sync", 900, 600, "sleep", 0.5, "key", "q");
  await until(() => String(stored("settings.json")?.window_size) === "600,400", "the size is remembered");
  maximise("add");
  await until(() => place().width === 1920, "the window is maximised");
  desktop.key("q");
  await until(() => stored("settings.json").maximised, "that is remembered");
  await close(desktop, first);

  processes.start([GAME], { env });
  await until(() => place().width === 1920, "the window opens maximised");
  maximise("remove");
  await until(() => place().width === 900 && place().height === 600, () => `the window is ${JSON.stringify(place())}`);
});

test("x11: play goes on while the disk is stuck, and closing waits for the save", async (t) => {
  const { processes, desktop, data, stored } = await open(t, "stuck-disk");
  const game = processes.start(HERD);
  await desktop.looksLike(deal);
  await until(() => stored("games/herd-classic.json"), "the deal is saved");
  const holder = processes.start(["flock", `${data}/.lock`, "cat"]);
  await until(() => processes.attempt(["flock", "--nonblock", `${data}/.lock`, "true"]) === undefined, "the lock is held");
  for (const move of moves) await desktop.perform(move);
  desktop.closeWindow();
  await sleep(1000);
  assert.ok(!hasEnded(game) && stored("games/herd-classic.json").moves.length === 0);
  holder.stdin.end();
  await until(() => hasEnded(game), "the game ends");
  assert.equal(stored("games/herd-classic.json").moves.length, 2);
});

test("x11: sound comes when a sound server does, and again after it restarts", async (t) => {
  const { processes, desktop } = await open(t, "sound-server");
  SoundServer.configure(processes);
  processes.start(HERD);
  await desktop.looksLike(deal);
  await desktop.perform(moves[0]);
  const sound = await SoundServer.open(processes);
  await sound.untilHeard("from a server that came late");
  await sound.restart();
  await sound.untilHeard("after the server restarts");
});

const transfer = new Model("transfer");
const home = transfer.after("home");
const toTransfer = ["settings", "transfer"].map((id) => transfer.tap(id));
const [saveButton, openButton] = ["export-file", "import-file"].map((id) => [transfer.button(id)]);

for (const [name, kind] of [["x11", Desktop], ["wayland", WaylandDesktop]]) {
  test(`${name}: a profile is opened and saved through the desktop's dialogs`, async (t) => {
    const { processes, desktop, stored } = await open(t, `${name}-dialogs`, {}, kind);
    const choose = async (path) => {
      await until(() => desktop.hasFocus("zenity"), "a dialog opens");
      desktop.xdotool("sleep", 2, "key", "ctrl+l", "sleep", 0.5, "key", "ctrl+a", "type", "--delay", 40, path);
      desktop.xdotool("sleep", 1, "key", "Return");
    };
    processes.start([GAME], { env: desktop.clientEnv });
    await desktop.looksLike(home);
    for (const step of toTransfer) await desktop.perform(step);
    copyFileSync(`${root}/tests/fixtures/v1/exported-profile.json`, `${processes.folder}/in.json`);
    desktop.gesture(openButton);
    await choose(`${processes.folder}/in.json`);
    await until(() => stored("records/herd-classic.json")?.history.length === 1, "the profile is imported");
    await until(() => desktop.hasFocus("clearing"), "the dialog closes");
    desktop.gesture(saveButton);
    await choose(`${processes.folder}/data/out.json`);
    await until(() => stored("out.json")?.unfinished.length === 1, "the profile is exported");
  });
}

test("x11: with no dialog to show, a profile is still saved, in the data folder", async (t) => {
  const { processes, desktop, data } = await open(t, "no-dialog");
  processes.start([GAME], { env: { PATH: data } });
  await desktop.looksLike(home);
  for (const step of toTransfer) await desktop.perform(step);
  desktop.gesture(saveButton);
  await until(() => readdirSync(data).some((name) => name.startsWith("clearing-profile-")), "the profile is exported");
});

const [doneToday, doneYesterday] = ["today", "yesterday"].map((when) => new Model(when).after(...homeWithStreakUntil(when)));
const dateOf = (time) => new Date(time).toISOString().slice(0, 10);

test("x11: Home, left alone, follows a real midnight", async (t) => {
  const { processes, desktop, data } = await open(t, "midnight");
  // A time zone that is ahead by just enough for midnight to come in 40 seconds.
  const midnight = 1000 * Math.round(Date.now() / 1000 + 40);
  const ahead = DAY - (midnight % DAY);
  writeFileSync(`${data}/profile.json`, streakShownUntil(dateOf(midnight + ahead - 1)));
  processes.start([GAME], { env: { TZ: `ZZZ-${new Date(ahead).toISOString().slice(11, 19)}` } });
  await desktop.looksLike(doneToday);
  await desktop.looksLike(doneYesterday);
  assert.ok(Date.now() >= midnight);
});

test("x11: a change of the system's time zone is heeded", async (t) => {
  const { processes, desktop, data } = await open(t, "time-zone");
  // These are a day apart at every hour.
  const [west, east] = ["Etc/GMT+12", "Etc/GMT-12"].map((zone) => `/usr/share/zoneinfo/${zone}`);
  await until(() => (DAY / 2 - (Date.now() % (DAY / 2))) > 60_000, "midnight there has passed");
  const zone = `${processes.folder}/localtime`;
  copyFileSync(west, zone);
  writeFileSync(`${data}/profile.json`, streakShownUntil(dateOf(Date.now() - DAY / 2)));
  // The game alone sees this file as the system's zone.
  processes.start(["unshare", "--map-root-user", "--mount", "sh", "-c", 'mount --bind "$0" /etc/localtime && exec "$1"', zone, GAME]);
  await desktop.looksLike(doneToday);
  await sleep(1100);
  writeFileSync(zone, readFileSync(east));
  desktop.gesture([[1, 1]]);
  await sleep(1100);
  desktop.gesture([[1, 1]]);
  await desktop.looksLike(doneYesterday);
});
