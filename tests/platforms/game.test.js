// The same game on every platform, by real input, judged by the screen, the clipboard and the speakers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { host } from "../support/site.js";
import { until } from "../support/until.js";
import { Processes, hasEnded } from "./processes.js";
import { PROGRAMS } from "./programs.js";
import { writeScript } from "./script.js";
import { SoundServer } from "./sound.js";

const script = writeScript();

async function checkSound(desktop, sound, isBrowser) {
  await sound.untilHeard("in play");
  const show = desktop.hide();
  await sound.untilSilent("when the game is hidden");
  // A browser holds the device, or not, as it sees fit.
  if (!isBrowser) await until(() => !sound.isInUse(), "the device is given back");
  show();
  await sound.untilHeard("when the game is back");
  sound.replaceSink();
  // Where a browser has let the stream die, the page can open another only during a gesture.
  const presses = isBrowser && setInterval(() => desktop.key("q"), 1500);
  await sound.untilHeard("on the new device").finally(() => clearInterval(presses));
}

for (const [name, program] of Object.entries(PROGRAMS)) {
  test(`${name} plays a whole game`, async (t) => {
    const processes = new Processes(t, name);
    const { address: site, requested, stop } = await host("/");
    t.after(stop);
    const desktop = await program.Desktop.open(processes);
    const sound = await SoundServer.open(processes);

    const firstRun = program.start(desktop, { site, deal: true });
    await desktop.looksLike(script.deal);
    for (const step of script.beforeRestart) await desktop.perform(step);
    await checkSound(desktop, sound, Boolean(program.backend));
    desktop.closeWindow();
    await until(() => hasEnded(firstRun), "the program ends");
    assert.equal(firstRun.exitCode, 0);

    program.start(desktop, { site });
    await desktop.looksLike(script.home);
    for (const step of script.afterRestart) await desktop.perform(step);
    await desktop.perform(script.share);
    const link = program.backend ? `${site}#${script.code}` : script.code;
    await until(() => desktop.clipboard() === link, () => `the clipboard has ${desktop.clipboard()}, and not ${link}`);
    await desktop.copy(script.link);
    await desktop.perform({ key: "ctrl+v", picture: script.invitation });

    const builds = new Set(requested.flatMap((file) => file.match(/(web\w+)_bg\.wasm$/)?.[1] ?? []));
    assert.deepEqual([...builds], program.backend ? [program.backend] : []);
    assert.ok(sound.peak < 1, `the sound clips, at ${sound.peak}`);
    t.diagnostic(`loudest sample: ${(20 * Math.log10(sound.peak)).toFixed(1)} dBFS`);
  });
}
