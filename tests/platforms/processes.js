// The programs that one test runs, with a home folder of their own. All of it goes when the test ends.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../support/native.js";

/** Pictures and logs, for finding out why a test failed. */
export const RESULTS = `${root}/target/platform-tests`;
mkdirSync(RESULTS, { recursive: true });

export class Processes {
  folder = mkdtempSync(`${tmpdir()}/clearing-`);
  #children = [];
  #lastCommands = [];

  constructor(test, name) {
    this.name = name;
    this.log = openSync(`${RESULTS}/${name}.log`, "w");
    // Nothing is inherited that could lead to the developer's own display, sound server or saves.
    this.env = { PATH: process.env.PATH, HOME: this.folder, XDG_RUNTIME_DIR: this.folder, LANG: "C.UTF-8", LANGUAGE: "en_GB", NO_AT_BRIDGE: "1", DBUS_SESSION_BUS_ADDRESS: "disabled:" };
    test.after(async () => {
      for (const child of this.#children.reverse()) await stop(child, "SIGKILL");
      for (const command of this.#lastCommands) this.attempt(command);
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
    });
  }

  /** An entry of `env` that is undefined removes that variable. */
  start([program, ...args], { env, pipeOutput = false, ...options } = {}) {
    const stdio = ["pipe", pipeOutput ? "pipe" : this.log, this.log];
    const child = spawn(program, args, { env: { ...this.env, ...env }, stdio, detached: true, ...options });
    this.#children.push(child);
    return child;
  }

  /** For stopping a server that has left its parent's process group. */
  runAtEnd(command) {
    this.#lastCommands.push(command);
  }

  /** Runs a program to its end, and returns what it printed. */
  run([program, ...args], env) {
    return execFileSync(program, args.map(String), { env: { ...this.env, ...env }, encoding: "utf8", stdio: "pipe", timeout: 60_000 });
  }

  /** The same, but a failure gives undefined. */
  attempt(command, env) {
    try {
      return this.run(command, env);
    } catch {
      return undefined;
    }
  }
}

export function hasEnded(child) {
  return child.exitCode !== null || child.signalCode !== null;
}

/** Ends a program and all that it started. */
export async function stop(child, signal = "SIGTERM") {
  const ended = hasEnded(child) || once(child, "exit");
  try {
    process.kill(-child.pid, signal);
  } catch {
    // They have all ended already.
  }
  await Promise.race([ended, sleep(10_000, undefined, { ref: false })]);
}
