import { visit } from "../browser.js";
import { inPage, median, report, site } from "./lab.js";

export async function load() {
  const visits = [];
  for (let i = 0; i < 3; i++) visits.push(await inPage(undefined, visitTwice, { serviceWorkers: "allow" }));
  const usual = (key, unit) => (median(visits.map((v) => v[key])) / unit).toFixed(2);
  report("Bytes before the app takes input", usual("bytes", 1e6), "MB", "target 4.2");
  report("First picture at 10 Mbit/s", usual("picture", 1000), "s", "target 0.3");
  report("Takes input at 10 Mbit/s", usual("input", 1000), "s", "target 4.5");
  report("Takes input on a return visit", usual("again", 1000), "s", "target 1");
}

/** Marks, in the page, the time by which the opening picture has been painted. */
function notePicture() {
  if (document.querySelector("#opening svg")) setTimeout(() => performance.mark("picture"));
  else if (!window.perceptronlab) requestAnimationFrame(notePicture);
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
  await visit(page, site.url);
  const first = await page.evaluate(() => ({
    bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
    picture: performance.getEntriesByName("picture")[0].startTime,
    input: window.readyAt,
  }));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto("about:blank");
  await visit(page, site.url);
  return { ...first, again: await page.evaluate(() => window.readyAt) };
}
