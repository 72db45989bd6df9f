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

/** The middle of the node with this id, in the tree that the tour prints. */
export function middleOf(tree, id) {
  const { min, max } = tree.find((node) => node.id === id);
  return [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];
}

/** The share of two pictures' samples that differ by more than drivers do. */
export function difference(wanted, found) {
  let differing = 0;
  for (let index = 0; index < wanted.length; index++) differing += Math.abs(wanted[index] - found[index]) > 12;
  return differing / wanted.length;
}
