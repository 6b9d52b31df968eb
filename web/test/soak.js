// Trains in Turbo for some minutes, 15 unless an argument says otherwise, and prints the memory in use
// each minute. It fails if the second half needs a tenth more than the first. Build the site first.

import assert from "node:assert/strict";
import { control, launch, newPage, state, visit } from "./browser.js";
import { serve } from "./server.js";

const minutes = Number(process.argv[2] ?? 15);
const [site, browser] = await Promise.all([serve(), launch()]);
try {
  const page = await newPage(browser, { viewport: { width: 1440, height: 900 } });
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...program) => {
      const instance = await instantiate(...program);
      window.goMemory ??= instance.exports?.mem;
      return instance;
    };
  });
  // No network fits these points, and batches this large keep the run short of its last step.
  await visit(page, `${site.url}#data=overlap&points=2000&hidden=16,16&optimizer=adam&batch=100&speed=turbo&step=0`);
  await control(page, "play").dispatchEvent("click");
  const megabytes = [];
  let reached = 0;
  let seen = 0;
  for (let minute = 1; minute <= minutes; minute++) {
    for (let second = 0; second < 60; second++) {
      await page.waitForTimeout(1000);
      const { updates } = await state(page);
      if (updates === seen) await control(page, "play").dispatchEvent("click"); // it has stopped by itself
      seen = updates;
    }
    await session.send("HeapProfiler.collectGarbage");
    const script = (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
    const go = (await page.evaluate(() => window.goMemory.buffer.byteLength)) / 1e6;
    const { nodes } = await session.send("Memory.getDOMCounters");
    const { updates } = await state(page);
    console.log(
      `${minute} min: ${updates} updates, Go ${go.toFixed(1)} MB, JS ${script.toFixed(1)} MB, ${nodes} nodes`,
    );
    assert(updates > reached, "training has stopped");
    reached = updates;
    megabytes.push(go + script);
  }
  assert(megabytes.at(-1) <= 1.1 * Math.max(...megabytes.slice(0, Math.ceil(minutes / 2))), "memory is growing");
} finally {
  await browser.close();
  site.close();
}
