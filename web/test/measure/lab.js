// The browser and the site that every measurement shares.

import { launch, newPage, visit } from "../browser.js";
import { serve } from "../server.js";

export const [site, browser] = await Promise.all([serve(), launch()]);

export const close = () => browser.close().finally(site.close);

export const report = (name, value, unit, note = "") =>
  console.log(`${name.padEnd(60)}${value.padStart(9)} ${unit.padEnd(12)}${note}`);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page. It notes each of the app's frames, its memory, and when it starts to take input. */
function instrument() {
  const request = requestAnimationFrame;
  window.frameCount = 0;
  window.uncountedFrame = (frame) => request(frame);
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      frame(time);
      window.frameCount++;
      window.frameEnd = performance.now();
      window.afterFrame?.();
    });
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.appMemory = instance.exports?.mem ?? window.appMemory;
    return instance;
  };
  const waiting = setInterval(() => {
    window.readyAt = performance.now();
    if (window.perceptronlab) clearInterval(waiting);
  }, 10);
}

/** Measures something in a tab of its own, opened at a link if there is one. */
export async function inPage(link, measure, options) {
  const page = await newPage(browser, { viewport: { width: 1440, height: 900 }, ...options });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.addInitScript(instrument);
  if (link !== undefined) await visit(page, `${site.url}#${link}`);
  const result = await measure(page, session);
  await page.context().close();
  return result;
}

/** Waits until the app has stopped asking for frames, which it does once all its work is done. */
export const rests = (page) =>
  page.evaluate(async () => {
    for (let count; count !== window.frameCount; ) {
      count = window.frameCount;
      for (let i = 0; i < 4; i++) await new Promise(window.uncountedFrame);
    }
  });
