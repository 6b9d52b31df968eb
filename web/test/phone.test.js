// A class's phones: fingers, keyboards, and the browsers inside chat apps.

import assert from "node:assert/strict";
import { centre, control, phone, reaches, state } from "./browser.js";
import { blue, findPoint, pageTest, rests, swipe, textbook } from "./fixture.js";

const small = { ...phone, viewport: { width: 390, height: 750 } };
const weChat = { ...small, userAgent: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.50" };

/** Taps where a control is, as a finger does, with no regard for what lies over it. */
async function tap(page, ...ids) {
  for (const id of ids) {
    await page.touchscreen.tap(...(await centre(control(page, id))));
    await rests(page);
  }
}

const focusedTag = (page) => page.evaluate(() => document.activeElement.tagName);
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

pageTest("a finger drags a point, adds one and erases it", small, async ({ page, open }) => {
  await open(textbook);
  await tap(page, "settings");
  const choose = async (id) => {
    await control(page, id).focus(); // which scrolls it into view
    await rests(page);
    await tap(page, id);
  };
  const { link } = await state(page);
  const [x, y] = await findPoint(page, blue);
  await swipe(page, (i) => [{ x: x - 5 * i, y: y + 5 * i }]);
  await page.waitForFunction((old) => window.perceptronlab.state().link !== old, link);
  assert.equal((await state(page)).rows, 3);

  await choose("tool.1");
  await page.touchscreen.tap(x, y);
  await reaches(page, { rows: 4 }); // so the first point has left that place
  await choose("tool.erase");
  await page.touchscreen.tap(x - 40, y + 40);
  await reaches(page, { rows: 3 }); // and it is where the finger left it
});

pageTest("with the page shrunk by a keyboard, the question, field and keys show", small, async ({ page, open }) => {
  await open("lesson=11.3");
  const [field, keys] = [control(page, "lesson.field.1"), page.locator("#extra-keys")];
  const before = await field.boundingBox();
  await field.tap();
  await page.setViewportSize({ width: 390, height: 450 });
  await rests(page);
  const question = await page.locator(".prose", { hasText: "t = 0.01" }).boundingBox();
  for (const box of [question, await field.boundingBox(), await keys.boundingBox()]) {
    assert.ok(box.y >= 0 && box.y + box.height <= 450, JSON.stringify(box));
  }
  assert.ok(!overlap(question, await keys.boundingBox()));
  const stretch = await page
    .locator("canvas")
    .evaluate((c) => c.clientHeight / c.getContext("webgl2").drawingBufferHeight);
  assert.equal(stretch, 1);

  await page.keyboard.type("277");
  await page.touchscreen.tap(...(await centre(page.getByRole("button", { name: "Fraction bar" }))));
  await page.keyboard.type("2000");
  assert.equal(await field.inputValue(), "277/2000");
  await tap(page, "lesson.hint"); // a finger still finds what it aims at
  await control(page, "Show me").waitFor({ state: "attached" });
  await page.setViewportSize(small.viewport);
  await page.waitForFunction(() => document.querySelector("canvas").getBoundingClientRect().bottom === 750);
  assert.equal(await field.inputValue(), "277/2000");
  assert.equal((await field.boundingBox()).height, before.height);
});

pageTest("the keys cover neither a drill's question nor its buttons", small, async ({ page, open }) => {
  await open("screen=drill");
  await tap(page, "drill.mode.practice", "drill.list", "kind.update");
  await control(page, "drill.blank1").tap();
  await page.setViewportSize({ width: 390, height: 450 });
  await rests(page);
  const keys = await page.locator("#extra-keys").boundingBox();
  assert.ok(keys.y + keys.height <= 450);
  for (const text of await page.locator(":is(.prose, [role=button]):not(.clipped):visible").all()) {
    assert.ok(!overlap(keys, await text.boundingBox()), await text.textContent());
  }
});

pageTest("a tap does not focus a field that appears under the finger", small, async ({ page, open }) => {
  await open(textbook);
  await tap(page, "menu");
  // Whatever the layout, put a field there between the finger's lifting and the mouse events that follow.
  await page.evaluate(() => {
    const cover = () => {
      const field = document.querySelector("#controls").appendChild(document.createElement("input"));
      field.style.cssText = "inset:0;width:100%;height:100%;z-index:9";
      field.onfocus = () => Object.assign(window, { wronglyFocused: true });
    };
    addEventListener("pointerup", cover, { once: true });
  });
  await tap(page, "menu.share");
  assert.equal(await page.evaluate(() => window.wronglyFocused), undefined);
  assert.notEqual(await focusedTag(page), "INPUT");
});

pageTest("inside WeChat a picture is offered to hold, and a file needs a browser", weChat, async ({ page, open }) => {
  const offer = page.locator("#offer");
  const downloads = [];
  page.on("download", (file) => downloads.push(file.suggestedFilename()));
  await open(textbook);
  await tap(page, "menu", "menu.export", "export.save");
  await offer.getByText("Press and hold").waitFor();
  const picture = await offer
    .locator("img")
    .evaluate((i) => i.decode().then(() => [i.src.slice(0, 15), i.naturalWidth]));
  assert.deepEqual(picture, ["data:image/png;", 1920]);
  await page.keyboard.press("Escape");
  await offer.waitFor({ state: "hidden" });

  await tap(page, "export/sheet.close", "menu", "menu.share", "share.save");
  await offer.getByText("Open in browser").waitFor();
  assert.equal(await offer.locator("img").isVisible(), false);
  assert.deepEqual([downloads, await page.getByText("Saved as").count()], [[], 0]);
  await Promise.all([page.waitForEvent("download"), offer.getByRole("button", { name: "Try downloading" }).tap()]);
});

for (const [name, options, guarded] of [
  ["a phone keeps", small, true],
  ["a desktop skips", {}, false],
]) {
  pageTest(`${name} Ebitengine's wait for the GPU before a texture is written`, options, async ({ page, open }) => {
    await page.addInitScript(() => {
      WebGL2RenderingContext.prototype.finish = () => Object.assign(window, { waited: true });
    });
    await open(textbook);
    await control(page, "step").click();
    await reaches(page, { updates: 1 });
    await rests(page);
    assert.equal(await page.evaluate(() => Boolean(window.waited)), guarded);
  });
}
