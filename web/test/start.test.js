// The two-minute start on a phone, with the browser's own Back and reload.

import assert from "node:assert/strict";
import { control, phone, reaches, ready, state } from "./browser.js";
import { pageTest, rests } from "./fixture.js";

pageTest("the start is played by touch, and survives a reload and Back", phone, async ({ page, open }) => {
  const heading = (name) => page.getByRole("heading", { name }).waitFor({ state: "attached" });
  const tap = async (name, across = 0.5, down = 0.5) => {
    await rests(page);
    const box = await control(page, name).boundingBox();
    await page.touchscreen.tap(box.x + across * box.width, box.y + down * box.height);
  };

  await open("screen=start&lesson=3");
  await reaches(page, { mistakes: 0 });
  await tap("start.table", 0.8, 0.9);
  await heading("You beat it");
  await tap("start.onward");
  await heading("2 lines can do it");
  await rests(page);
  const { checksum, updates } = await state(page);
  await page.waitForURL(new RegExp(`step=${updates}\\b`));

  await page.reload();
  await ready(page);
  await heading("2 lines can do it");
  await page.goBack();
  await heading("You beat it");
  await page.goForward();
  await heading("2 lines can do it");

  await tap("start.onward");
  await heading("It was numbers all along");
  await tap("start.onward");
  await control(page, "plot").waitFor({ state: "attached" });
  assert.equal((await state(page)).checksum, checksum);
});
