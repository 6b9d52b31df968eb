// Writing NumPy on a phone, where the keys for its signs stand on the keyboard.

import assert from "node:assert/strict";
import { centre, control, phone, ready } from "./browser.js";
import { pageTest, rests } from "./fixture.js";

const small = { ...phone, viewport: { width: 390, height: 664 } };

pageTest("a line is typed with the extra keys, checked, and kept over a reload", small, async ({ page, open }) => {
  await open("exercise=backprop");
  const [field, keys] = [control(page, "write.line.Z2"), page.locator("#code-keys")];
  const press = async (name) =>
    page.touchscreen.tap(...(await centre(keys.getByRole("button", { name, exact: true }))));
  await field.tap();
  await page.setViewportSize({ width: 390, height: 380 });
  await rests(page);
  const [line, bar] = [await field.boundingBox(), await keys.boundingBox()];
  assert.ok(line.y >= 0 && line.y + line.height <= bar.y, JSON.stringify([line, bar]));
  assert.equal(Math.round(bar.y + bar.height), 380);
  for (const name of ["autocorrect", "autocapitalize"]) assert.equal(await field.getAttribute(name), "off");

  await press("A1");
  await page.keyboard.type("W2+b2");
  for (const _ of "W2+b2") await page.keyboard.press("ArrowLeft");
  await press("*");
  await rests(page);
  assert.equal(await field.inputValue(), "A1*W2+b2");
  await page.keyboard.press("Enter");
  await page.locator("#live", { hasText: "inner product is @" }).waitFor({ state: "attached" });
  await page.keyboard.press("Backspace"); // the focus and the caret have stayed
  await press("@");
  assert.equal(await field.inputValue(), "A1@W2+b2");

  await rests(page);
  await page.setViewportSize(small.viewport);
  await page.reload();
  await ready(page);
  await page.locator("#live", { hasText: "1 of 8 right" }).waitFor({ state: "attached" });
  await field.focus();
  await page.keyboard.type(" ");
  assert.match(await field.inputValue(), /A1@W2\+b2/); // the focus does not select a line
});
