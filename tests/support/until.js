import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Waits for `check` to give something, and returns that. The limit is long, since the machine may be busy; TEST_PATIENCE sets another. */
export async function until(check, what, seconds = Number(process.env.TEST_PATIENCE ?? 90)) {
  const end = Date.now() + 1000 * seconds;
  while (Date.now() < end) {
    const found = await check();
    if (found) return found;
    await sleep(100);
  }
  assert.fail(typeof what === "function" ? what() : `never happened: ${what}`);
}
