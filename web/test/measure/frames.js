import { atMost } from "../../bench/targets.js";
import { control } from "../browser.js";
import { inPage, report, rests } from "./lab.js";

/** Returns what the page did over some time: seconds of the clock, of its main thread and of its process, and frames. */
async function watch(page, session, milliseconds) {
  const sample = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const metric = (name) => metrics.find((m) => m.name === name).value;
    const frames = await page.evaluate(() => window.frameCount);
    return { seconds: metric("Timestamp"), busy: metric("ThreadTime"), process: metric("ProcessTime"), frames };
  };
  const before = await sample();
  await page.waitForTimeout(milliseconds);
  return Object.fromEntries(Object.entries(await sample()).map(([key, value]) => [key, value - before[key]]));
}

async function reportFrames(name, page, session, target = 4) {
  await page.waitForTimeout(1500); // the browser is still optimising the wasm
  const { busy, frames, seconds } = await watch(page, session, 2000);
  const rate = `${(frames / seconds).toFixed(0)} frames/s`;
  const each = (1000 * busy) / frames;
  report(name, each.toFixed(1), "ms", `${atMost(each, target)}; ${rate}`);
}

export async function frames() {
  for (const [name, link, target] of [
    ["perceptron", "data=overlap"],
    ["network", "data=circle&model=mlp"],
    ["digits", "data=digits"],
    ["digits with a network", "data=digits&model=mlp&speed=frame"],
    ["activity", "data=circle&model=mlp&norm=batch&dropout=0.2&figure=activity"],
    ["curve", "data=sine&noise=0.5&hidden=16&optimizer=adam&batch=10"],
    ["proof", "data=narrow&figure=proof"],
    ["landscape with a race", "data=iris&features=4&model=adaline&batch=0&rate=0.01&figure=landscape&race=start"],
    ["landscape of a network", "data=circle&model=mlp&figure=landscape"],
    ["landscape as a surface", "data=circle&model=mlp&figure=landscape&surface=true"],
    ["lifted", "data=overlap&points=200&model=logistic&inputs=x1,x2,x1x1,x2x2&figure=lifted"],
    ["lifted by three units", "data=circle&model=mlp&hidden=3&figure=lifted"],
    ["best view", "data=iris&positive=versicolor&model=logistic"],
    ["best view of a network", "data=iris&model=mlp&rate=0.001"],
    ["best view of digits", "data=digits&figure=best"],
    ["network of 6 × 8", "data=spiral&model=mlp&hidden=8,8,8,8,8,8", 8],
  ]) {
    await inPage(`${link}&step=0`, async (page, session) => {
      if (link.includes("digits")) await rests(page); // they are fetched first
      await control(page, "play").dispatchEvent("click");
      await reportFrames(`Main thread a frame, ${name}`, page, session, target);
    });
  }
  for (const link of [
    "screen=gates",
    "screen=lessons",
    "lesson=1",
    "screen=drill",
    "exercise=momentum",
    "screen=start",
  ]) {
    await inPage(link, async (page, session) => {
      // These wait for the user. News of the display makes the app build and draw its scene again.
      await page.evaluate(() => setInterval(() => dispatchEvent(new Event("languagechange")), 16));
      await reportFrames(`Main thread a redrawn frame, ${link}`, page, session);
    });
  }
}

export const paused = () =>
  inPage("data=circle&model=mlp&step=100", async (page, session) => {
    await page.waitForTimeout(2000);
    const { process, seconds, frames } = await watch(page, session, 3000);
    const share = (100 * process) / seconds;
    report("Paused, the page's process", share.toFixed(2), "% of a core", atMost(share, 2));
    report("Paused, frames", String(frames), "", atMost(frames, 0));
  });
