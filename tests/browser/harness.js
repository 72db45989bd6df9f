// Opens the site in headless Chromium, and compares it with the native build.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { chromium, errors } from "playwright-core";
import { PNG } from "pngjs";
import { chromiumFlags, chromiumPath } from "../support/chromium.js";
import { middleOf, difference, root, tour } from "../support/native.js";
import { until } from "../support/until.js";

const pictures = `${root}/target/browser-tests`;
mkdirSync(pictures, { recursive: true });

export const HERD = ["start herd classic 7"];
export const opening = (record) => [`open ${JSON.stringify(record)}`];
/** The same position as the player's own game, which can earn a medal as an opened one cannot. */
export const playing = ({ game, mode, seed, moves }) => [`start ${game} ${mode} ${seed}`, ...moves.flatMap((move) => [`play ${move}`, "wait 9"]), `start ${game} ${mode}`];

/** A browser tab that closes with the test, which fails if the page logged an error. */
export async function openTab(test, backend, { size = [390, 844], touch = false, ratio = 1, serviceWorkers = "block", locale = "en-GB", flags = [] } = {}) {
  const args = [...chromiumFlags(backend), `--force-device-scale-factor=${ratio}`, ...flags];
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  const viewport = { width: size[0], height: size[1] };
  const context = await browser.newContext({ viewport, serviceWorkers, hasTouch: touch, deviceScaleFactor: ratio, locale, permissions: ["clipboard-read", "clipboard-write"] });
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

  /** Does as a browser must that was made before these limits were named. */
  refuseNewerLimits() {
    return this.page.addInitScript(() => {
      const request = GPUAdapter.prototype.requestDevice;
      GPUAdapter.prototype.requestDevice = function (wanted) {
        const unknown = Object.keys(wanted.requiredLimits).find((name) => /In(Vertex|Fragment)Stage|Immediate/.test(name));
        return unknown ? Promise.reject(new DOMException(`${unknown} is unknown`, "OperationError")) : request.call(this, wanted);
      };
    });
  }

  /** The native build's semantic tree after `commands`, at this tab's size. */
  treeAfter(commands) {
    return JSON.parse(tour([`size ${this.size.join(" ")}`, ...commands, "tree"]));
  }

  /** Taps each button in turn, and returns the commands that lead to the same screen. */
  async tapAll(ids, commands) {
    const steps = [...commands];
    for (const id of ids) {
      await this.tap(id, steps);
      steps.push(`tap ${id}`);
    }
    return steps;
  }

  async tap(id, commands) {
    await this.gesture([middleOf(this.treeAfter(commands), id)]);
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

  /** Gives the point at fractions across and down the board. */
  onBoard(commands) {
    const { min, max } = this.treeAfter(commands).find((node) => node.id === "board");
    return (across, down) => [min[0] + across * (max[0] - min[0]), min[1] + down * (max[1] - min[1])];
  }

  /** Makes a move of Herd. */
  async slide(written, at = this.onBoard(HERD)) {
    const [x, y, to] = written.split(" ").slice(1).map(Number);
    await this.gesture([x, (x + to) / 2, to].map((column) => at((column + 0.5) / 9, 1 - (y + 0.5) / 11)));
  }

  untilMoves(name, moves) {
    const read = async () => (await this.stored(`games/${name}.json`))?.moves.filter((move) => !move.startsWith("wait"));
    return until(async () => String(await read()) === String(moves), `${name} has the moves ${moves}`);
  }

  async stored(name) {
    return JSON.parse(await this.page.evaluate((key) => localStorage.getItem(key), `clearing/${name}`));
  }

  /** Waits until the page looks as the native build does after `commands`. */
  async looksLike(name, commands) {
    const [ours, theirs] = ["native", "browser"].map((side) => `${pictures}/${name}-${side}.png`);
    tour([`size ${this.size.join(" ")}`, ...commands, "wait 12", `shot ${ours}`]);
    const wanted = PNG.sync.read(readFileSync(ours)).data;
    let differing = 1;
    await until(async () => {
      const found = await this.#screenshot(theirs);
      if (found) differing = difference(wanted, found);
      return differing < 0.0004;
    }, () => `${(100 * differing).toFixed(2)}% of ${theirs} differs from ${ours}`);
  }

  /** Gives nothing if the page reloads meanwhile, since Chromium then never answers. */
  async #screenshot(path) {
    try {
      return PNG.sync.read(await this.page.screenshot({ path, timeout: 15_000 })).data;
    } catch (error) {
      if (error instanceof errors.TimeoutError) return undefined;
      throw error;
    }
  }
}
