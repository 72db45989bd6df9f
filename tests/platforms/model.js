// Plays in the native core, to find where each step presses and what it must then show.
import { middleOf, tour } from "../support/native.js";
import { SIZE } from "./desktop.js";
import { RESULTS } from "./processes.js";

export class Model {
  #commands = [`size ${SIZE.join(" ")}`];
  #shots = 0;

  constructor(name) {
    this.name = name;
  }

  /** What the tour prints for a command, here. */
  ask(command) {
    return tour([...this.#commands, command]).trim();
  }

  /** Carries out commands, and returns the file that holds the picture once it is still. */
  after(...commands) {
    const picture = `${RESULTS}/model-${this.name}-${this.#shots++}.png`;
    this.#commands.push(...commands, "wait 12");
    this.ask(`shot ${picture}`);
    return picture;
  }

  move(written) {
    const [from, to] = JSON.parse(this.ask(`aim ${written}`));
    const midway = from.map((start, axis) => (start + to[axis]) / 2);
    return { gesture: [from, midway, to], picture: this.after(`play ${written}`, "leave") };
  }

  button(id) {
    return middleOf(JSON.parse(this.ask("tree")), id);
  }

  tap(id) {
    return { gesture: [this.button(id)], picture: this.after(`tap ${id}`, "leave") };
  }

  /** `key` is X's name for it, and `code` the game's. */
  key(key, code) {
    return { key, picture: this.after(`keys ${code}`) };
  }
}
