// What the page shows when the app is not running: progress, or why it cannot run.

import { byId } from "./dom.js";

const phoneWidth = 700;

/** Shows a picture of the opening scene, unless the link leads to another. */
export function showSplash() {
  const link = new URLSearchParams(location.hash.slice(1));
  const chinese = (link.get("lang") ?? navigator.language).startsWith("zh");
  const dark = link.has("theme") ? link.get("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  byId("loading-en").hidden = chinese;
  byId("loading-zh").hidden = !chinese;
  if ([...link.keys()].some((key) => key !== "lang" && key !== "theme")) return;
  const name = [innerWidth < phoneWidth ? "phone" : "wide", chinese ? "zh" : "en", dark ? "dark" : "light"].join("-");
  const picture = document.getElementById(name);
  if (picture instanceof HTMLTemplateElement) byId("opening").append(document.importNode(picture.content, true));
}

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
