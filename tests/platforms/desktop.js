// An X server with a window manager. Input goes in through the server, and pixels come from its frame buffer.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { difference } from "../support/native.js";
import { until } from "../support/until.js";
import { RESULTS } from "./processes.js";

export const SIZE = [960, 600];
/** The share of samples that may differ: room for a blink, and far less than any move changes. */
export const TOLERANCE = 0.002;

const FILL_THE_SCREEN = `<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <applications><application type="normal" class="*"><decor>no</decor><maximized>yes</maximized></application></applications>
</openbox_config>`;

export class Desktop {
  /** Unless `framed`, each window fills the screen, so that the screen's pixels are the game's. */
  static async open(processes, { size = SIZE, framed = false } = {}) {
    const screen = ["-screen", "0", `${size.join("x")}x24`, "-fbdir", processes.folder];
    const server = processes.start(["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", ...screen], { pipeOutput: true });
    processes.env.DISPLAY = `:${String(await once(server.stdout, "data")).trim()}`;
    writeFileSync(`${processes.folder}/openbox.xml`, FILL_THE_SCREEN);
    processes.start(["openbox", ...(framed ? [] : ["--config-file", `${processes.folder}/openbox.xml`])]);
    await until(() => processes.attempt(["xdotool", "get_num_desktops"]), "the window manager starts");
    const desktop = Object.assign(new this(), { processes, size });
    desktop.xdotool("mousemove", ...desktop.#outOfTheWay());
    return desktop;
  }

  #outOfTheWay() {
    return [1, this.size[1] / 2];
  }

  xdotool(...words) {
    return this.processes.run(["xdotool", ...words]).trim();
  }

  key(name) {
    this.xdotool("key", name);
  }

  /** Presses at the first point, passes through the rest, lets go, and moves out of the way. */
  gesture([first, ...rest]) {
    const move = (point) => ["mousemove", ...point.map(Math.round), "sleep", 0.1];
    this.xdotool(...move(first), "mousedown", 1, "sleep", 0.05, ...rest.flatMap(move), "mouseup", 1, "sleep", 0.05, ...move(this.#outOfTheWay()));
  }

  /** Does one of the model's steps, and waits for its picture. */
  async perform({ key, gesture, picture, except }) {
    if (key) this.key(key);
    else this.gesture(gesture);
    await this.looksLike(picture, except);
  }

  screenshot() {
    const [width, height] = this.size;
    const data = readFileSync(`${this.processes.folder}/Xvfb_screen0`).subarray(-4 * width * height);
    for (let at = 0; at < data.length; at += 4) data.set([data[at + 2], data[at + 1], data[at], 255], at);
    return Object.assign(new PNG({ width, height }), { data });
  }

  saveScreenshot() {
    const file = `${RESULTS}/${this.processes.name}.png`;
    writeFileSync(file, PNG.sync.write(this.screenshot()));
    return file;
  }

  /** Waits until the screen shows the picture in this file, everywhere but in the bounds of `except`. */
  async looksLike(file, except) {
    const wanted = PNG.sync.read(readFileSync(file));
    const differing = () => {
      const found = this.screenshot();
      if (except) {
        const [[left, top], [right, bottom]] = [except.min.map(Math.floor), except.max.map(Math.ceil)];
        PNG.bitblt(wanted, found, left, top, right - left, bottom - top, left, top);
      }
      return difference(wanted.data, found.data);
    };
    await until(() => differing() < TOLERANCE, () => `${(100 * differing()).toFixed(2)}% of ${this.saveScreenshot()} differs from ${file}`);
  }

  clipboard() {
    return this.processes.attempt(["xclip", "-selection", "clipboard", "-out"]);
  }

  async copy(text) {
    this.processes.start(["xclip", "-selection", "clipboard", "-quiet"]).stdin.end(text);
    await until(() => this.clipboard() === text, "the clipboard is filled");
  }

  hasFocus(program) {
    // Either fails while one window gives way to another.
    const window = this.processes.attempt(["xdotool", "getactivewindow"])?.trim();
    return window && this.processes.attempt(["xprop", "-id", window, "WM_CLASS"])?.includes(`"${program}"`);
  }

  /** Minimises the window, and returns a function that brings it back. */
  hide() {
    const window = this.xdotool("getactivewindow");
    this.xdotool("windowminimize", "--sync", window);
    return () => this.xdotool("windowactivate", "--sync", window);
  }

  /** As the window's close button does. */
  closeWindow() {
    this.processes.run(["wmctrl", "-c", ":ACTIVE:"]);
  }
}
