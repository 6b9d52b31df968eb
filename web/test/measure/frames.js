import { control } from "../browser.js";
import { inPage, report } from "./lab.js";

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

async function reportFrames(name, page, session, target) {
  await page.waitForTimeout(1500); // the browser is still optimising the wasm
  const { busy, frames, seconds } = await watch(page, session, 2000);
  const rate = `${(frames / seconds).toFixed(0)} frames/s`;
  report(name, ((1000 * busy) / frames).toFixed(1), "ms", target ? `${rate}; target ${target}` : rate);
}

export async function frames() {
  for (const [name, link, target] of [
    ["perceptron", "data=overlap", 4],
    ["network", "data=circle&model=mlp", 4],
    ["network of 6 × 8", "data=spiral&model=mlp&hidden=8,8,8,8,8,8", 8],
  ]) {
    await inPage(`${link}&step=0`, async (page, session) => {
      await control(page, "play").dispatchEvent("click");
      await reportFrames(`Main thread a frame, ${name}`, page, session, target);
    });
  }
  for (const link of ["screen=gates", "screen=lessons", "lesson=1", "screen=drill"]) {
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
    report("Paused, the page's process", ((100 * process) / seconds).toFixed(2), "% of a core", "target 2");
    report("Paused, frames", String(frames), "", "target 0");
  });
