// The mirror: what a screen reader and a keyboard meet.

import assert from "node:assert/strict";
import axe from "axe-core";
import { control, frames, phone, reaches } from "./browser.js";
import { copied, network, pageTest, rests, textbook } from "./fixture.js";

const focused = (page) => page.evaluate(() => document.activeElement.dataset.id);

async function assertAccessible(page, what) {
  const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(found, [], what);
}

for (const [name, options] of [
  ["wide, in English", {}],
  ["on a dark phone, in Chinese", { ...phone, locale: "zh-CN", colorScheme: "dark" }],
]) {
  pageTest(`axe-core finds no violation on any screen, ${name}`, options, async ({ page, open }) => {
    for (const link of [
      textbook,
      "screen=gates",
      network,
      "data=digits&hidden=16&step=50",
      "screen=start",
      "screen=lessons",
      "lesson=1",
      "screen=drill",
      `${textbook}&embed`,
    ]) {
      await open(link);
      if (link.includes("digits")) await reaches(page, { rows: 12000 }); // it rests while they download
      await rests(page);
      await assertAccessible(page, link);
    }
    await open(textbook);
    await page.keyboard.press("?");
    await page.getByRole("dialog").waitFor();
    await assertAccessible(page, "a dialog");
  });
}

pageTest("Tab visits every control in the scene's order, and then leaves", {}, async ({ page, open }) => {
  await open(textbook);
  const order = await page.$$eval("#controls [tabindex='0']", (all) => all.map((element) => element.dataset.id));
  assert.ok(order.includes("play") && order.includes("plot"));
  const visited = [];
  for (const _ of [...order, "out"]) {
    await page.keyboard.press("Tab");
    await frames(page, 1);
    visited.push(await focused(page));
  }
  assert.deepEqual(visited, [...order, undefined]);
});

pageTest("a dialog takes the focus, hides the rest, and gives the focus back", {}, async ({ page, open }) => {
  await open(textbook);
  await control(page, "help").focus();
  await page.keyboard.press("Enter");
  await page.locator("[role=dialog][aria-modal=true] :focus").waitFor();
  assert.equal(await control(page, "play").count(), 0);
  await page.keyboard.press("Escape");
  await page.locator("[data-id=help]:focus").waitFor();
});

pageTest("a slider has a value and takes keys, and the verdict is announced", {}, async ({ page, open }) => {
  await open("data=textbook&step=7");
  const slider = page.getByRole("slider").and(control(page, "timeline"));
  await slider.press("ArrowLeft");
  await reaches(page, { updates: 6 });
  await page.locator("[data-id=timeline][aria-valuetext*='6']").waitFor();
  await control(page, "play").click();
  await page
    .getByRole("status")
    .filter({ hasText: /7 updates/ })
    .waitFor();
});

pageTest(
  "text can be selected with the mouse and copied",
  { permissions: ["clipboard-read"] },
  async ({ page, open }) => {
    await open("data=textbook&step=7");
    const text = page.locator("p.prose", { hasText: "7 updates" }).first();
    await text.click({ clickCount: 3, position: { x: 4, y: 6 } });
    await page.locator(".prose.selected").first().waitFor();
    await page.keyboard.press("ControlOrMeta+c");
    assert.equal((await copied(page, "7 updates")).trim(), (await text.textContent()).trim());
  },
);
