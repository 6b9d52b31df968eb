import { atMost } from "../../bench/targets.js";
import { visit } from "../browser.js";
import { inPage, median, report, site } from "./lab.js";

export async function load() {
  for (const locale of ["en", "zh"]) {
    const visits = [];
    for (let i = 0; i < 3; i++) visits.push(await inPage(undefined, visitTwice, { serviceWorkers: "allow", locale }));
    for (const [name, key, unit, scale, target] of [
      ["Bytes before the app takes input", "bytes", "MB", 1e6, 4.2],
      ["First picture at 10 Mbit/s", "picture", "s", 1000, 0.3],
      ["Takes input at 10 Mbit/s", "input", "s", 1000, 4.5],
      ["Takes input after the last byte", "wait", "s", 1000, 0.4],
      ["Takes input on a return visit", "again", "s", 1000, 1],
    ]) {
      const usual = median(visits.map((v) => v[key])) / scale;
      report(`${name}, ${locale}`, usual.toFixed(2), unit, atMost(usual, target));
    }
  }
}

/** Marks, in the page, the time by which the opening picture has been painted. */
function notePicture() {
  if (document.querySelector("#opening svg")) setTimeout(() => performance.mark("picture"));
  else if (!window.perceptronlab) requestAnimationFrame(notePicture);
}

/** Marks when the app takes over. The whole Chinese font is asked for after that, and can arrive before a timer fires. */
function noteTakeOver() {
  const set = (value) => {
    performance.mark("take-over");
    Object.defineProperty(window, "perceptronlab", { value });
  };
  Object.defineProperty(window, "perceptronlab", { configurable: true, set });
}

async function visitTwice(page, session) {
  await page.waitForTimeout(1500); // a new window is busy loading its own address bar
  const tenMegabits = 10e6 / 8;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 20,
    downloadThroughput: tenMegabits,
    uploadThroughput: tenMegabits,
  });
  await page.addInitScript(notePicture);
  await page.addInitScript(noteTakeOver);
  await visit(page, site.url);
  const first = await page.evaluate(() => {
    const [takeOver] = performance.getEntriesByName("take-over");
    const files = performance.getEntries().filter((entry) => entry.responseEnd <= takeOver.startTime);
    return {
      bytes: files.reduce((sum, file) => sum + file.encodedBodySize, 0),
      picture: performance.getEntriesByName("picture")[0].startTime,
      input: window.readyAt,
      wait: window.readyAt - Math.max(...files.map((file) => file.responseEnd)),
    };
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto("about:blank");
  await visit(page, site.url);
  return { ...first, again: await page.evaluate(() => window.readyAt) };
}
