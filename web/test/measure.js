// Measures the page in Chromium, for `./build.sh bench`. Arguments pick sections: load, frames, turbo, paused.

import { control, launch, newPage, reaches, state, visit } from "./browser.js";
import { serve } from "./server.js";

const [site, browser] = await Promise.all([serve(), launch()]);
const report = (name, value, unit, target = "") =>
  console.log(`${name.padEnd(52)}${value.padStart(9)} ${unit.padEnd(12)}${target}`);

async function inPage(link, measure, options) {
  const page = await newPage(browser, { viewport: { width: 1440, height: 900 }, ...options });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  // Counts the frames that the app asks for, and notes when it starts to take input.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (frame) => {
      window.frameCount++;
      return request(frame);
    };
    const waiting = setInterval(() => {
      window.readyAt = performance.now();
      if (window.perceptronlab) clearInterval(waiting);
    }, 10);
  });
  if (link !== undefined) await visit(page, `${site.url}#${link}`);
  const result = await measure(page, session);
  await page.context().close();
  return result;
}

/** Returns what the page did over some time: seconds of the clock and of its main thread, frames and updates. */
async function watch(page, session, milliseconds) {
  const sample = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const metric = (name) => metrics.find((m) => m.name === name).value;
    const frames = await page.evaluate(() => window.frameCount);
    return { seconds: metric("Timestamp"), busy: metric("ThreadTime"), process: metric("ProcessTime"), frames };
  };
  const { updates } = await state(page);
  const before = await sample();
  await page.waitForTimeout(milliseconds);
  const spent = Object.fromEntries(Object.entries(await sample()).map(([key, value]) => [key, value - before[key]]));
  return { ...spent, updates: (await state(page)).updates - updates };
}

async function playing(page, session) {
  await control(page, "play").dispatchEvent("click");
  await page.waitForTimeout(1500); // the browser is still optimising the wasm
  return watch(page, session, 2000);
}

const sections = {
  async load() {
    const visits = [];
    for (let i = 0; i < 3; i++) visits.push(await inPage(undefined, measureLoad, { serviceWorkers: "allow" }));
    const median = (key, unit) => (visits.map((v) => v[key]).sort((a, b) => a - b)[1] / unit).toFixed(2);
    report("Bytes before the app takes input", median("bytes", 1e6), "MB", "target 4.2");
    report("First picture at 10 Mbit/s", median("picture", 1000), "s", "target 0.3");
    report("Takes input at 10 Mbit/s", median("input", 1000), "s", "target 4.5");
    report("Takes input on a return visit", median("again", 1000), "s", "target 1");
  },

  async frames() {
    for (const [name, link, target] of [
      ["perceptron", "data=overlap", "4"],
      ["network", "data=circle&model=mlp", "4"],
      ["network of 6 × 8", "data=spiral&model=mlp&hidden=8,8,8,8,8,8", "8"],
    ]) {
      await inPage(`${link}&step=0`, async (page, session) => {
        const { busy, frames } = await playing(page, session);
        report(`Main thread a frame, ${name}`, ((1000 * busy) / frames).toFixed(1), "ms", `target ${target}`);
      });
    }
    for (const link of ["screen=gates", "screen=lessons", "lesson=1", "screen=drill"]) {
      await inPage(link, async (page, session) => {
        // These wait for the user. News of the display makes the app build and draw its scene again.
        await page.evaluate(() => setInterval(() => dispatchEvent(new Event("languagechange")), 16));
        await page.waitForTimeout(1000);
        const { busy, frames } = await watch(page, session, 1500);
        report(`Main thread a redrawn frame, ${link}`, ((1000 * busy) / frames).toFixed(1), "ms");
      });
    }
  },

  async turbo() {
    for (const hidden of ["4,2", "8,8", "32,32"]) {
      // No network fits these points, so training does not stop.
      const link = `data=overlap&model=mlp&hidden=${hidden}&activation=tanh&batch=1&optimizer=sgd`;
      await inPage(`${link}&speed=turbo&step=0`, async (page, session) => {
        const { updates, seconds } = await playing(page, session);
        report(`Turbo with the app drawing, hidden ${hidden}`, (updates / seconds / 1000).toFixed(0), "k samples/s");
        const [start, step] = [performance.now(), hidden === "32,32" ? 100_000 : 1_000_000];
        await page.evaluate((far) => location.assign(far), `#${link}&seed=99&step=${step}`);
        await reaches(page, { updates: step });
        report(
          `Opening a link at step ${step}, hidden ${hidden}`,
          (step / (performance.now() - start)).toFixed(0),
          "k samples/s",
        );
      });
    }
  },

  paused: () =>
    inPage("data=circle&model=mlp&step=100", async (page, session) => {
      await page.waitForTimeout(2000);
      const { process, seconds, frames } = await watch(page, session, 3000);
      report("Paused, the page's process", ((100 * process) / seconds).toFixed(2), "% of a core", "target 2");
      report("Paused, frames", String(frames), "", "target 0");
    }),
};

async function measureLoad(page, session) {
  const tenMegabits = 10e6 / 8;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 20,
    downloadThroughput: tenMegabits,
    uploadThroughput: tenMegabits,
  });
  await visit(page, site.url);
  const first = await page.evaluate(() => ({
    bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
    picture: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    input: window.readyAt,
  }));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto("about:blank");
  await visit(page, site.url);
  return { ...first, again: await page.evaluate(() => window.readyAt) };
}

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections)) await sections[name]();
} finally {
  await browser.close();
  site.close();
}
