// Browsers that are not quite as expected, made by wrapping what Chromium offers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { botGame, root } from "../support/native.js";
import { host, serve } from "../support/site.js";
import { until } from "../support/until.js";
import { HERD, openTab, playing } from "./harness.js";

const site = await serve();
after(site.stop);

const buildsFetched = (tab) => tab.fetched.flatMap((address) => address.match(/(web\w+)_bg\.wasm$/)?.[1] ?? []);

function refuseDevice() {
  GPUAdapter.prototype.requestDevice = () => Promise.reject(new DOMException("no device today", "OperationError"));
}

const WEBGPU_FAILURES = {
  "gives no device": refuseDevice,
  "gives the canvas no context": () => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgpu" ? null : getContext.call(this, kind, ...rest);
    };
  },
  "refuses the shader": () => {
    const create = GPUDevice.prototype.createShaderModule;
    GPUDevice.prototype.createShaderModule = function (module) {
      return create.call(this, { ...module, code: "not a shader" });
    };
  },
  "throws in the middle of a frame": () => {
    GPUCanvasContext.prototype.getCurrentTexture = () => {
      throw new TypeError("no texture today");
    };
  },
};

test("a browser that refuses the limits it does not know plays on WebGPU", async (t) => {
  const tab = await openTab(t, "webgpu");
  await tab.refuseNewerLimits();
  await tab.go(`${site.address}?game=herd&seed=7`);
  await tab.looksLike("older-limits", HERD);
  assert.deepEqual(buildsFetched(tab), ["webgpu"]);
});

for (const [failure, cause] of Object.entries(WEBGPU_FAILURES)) {
  test(`where WebGPU ${failure}, WebGL2 opens the same link`, async (t) => {
    const tab = await openTab(t, "webgpu");
    await tab.page.addInitScript(cause);
    const link = readFileSync(`${root}/tests/fixtures/v1/link.txt`, "utf8").trim();
    await tab.page.goto(`${site.address}#${link}`);
    await until(() => buildsFetched(tab).includes("webgl"), "the other build is fetched");
    await tab.looksLike("fallback", [`open ${link}`]);
    assert.deepEqual(buildsFetched(tab), ["webgpu", "webgl"]);
    tab.errors = [];
  });
}

test("after going on to WebGL2, that is the build that is kept for playing offline", async (t) => {
  const { address, stop } = await host("/");
  t.after(stop);
  const tab = await openTab(t, "webgpu", { serviceWorkers: "allow" });
  await tab.page.addInitScript(refuseDevice);
  await tab.go(`${address}?game=herd&seed=7`);
  const record = botGame("herd", 7, 1);
  await tab.slide(record.moves[0]);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  stop();
  await tab.go(`${address}?game=herd`);
  await tab.looksLike("fallback-offline", playing(record));
  tab.errors = tab.errors.filter((error) => !/ERR_(FAILED|CONNECTION)|fetching the script/.test(error));
});

test("when both fail it says why and what to try in the player's language, and trying again starts afresh", async (t) => {
  const tab = await openTab(t, "webgpu");
  await tab.page.addInitScript(() => {
    if (sessionStorage.mended) return;
    localStorage.setItem("clearing/settings.json", '{"language":"zh"}');
    GPUAdapter.prototype.requestDevice = () => Promise.reject(new Error("no device"));
    WebGL2RenderingContext.prototype.linkProgram = () => {
      throw new Error("<b>no program</b>");
    };
  });
  /** @type {string[]} */
  const logged = [];
  tab.page.on("console", (message) => logged.push(message.text()));
  await tab.page.goto(`${site.address}?game=herd&seed=7`);
  await tab.page.getByText("Clearing 无法运行").waitFor();
  assert.match(await tab.page.locator("#advice").textContent(), /硬件加速/);
  assert.doesNotMatch(await tab.page.locator("#cover").innerText(), /no program/);
  assert.ok(logged.some((text) => text.includes("no program")));
  await tab.page.evaluate(() => (sessionStorage.mended = true));
  await tab.page.getByRole("button", { name: "重试" }).click();
  await tab.looksLike("retried", ["lang zh", ...HERD]);
  assert.deepEqual(buildsFetched(tab), ["webgpu", "webgl", "webgpu"]);
  tab.errors = [];
});

test("loading shows progress, and a download that fails says so", async (t) => {
  const tab = await openTab(t, "webgl");
  const requested = new Promise((found) => tab.page.route("**/*.wasm", found));
  await tab.page.goto(site.address);
  await tab.page.getByText("Loading Clearing").waitFor();
  assert.ok(await tab.page.locator("progress").isVisible());
  await (await requested).abort();
  await tab.page.getByText("Check the connection").waitFor();
  tab.errors = [];
});

test("a browser with neither says so, in the first of its languages that the page has", async (t) => {
  for (const [locale, said] of [["fr-FR", "needs WebGPU or WebGL2"], ["zh-CN", "需要 WebGPU 或 WebGL2"]]) {
    const tab = await openTab(t, "neither", { locale });
    await tab.page.goto(site.address);
    await tab.page.getByText(said).waitFor();
    assert.ok(!(await tab.page.locator("progress").isVisible()));
  }
});
