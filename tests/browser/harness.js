// Serves the built site, opens it in Chromium, and asks the native build where things are and how they should look.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const built = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug");
const pictures = resolve(root, "target/browser-tests");
mkdirSync(pictures, { recursive: true });

const QUIET = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
const FLAGS = {
  webgpu: ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader", "--use-webgpu-adapter=swiftshader", "--use-angle=swiftshader"],
  webgl: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  neither: ["--disable-gpu", "--disable-3d-apis"],
};

export async function serve() {
  const server = spawn(`${built}/xtask`, ["serve", "--port", "0"]);
  const [line] = await once(server.stdout, "data");
  return { address: String(line).match(/http\S+/)[0], stop: () => server.kill() };
}

export function native(args, input) {
  return execFileSync(`${built}/clearing`, args, { input, encoding: "utf8", stdio: "pipe" });
}

export function tour(commands) {
  return execFileSync(`${built}/examples/tour`, { input: commands.join("\n"), encoding: "utf8", stdio: "pipe" });
}

export async function until(check, what) {
  for (let tries = 0; tries < 300; tries++) {
    if (await check()) return;
    await new Promise((done) => setTimeout(done, 100));
  }
  assert.fail(typeof what === "function" ? what() : `never happened: ${what}`);
}

/** A browser tab that closes with the test, which fails if the page logged an error. */
export async function openTab(test, backend, { size = [390, 844], touch = false, ratio = 1, serviceWorkers = "block" } = {}) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: [...QUIET, ...FLAGS[backend], `--force-device-scale-factor=${ratio}`] });
  const viewport = { width: size[0], height: size[1] };
  const context = await browser.newContext({ viewport, serviceWorkers, hasTouch: touch, deviceScaleFactor: ratio, locale: "en-GB", permissions: ["clipboard-read", "clipboard-write"] });
  const tab = new Tab(await context.newPage(), size, touch);
  test.after(async () => {
    await browser.close();
    assert.deepEqual(tab.errors, []);
  });
  return tab;
}

export class Tab {
  errors = [];
  fetched = [];

  constructor(page, size, touch) {
    Object.assign(this, { page, size, touch });
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("request", (request) => this.fetched.push(request.url()));
  }

  async go(address) {
    await (address ? this.page.goto(address) : this.page.reload());
    await this.page.locator("#cover").waitFor({ state: "hidden", timeout: 60_000 });
    await this.page.waitForTimeout(700);
  }

  /** The words, buttons and board that the native build shows after `commands`, at this tab's size. */
  marksAfter(commands) {
    return JSON.parse(tour([`size ${this.size.join(" ")}`, ...commands, "marks"]));
  }

  async tap(label, commands) {
    const { min, max } = this.marksAfter(commands).find((mark) => mark.role === "Button" && mark.text === label);
    await this.gesture([[(min[0] + max[0]) / 2, (min[1] + max[1]) / 2]]);
    await this.page.waitForTimeout(900);
  }

  /** Presses at the first point, passes through the rest, and lets go. */
  async gesture([first, ...rest]) {
    if (this.touch) {
      const session = await this.page.context().newCDPSession(this.page);
      const send = (type, points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
      await send("touchStart", [first]);
      for (const point of rest) await send("touchMove", [point]);
      await send("touchEnd", []);
    } else {
      await this.page.mouse.move(...first);
      await this.page.mouse.down();
      for (const point of rest) await this.page.mouse.move(...point, { steps: 3 });
      await this.page.mouse.up();
      await this.page.mouse.move(1, 1);
    }
  }

  async stored(name) {
    return JSON.parse(await this.page.evaluate((key) => localStorage.getItem(key), `clearing/${name}`));
  }

  /** Waits until the page looks as the native build does after `commands`. */
  async looksLike(name, commands) {
    const [ours, theirs] = ["native", "browser"].map((side) => `${pictures}/${name}-${side}.png`);
    tour([`size ${this.size.join(" ")}`, ...commands, "wait 12", `shot ${ours}`]);
    const wanted = PNG.sync.read(readFileSync(ours)).data;
    let differing;
    await until(async () => {
      const found = PNG.sync.read(await this.page.screenshot({ path: theirs })).data;
      differing = wanted.reduce((count, value, index) => count + (Math.abs(value - found[index]) > 12), 0) / wanted.length;
      return differing < 0.0004;
    }, () => `${(100 * differing).toFixed(2)}% of ${theirs} differs from ${ours}`);
  }
}

/** A static host for the site under a sub-path, which can publish another release of it, or go away. */
export async function host(path) {
  const site = resolve(root, "target/web");
  const builtAs = readFileSync(`${site}/index.html`, "utf8").match(/data-release="(\w+)"/)[1];
  const types = { html: "text/html", js: "text/javascript", svg: "image/svg+xml" };
  const published = { release: builtAs, missing: undefined };
  const server = createServer(({ url }, response) => {
    const name = url.split("?")[0].replace(path, "") || "index.html";
    const file = readdirSync(site).find((found) => found.replace(builtAs, published.release) === name);
    if (!url.startsWith(path) || !file || name.endsWith(published.missing)) return response.writeHead(404).end();
    const bytes = readFileSync(`${site}/${file}`);
    response.writeHead(200, { "Content-Type": types[name.split(".").pop()] ?? "application/octet-stream" });
    response.end(["index.html", "worker.js"].includes(name) ? String(bytes).replaceAll(builtAs, published.release) : bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${path}`, published, stop };
}
