// The system's theme, vibration, and keeping the screen on. A browser that lacks one of them goes without.

const dark = matchMedia("(prefers-color-scheme: dark)");
const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
/** A gamepad's motor takes far longer to spin up than a phone's. */
const SPIN_UP = 30;

let isKeptAwake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @returns {boolean} */
export const isDark = () => dark.matches;
/** @returns {boolean} */
export const hasHighContrast = () => contrast.matches;

/** @param {(isDark: boolean, hasHighContrast: boolean) => void} tell @returns {void} */
export function followAppearance(tell) {
  for (const query of [dark, contrast]) query.addEventListener("change", () => tell(isDark(), hasHighContrast()));
}

/** @param {Uint32Array} pulses Milliseconds on and off by turns. @param {number} strength @param {boolean} onGamepad @returns {void} */
export function vibrate(pulses, strength, onGamepad) {
  if (!onGamepad) {
    navigator.vibrate?.([...pulses]);
    return;
  }
  const duration = pulses.reduce((sum, pulse) => sum + pulse, SPIN_UP);
  for (const gamepad of navigator.getGamepads()) {
    gamepad?.vibrationActuator?.playEffect("dual-rumble", { duration, weakMagnitude: strength, strongMagnitude: strength / 2 }).catch(() => {});
  }
}

/** @param {boolean} isKept @returns {void} */
export function keepAwake(isKept) {
  isKeptAwake = isKept;
  wakeLock?.then((lock) => lock?.release());
  wakeLock = isKept ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// A browser takes the lock away from a page that is hidden.
document.addEventListener("visibilitychange", () => keepAwake(isKeptAwake));
