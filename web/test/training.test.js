// The main job: watch it learn, and get the same bits as the native program.

import assert from "node:assert/strict";
import { control, frames, reaches, state } from "./browser.js";
import { blue, countColours, far, orange, pageTest, textbook, train } from "./fixture.js";

const mistakeRed = [0xc2, 0x28, 0x3c];

pageTest("Step and Play train the textbook's example, and the picture follows", {}, async ({ page, open }) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  await open(textbook);
  await button("Step").click();
  const first = await reaches(page, { updates: 1 });
  assert.deepEqual([first.w, first.b], [[3, 3], 1]);
  await frames(page);
  const [blues, oranges, redBefore] = await countColours(page, [blue, orange, mistakeRed]);
  assert.ok(blues > 100 && oranges > 50 && redBefore > 20, `pixels: ${[blues, oranges, redBefore]}`);

  await button("Play").click();
  const last = await reaches(page, { verdict: "converged" });
  assert.deepEqual([last.updates, last.w, last.b, last.mistakes], [7, [1, 1], -3, 0]);
  await frames(page);
  const [redAfter] = await countColours(page, [mistakeRed]);
  assert.ok(redAfter < redBefore, `the mistake's ring is still there: ${redAfter} red pixels, from ${redBefore}`);

  await button("Back").click();
  await reaches(page, { updates: 6 });
  await button("Restart").click();
  assert.ok((await state(page)).updates < 6);
});

pageTest("after 20,000 MLP updates the checksum is the native one", {}, async ({ page, open }) => {
  await open(far.link);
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
  const rests = () => page.waitForFunction(() => performance.now() - window.lastFrame > 500, null, { polling: 100 });
  await open(textbook);
  await rests();
  const before = await page.screenshot();
  await control(page, "step").dispatchEvent("click");
  await rests();
  assert.notDeepEqual(await page.screenshot(), before);
});
