// The main job: watch it learn, and get the same bits as the native program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { control, launch, newPage, reaches, state, visit } from "./browser.js";
import { blue, countColours, far, orange, pageTest, rests, textbook, train } from "./fixture.js";
import { serve } from "./server.js";

const mistakeRed = [0xc2, 0x28, 0x3c];

pageTest("Step and Play train the textbook's example, and the picture follows", {}, async ({ page, open }) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  await open(textbook);
  await button("Step").click();
  const first = await reaches(page, { updates: 1 });
  assert.deepEqual([first.w, first.b], [[3, 3], 1]);
  await rests(page);
  const [blues, oranges, redBefore] = await countColours(page, [blue, orange, mistakeRed]);
  assert.ok(blues > 100 && oranges > 50 && redBefore > 20, `pixels: ${[blues, oranges, redBefore]}`);

  await button("Play").click();
  const last = await reaches(page, { verdict: "converged" });
  assert.deepEqual([last.updates, last.w, last.b, last.mistakes], [7, [1, 1], -3, 0]);
  await rests(page);
  const [redAfter] = await countColours(page, [mistakeRed]);
  assert.ok(redAfter < redBefore, `the mistake's ring is still there: ${redAfter} red pixels, from ${redBefore}`);

  await button("Back").click();
  await reaches(page, { updates: 6 });
  await button("Restart").click();
  assert.ok((await state(page)).updates < 6);
});

// In a browser of its own, which optimises the code as soon as a visitor's does.
test("after 20,000 MLP updates the checksum is the native one", async (t) => {
  const [site, browser] = await Promise.all([serve(), launch()]);
  t.after(() => browser.close().finally(site.close));
  const page = await newPage(browser);
  await visit(page, `${site.url}#${far.link}`);
  assert.equal((await reaches(page, { updates: 20000 })).checksum, train(far.flags).checksum);
});

pageTest("a paused app asks for no frames, and draws again on input", {}, async ({ page, open }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => {
      window.lastFrame = performance.now();
      return request(frame);
    };
  });
  const staysAtRest = () =>
    page.waitForFunction(() => !window.framesDue && performance.now() - window.lastFrame > 500, null, { polling: 100 });
  await open(textbook);
  await staysAtRest();
  const before = await page.screenshot();
  await control(page, "step").dispatchEvent("click");
  await staysAtRest();
  assert.notDeepEqual(await page.screenshot(), before);
});
