// What the page says when the game is not there to say it.

import { parameter } from "./address.js";

const WORDS = {
  en: {
    loading: "Loading Clearing…",
    unsupported: "Clearing needs WebGPU or WebGL2, and this browser offers neither.",
    unsupportedAdvice: "Try a current Chrome, Edge, Firefox or Safari, with hardware acceleration on.",
    notLoaded: "Clearing could not be loaded.\nYour saved games are untouched.",
    notLoadedAdvice: "Check the connection, and try again.",
    failed: "Clearing cannot run.\nYour saved games are untouched.",
    failedAdvice: "Try restarting the browser, turning on its hardware acceleration, or updating it and the graphics driver.",
    retry: "Try again",
    paste: "Paste the link or code here:",
    copy: "Copy this:",
  },
  zh: {
    loading: "正在载入…",
    unsupported: "Clearing 需要 WebGPU 或 WebGL2，但此浏览器都不支持。",
    unsupportedAdvice: "请使用较新的 Chrome、Edge、Firefox 或 Safari，并开启硬件加速。",
    notLoaded: "Clearing 未能载入。\n你已保存的对局不受影响。",
    notLoadedAdvice: "请检查网络连接，然后重试。",
    failed: "Clearing 无法运行。\n你已保存的对局不受影响。",
    failedAdvice: "请尝试重启浏览器、开启硬件加速，或更新浏览器和显卡驱动。",
    retry: "重试",
    paste: "请在这里粘贴链接或代码：",
    copy: "请复制：",
  },
};

/** The language chosen in the game's settings, if they can be read. @returns {unknown} */
function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem("clearing/settings.json") ?? "{}").language;
  } catch {
    return undefined;
  }
}

const wanted = [parameter("lang"), chosenLanguage(), ...navigator.languages].map((tag) => String(tag).toLowerCase().split(/[-_]/)[0]);
export const language = /** @type {keyof typeof WORDS} */ (wanted.find((code) => Object.hasOwn(WORDS, code)) ?? "en");
export const words = WORDS[language];
