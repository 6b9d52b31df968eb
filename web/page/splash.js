// What the page shows when the app is not running: progress, or why it cannot run.

import { byId } from "./dom.js";

/** @param {number} fraction */
export function showProgress(fraction) {
  document.getElementById("progress")?.setAttribute("value", String(fraction));
}

export function hideSplash() {
  delete window.perceptronlabPicture;
  delete window.perceptronlabOpening;
  document.getElementById("splash")?.remove();
}

/**
 * Shows the first problem to arise; the later ones follow from it.
 * @param {"wasm" | "webgl" | "policy" | "download" | "arithmetic" | "crash"} name
 * @param {unknown} [cause]
 * @param {string} [link] to the run
 */
export function showProblem(name, cause = "", link = location.href) {
  if (!byId("problem").hidden) return;
  for (const element of document.querySelectorAll("#splash, #blocked, #app, #offer, canvas")) element.remove();
  byId("problem").hidden = false;
  byId(`problem-${name}`).hidden = false;
  byId("cause").textContent = String(cause);
  /** @type {HTMLInputElement} */ (byId("run-link")).value = link;
}
