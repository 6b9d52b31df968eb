// What the page shows when the app is not running: progress, or why it cannot run.

import { byId } from "./dom.js";

/** @param {number} fraction */
export function showProgress(fraction) {
  document.getElementById("progress")?.setAttribute("value", String(fraction));
}

export function hideSplash() {
  document.getElementById("splash")?.remove();
}

/**
 * @param {"wasm" | "webgl" | "download" | "crash"} name
 * @param {unknown} [cause]
 */
export function showProblem(name, cause = "") {
  for (const element of document.querySelectorAll("#splash, #app, canvas")) element.remove();
  byId("problem").hidden = false;
  byId(`problem-${name}`).hidden = false;
  byId("cause").textContent = String(cause);
  /** @type {HTMLInputElement} */ (byId("run-link")).value = location.href;
}
