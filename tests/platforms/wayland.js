// A Wayland compositor with no X server for its clients. It shows in the desktop's X server, which gives it real keys.
import { chmodSync, chownSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { until } from "../support/until.js";
import { Desktop } from "./desktop.js";

const CONFIG = "xwayland disable\ndefault_border none\nswaybg_command -\nseat * hide_cursor 100\n";
const NOBODY = 65534;

export class WaylandDesktop extends Desktop {
  static async open(processes) {
    const desktop = await super.open(processes);
    const runtime = `${processes.folder}/sway`;
    mkdirSync(runtime, { mode: 0o700 });
    writeFileSync(`${runtime}/config`, CONFIG);
    // sway refuses to run as root.
    const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    if (user.uid) {
      chmodSync(processes.folder, 0o711);
      chownSync(runtime, NOBODY, NOBODY);
    }
    const env = { XDG_RUNTIME_DIR: runtime, WLR_BACKENDS: "x11", WLR_RENDERER: "pixman" };
    processes.start(["sway", "--config", `${runtime}/config`], { env, ...user });
    const socket = async (pattern) => `${runtime}/${await until(() => readdirSync(runtime).find((name) => pattern.test(name)), "sway starts")}`;
    desktop.clientEnv = { DISPLAY: undefined, WAYLAND_DISPLAY: await socket(/^wayland-\d+$/), SWAYSOCK: await socket(/^sway-ipc/) };
    return desktop;
  }

  clipboard() {
    return this.processes.attempt(["wl-paste", "--no-newline"], this.clientEnv);
  }

  async copy(text) {
    this.processes.start(["wl-copy", "--foreground"], { env: this.clientEnv }).stdin.end(text);
    await until(() => this.clipboard() === text, "the clipboard is filled");
  }

  hasFocus(program) {
    const focused = (node) => (node.focused ? [node] : [...node.nodes, ...node.floating_nodes].flatMap(focused));
    return focused(JSON.parse(this.processes.run(["swaymsg", "--type", "get_tree"], this.clientEnv)))[0]?.app_id?.includes(program);
  }

  hide() {
    this.#sway("workspace 2");
    return () => this.#sway("workspace 1");
  }

  closeWindow() {
    this.#sway("kill");
  }

  #sway(command) {
    this.processes.run(["swaymsg", command], this.clientEnv);
  }
}
