// Asks the native build where things are and how they should look.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = resolve(fileURLToPath(import.meta.url), "../../..");
export const buildFolder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const built = `${buildFolder}/debug`;

export function native(args, input) {
  return execFileSync(`${built}/clearing`, args, { input, encoding: "utf8", stdio: "pipe" });
}

export function tour(commands) {
  return execFileSync(`${built}/examples/tour`, { input: commands.join("\n"), encoding: "utf8", stdio: "pipe" });
}

export function botGame(game, seed, turns) {
  return JSON.parse(native(["bot", game, "--seed", seed, "--max-moves", turns].map(String)));
}

/** The middle of the button with this label, among the marks that the tour prints. */
export function buttonIn(marks, label) {
  const { min, max } = marks.find((mark) => mark.role === "Button" && mark.text === label);
  return [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];
}

/** The share of two pictures' samples that differ by more than drivers do. */
export function difference(wanted, found) {
  let differing = 0;
  for (let index = 0; index < wanted.length; index++) differing += Math.abs(wanted[index] - found[index]) > 12;
  return differing / wanted.length;
}
