// One game of Herd from its deal to its link, as steps for any platform, each with the picture that it must lead to.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { difference, root } from "../support/native.js";
import { TOLERANCE } from "./desktop.js";
import { Model } from "./model.js";

/** On seed 7, the third move clears a row and the last ends the game. */
const OPENING = ["1 0 0", "4 0 5", "1 1 0"];
const ENDING = ["5 1 4", "7 0 6", "7 0 8", "6 4 5", "6 3 7", "7 0 6", "6 0 7", "7 1 6", "7 1 6", "6 3 7", "7 5 6"];

export function writeScript() {
  const model = new Model("script");
  const slide = (numbers) => model.move(`slide ${numbers}`);
  const deal = model.after("start herd classic 7");
  const beforeRestart = [...OPENING.map(slide), model.key("u", "KeyU"), model.key("r", "KeyR")];
  const home = model.after("home");
  const afterRestart = [model.tap("continue"), ...ENDING.map(slide), model.tap("more"), model.tap("share")];
  // The card's QR code, in its last corner, holds a page's address.
  const { max } = JSON.parse(model.ask("tree")).find((node) => node.id === "card");
  afterRestart.at(-1).except = { min: max.map((edge) => edge - 110), max };
  const share = model.tap("share-link");
  const code = model.ask("clipboard");
  const link = readFileSync(`${root}/tests/fixtures/v1/link.txt`, "utf8").trim();
  const invitation = model.after(`paste ${link}`);
  const pictures = (steps) => steps.map((step) => step.picture);
  assertEachDiffers([deal, ...pictures(beforeRestart), home, ...pictures(afterRestart), invitation]);
  return { deal, beforeRestart, home, afterRestart, share, code, link, invitation };
}

/** Otherwise a step that was ignored could pass. */
function assertEachDiffers(files) {
  const pictures = files.map((file) => PNG.sync.read(readFileSync(file)).data);
  for (let index = 1; index < files.length; index++) {
    assert.ok(difference(pictures[index - 1], pictures[index]) > 2 * TOLERANCE, `${files[index]} is too like the one before`);
  }
}
