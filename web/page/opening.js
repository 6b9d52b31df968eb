// Plays a recording of the app's first run, unless the link leads to another, and keeps the visitor's taps
// for the app. It is a script of its own, so that the picture does not wait for the loader to arrive.

import { byId, config } from "./dom.js";
import { fetchBody } from "./streams.js";

document.documentElement.classList.add("scripted");

const stage = byId("opening");
const link = new URLSearchParams(location.hash.slice(1));
const chinese = (link.get("lang") ?? navigator.language).startsWith("zh");
const dark = link.has("theme") ? link.get("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
byId("loading-en").hidden = chinese;
byId("loading-zh").hidden = !chinese;

/** @type {(width: number, height: number) => boolean} */
const isRoomy = (width, height) => width >= config.roomy[0] && height >= config.roomy[1];

/**
 * Says how unlike this window a display is. Other panes are worse than any stretch.
 * @param {{ width: number, height: number }} display
 */
const misfit = ({ width, height }) =>
  Math.hypot(Math.log(innerWidth / width), Math.log(innerHeight / height)) +
  Number(isRoomy(width, height) !== isRoomy(innerWidth, innerHeight));

async function play() {
  byId("loading").className = "aside";
  const left = new AbortController();
  addEventListener("hashchange", () => {
    left.abort();
    stage.remove();
  });
  const env = config.openings.reduce((best, next) => (misfit(next) < misfit(best) ? next : best));
  const packed = await fetchBody(env.files[`${chinese ? "zh" : "en"}-${dark ? "dark" : "light"}`], left.signal);
  stage.innerHTML = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).text();
  const picture = /** @type {SVGSVGElement} */ (stage.firstElementChild);
  picture.querySelector("title")?.remove(); // it would be a tooltip
  picture.setAttribute("preserveAspectRatio", "none");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) picture.pauseAnimations();
  picture.setCurrentTime(0);
  const taps = keepTaps(picture);
  window.perceptronlabOpening = () =>
    stage.isConnected ? { env, played: 1000 * picture.getCurrentTime(), taps: taps() } : undefined;
}

/**
 * Marks the last tap or drag on each control, and returns a function that lists them.
 * @param {SVGSVGElement} picture
 */
function keepTaps(picture) {
  /** @type {Map<string, Tap & { ring: HTMLElement }>} */
  const taps = new Map();
  picture.addEventListener("pointerdown", (down) => {
    const control = /** @type {SVGElement} */ (down.target);
    const id = control.dataset.control;
    if (!id || down.button !== 0) return;
    // The app must take over at a moment that has this control, and Pause must stop what is seen.
    if (id !== "plot") picture.pauseAnimations();
    const box = control.getBoundingClientRect();
    const share = (/** @type {PointerEvent} */ e) => [
      (e.clientX - box.x) / box.width,
      (e.clientY - box.y) / box.height,
    ];
    const ring = taps.get(id)?.ring ?? stage.appendChild(document.createElement("div"));
    const tap = { id, from: share(down), to: share(down), ring };
    taps.delete(id);
    taps.set(id, tap);
    const follow = (/** @type {PointerEvent} */ event) => {
      tap.to = share(event);
      ring.style.cssText = `left:${event.clientX}px;top:${event.clientY}px`;
    };
    ring.className = "tap";
    follow(down);
    picture.setPointerCapture(down.pointerId);
    picture.onpointermove = (event) => picture.hasPointerCapture(event.pointerId) && follow(event);
  });
  // Another tap could change which of Play and Pause the button is.
  return () => [...taps.values()].sort((a, b) => Number(b.id === "play") - Number(a.id === "play"));
}

const bare = [...link].every(
  ([key, value]) => ["lang", "theme"].includes(key) || `${key}=${value}` === "screen=perceptron",
);
// Without its picture the page still loads, and the loader says what is wrong.
if (bare) window.perceptronlabPicture = play().catch(() => {});
