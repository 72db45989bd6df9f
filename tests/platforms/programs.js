// How the game is started on each platform: with a deal, or with nothing asked for.
import { mkdirSync, readdirSync, existsSync, writeFileSync } from "node:fs";
import { chromiumFlags, chromiumPath } from "../support/chromium.js";
import { built, root } from "../support/native.js";
import { Desktop } from "./desktop.js";
import { WaylandDesktop } from "./wayland.js";

const DEAL = ["herd", "--seed", "7"];

/** `command` gives what starts the browser at an address. */
function browser(backend, command, env) {
  return {
    Desktop,
    backend,
    start({ processes }, { deal, site }) {
      return processes.start(command(`${site}${deal ? "?game=herd&seed=7" : ""}`, processes.folder), { env });
    },
  };
}

function chromium(backend) {
  return browser(backend, (address, folder) => [
    chromiumPath(),
    ...chromiumFlags(backend),
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    // The last keeps away the bar that warns of the other flags.
    ...[`--user-data-dir=${folder}/chromium`, "--password-store=basic", "--kiosk", "--test-type"],
    address,
  ]);
}

const FIREFOX = {
  "webgl.force-enabled": true,
  // Its question to the player would cover the game.
  "permissions.default.persistent-storage": 1,
  // No first-run pages, and no calls home.
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.couldRestoreSession.count": -1,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
};

function firefox(backend) {
  const preferences = { ...FIREFOX, "dom.webgpu.enabled": backend === "webgpu", "gfx.webgpu.ignore-blocklist": true };
  return browser(backend, (address, folder) => {
    mkdirSync(`${folder}/firefox`, { recursive: true });
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(`${folder}/firefox/user.js`, lines.join(""));
    return ["firefox-esr", "--no-remote", "--profile", `${folder}/firefox`, "--kiosk", address];
  });
}

/** WebKitGTK's own small browser, which is in a folder named for the processor. */
function miniBrowser() {
  return readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
}

function native(Desktop, program, env) {
  return {
    Desktop,
    start({ processes, clientEnv }, { deal }) {
      return processes.start([...program, ...(deal ? DEAL : [])], { env: { ...clientEnv, ...env } });
    },
  };
}

export const WINDOWS_GAME = `${root}/target/wine/x86_64-pc-windows-gnu/debug/clearing.exe`;

/** Returns the environment in which Wine can run the game. */
export function prepareWine(processes) {
  const { folder } = processes;
  // Rust's standard library needs a function that Debian's Wine lacks, so its older twin stands in.
  writeFileSync(`${folder}/exports.def`, "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n");
  processes.run(["x86_64-w64-mingw32-gcc", "-shared", "-o", `${folder}/bcryptprimitives.dll`, `${folder}/exports.def`]);
  // Wine does not let the window manager maximise it.
  writeFileSync(`${folder}/settings.json`, JSON.stringify({ fullscreen: true }));
  // This home's server outlives the game, and would write its registry while the folder is being removed.
  processes.runAtEnd(["wineserver", "--kill"]);
  processes.runAtEnd(["wineserver", "--wait"]);
  return { WINEPATH: folder, WINEDLLOVERRIDES: "mscoree,mshtml=", CLEARING_DATA_DIR: folder };
}

const wine = {
  Desktop,
  start({ processes }, { deal }) {
    return processes.start(["wine", WINDOWS_GAME, ...(deal ? DEAL : [])], { env: prepareWine(processes) });
  },
};

export const GAME = `${built}/clearing`;

export const PROGRAMS = {
  "chromium-webgpu": chromium("webgpu"),
  "chromium-webgl": chromium("webgl"),
  "firefox-webgpu": firefox("webgpu"),
  "firefox-webgl": firefox("webgl"),
  webkit: browser("webgl", (address) => [miniBrowser(), "--full-screen", address]),
  "x11-vulkan": native(Desktop, [GAME], { WGPU_BACKEND: "vulkan" }),
  "x11-opengl": native(Desktop, [GAME], { WGPU_BACKEND: "gl" }),
  wayland: native(WaylandDesktop, [GAME]),
  wine,
};
