// Plays by keys alone, and listens to what the screen reader Orca says.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { root } from "../support/native.js";
import { until } from "../support/until.js";
import { Desktop } from "./desktop.js";
import { Processes } from "./processes.js";

/** On a busy machine AccessKit can lose calls that come as it joins the bus, and Orca waits for them. So the game joins first. */
async function startOnTheAccessibilityBus(processes, gameArguments) {
  const call = (bus, name, ...rest) => processes.run(["dbus-send", bus, "--print-reply=literal", `--dest=${name}`, ...rest]).trim();
  const askLauncher = (...rest) => call("--session", "org.a11y.Bus", "/org/a11y/bus", ...rest);
  askLauncher("org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:IsEnabled", "variant:boolean:true");
  const bus = `--bus=${askLauncher("org.a11y.Bus.GetAddress")}`;
  processes.start([`${root}/target/debug/clearing`, "--mute", ...gameArguments]);
  const programs = () => call(bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root", "org.a11y.atspi.Accessible.GetChildren");
  await until(() => programs().includes("accessible/root"), "the game joins the accessibility bus");
}

/** Returns a function that presses keys and waits until Orca has said each of some things. */
async function listen(t, name, gameArguments) {
  const processes = new Processes(t, name);
  const desktop = await Desktop.open(processes);
  // The services that the bus starts inherit these.
  Object.assign(processes.env, { NO_AT_BRIDGE: undefined, GSETTINGS_BACKEND: "memory" });
  const bus = processes.start(["dbus-daemon", "--session", "--nofork", "--print-address"], { pipeOutput: true });
  processes.env.DBUS_SESSION_BUS_ADDRESS = String(await once(bus.stdout, "data")).trim();
  await startOnTheAccessibilityBus(processes, gameArguments);
  // Only to a terminal does Orca write its log a line at a time.
  const orca = processes.start(["script", "--quiet", "--command", "orca --replace --debug-file /dev/tty", "/dev/null"], { pipeOutput: true });
  let log = "";
  orca.stdout.on("data", (text) => (log += text));
  const spoken = () => [...log.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{)/g)].map((match) => match[1]).join("\n");
  await until(() => spoken().includes("Screen reader on"), () => `Orca starts: ${log.slice(-2000)}`);
  return async (keys, ...expected) => {
    if (keys.length > 0) log = "";
    for (const key of keys) desktop.key(key);
    await until(() => expected.every((words) => spoken().includes(words)), () => `Orca says ${expected}, and not only:\n${spoken()}`);
    t.diagnostic(`${keys.join(" ")}: ${spoken().replaceAll("\n", " | ")}`);
    return spoken();
  };
}

test("orca: reads the menus", async (t) => {
  const hear = await listen(t, "orca-menus", []);
  await hear([], "Herd push button", "Slide animals to fill rows");
  await hear(["Right"], "Blocks push button");
  await hear(["shift+Tab", "shift+Tab"], "Settings push button");
  await hear(["Return"], "Settings dialog", "Sound slider");
  await hear(["Down", "Down"], "Reduce motion", "not pressed");
  assert.doesNotMatch(await hear(["space"], "pressed"), /not pressed/);
});

test("orca: wins a level", async (t) => {
  const hear = await listen(t, "orca-level", ["--open", `${root}/tests/inputs/one-slide.json`]);
  await hear([], "Elephant");
  await hear(["Tab", "Up"], "Ostrich. Row 3, column 1");
  await hear(["1"], "Ostrich; Empty, 8 times");
  await hear(["3"], "Moves left: 2");
  await hear(["4"], "3 right, clears a row");
  await hear(["Return"], "Picked up, with 8 places to go");
  await hear(["Right", "Right", "Right"], "Empty, can go here", "column 4");
  await hear(["Return"], "1 row cleared, 1 move left", "You did it!");
});
