import { on } from "./dom.js";

const usualFontSize = 16;

/**
 * Describes the display to the app, now and on every change.
 * @param {App} app
 */
export function watchEnv(app) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const touch = matchMedia("(pointer: coarse)");
  const report = () =>
    app.setEnv({
      // A hidden frame has no size.
      width: Math.max(1, document.body.clientWidth),
      height: Math.max(1, document.body.clientHeight),
      textScale: Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / usualFontSize || 1,
      lang: navigator.language,
      dark: dark.matches,
      reducedMotion: reducedMotion.matches,
      touch: touch.matches,
      fullscreen: Boolean(document.fullscreenElement),
    });
  for (const query of [dark, reducedMotion, touch]) on(query, "change", report);
  // Capturing puts this before the frame that Ebitengine draws on a resize.
  on(window, "resize", report, { capture: true });
  on(window, "languagechange", report);
  // The text size is changed on the browser's settings page, and no event tells of it.
  on(window, "focus", report);
  on(document, "fullscreenchange", report);
  report();
}
