// Pointers, keys and fields: the app gets what it uses, once, and the browser keeps the rest.

import assert from "node:assert/strict";
import { centre, control, phone, reaches, state } from "./browser.js";
import { blue, cancels, exportPoints, findPoint, network, pageTest, rests, swipe, textbook } from "./fixture.js";

pageTest("20 quick taps on Step make 20 steps", phone, async ({ page, open }) => {
  await open(network);
  const [x, y] = await centre(control(page, "step"));
  await Promise.all(Array.from({ length: 20 }, () => page.touchscreen.tap(x, y)));
  await reaches(page, { updates: 20 });
  await rests(page);
  assert.equal((await state(page)).updates, 20);
});

pageTest("a click, Enter, Space and a screen reader's click each step once", {}, async ({ page, open }) => {
  await open(network);
  const step = control(page, "step");
  const ways = [
    () => step.focus().then(() => page.keyboard.press("Enter")),
    () => page.keyboard.press("Space"),
    () => step.click(),
    () => step.evaluate((element) => element.click()),
  ];
  for (const [i, act] of ways.entries()) {
    await act();
    await rests(page);
    assert.equal((await state(page)).updates, i + 1);
  }
});

pageTest("the browser keeps its shortcuts", {}, async ({ page, open }) => {
  await open(network);
  const cancelsKey = (key, ctrlKey) =>
    page.evaluate((init) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)), {
      key,
      ctrlKey,
      bubbles: true,
      cancelable: true,
    });
  for (const key of ["F5", "F11", "F12", "Tab"]) assert.equal(await cancelsKey(key, false), false, key);
  for (const key of "=-0rlfvp") assert.equal(await cancelsKey(key, true), false, `Ctrl+${key}`);
  assert.equal(await cancelsKey("PageDown", false), true);
  await reaches(page, { updates: 1 });
});

pageTest("the wheel zooms the plot, and is left alone elsewhere", {}, async ({ page, open }) => {
  await open(textbook);
  const wheel = () => page.mouse.wheel(0, 100);
  await control(page, "step").hover();
  assert.equal(await cancels(page, "wheel", wheel), false);
  await control(page, "plot").hover();
  assert.equal(await cancels(page, "wheel", wheel), true);
});

pageTest("a drag goes on outside the window, and ends there", {}, async ({ page, open }) => {
  await open("data=textbook&step=7");
  const [x, y] = await centre(control(page, "timeline"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(-50, y, { steps: 3 });
  await page.mouse.up();
  await reaches(page, { updates: 0 });
  await page.mouse.move(x, y);
  await rests(page);
  assert.equal((await state(page)).updates, 0);
});

pageTest(
  "a field reports on Enter and on leaving, takes IME text, and drops an edit on Escape",
  {},
  async ({ page, open }) => {
    await open(network);
    const field = control(page, "goto");
    await field.click();
    await page.keyboard.type("12");
    await page.keyboard.press("Enter");
    await reaches(page, { updates: 12 });

    await field.fill("");
    const session = await page.context().newCDPSession(page);
    await session.send("Input.imeSetComposition", { text: "3", selectionStart: 1, selectionEnd: 1 });
    await session.send("Input.insertText", { text: "３４" });
    await control(page, "step").click();
    await reaches(page, { updates: 35 });

    await field.fill("99");
    await page.keyboard.press("Escape");
    await field.blur();
    await rests(page);
    assert.deepEqual([await field.inputValue(), (await state(page)).updates], ["35", 35]);
  },
);

pageTest(
  "on a phone a number field has a minus and a slash",
  { ...phone, viewport: { width: 820, height: 1100 } },
  async ({ page, open }) => {
    await open(network);
    const field = control(page, "goto");
    await field.tap();
    assert.equal(await field.getAttribute("inputmode"), "decimal");
    for (const [key, digit] of [
      ["Minus", "8"],
      ["Fraction bar", "2"],
    ]) {
      await page.getByRole("button", { name: key }).tap();
      await page.keyboard.type(digit);
    }
    assert.equal(await field.inputValue(), "-8/2");
  },
);

pageTest("the picture follows the pixel ratio and the system's theme", {}, async ({ page, open }) => {
  await open(textbook);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 800,
    height: 600,
    deviceScaleFactor: 1.5,
    mobile: false,
  });
  await page.waitForFunction(() => document.querySelector("canvas").getContext("webgl2").drawingBufferWidth === 1200);
  await rests(page);
  await control(page, "step").click();
  await reaches(page, { updates: 1 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction(() => document.documentElement.style.colorScheme === "dark");
});

pageTest(
  "two fingers zoom the plot, and one scrolls a panel without opening its field",
  phone,
  async ({ page, open }) => {
    await open(textbook);
    await rests(page);
    const before = await page.screenshot();
    const [x, y] = await centre(control(page, "plot"));
    await swipe(page, (i) => [
      { x: x - 20 - 8 * i, y },
      { x: x + 20 + 8 * i, y },
    ]);
    assert.notDeepEqual(await page.screenshot(), before);
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);

    await control(page, "settings").tap();
    const field = control(page, "rate.typed");
    await field.focus();
    await page.locator("[data-id='rate.typed']:not(.clipped)").waitFor();
    await field.blur();
    await rests(page);
    const [fieldX, fieldY] = await centre(field);
    await swipe(page, (i) => [{ x: fieldX, y: fieldY - 8 * i }]);
    await page.waitForFunction(
      ([e, top]) => e.getBoundingClientRect().bottom < top,
      [await field.elementHandle(), fieldY],
    );
    assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  },
);

pageTest("Present goes full screen, and leaving full screen ends it", {}, async ({ page, open }) => {
  await open(textbook);
  await control(page, "present").click();
  await page.waitForFunction(() => document.fullscreenElement && location.hash.includes("present"));
  await page.evaluate(() => document.exitFullscreen());
  await page.waitForFunction(() => !location.hash.includes("present"));
});

pageTest("a larger text size makes the controls larger", {}, async ({ page, open }) => {
  await open(textbook);
  const { height } = await control(page, "play").boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.waitForFunction((usual) => document.querySelector("[data-id=play]").offsetHeight > 1.2 * usual, height);
});

for (const [name, tool] of Object.entries({ Erase: "tool.erase", "Add +1": "tool.1" })) {
  pageTest(`with ${name}, a right-click relabels a point and does no more`, {}, async ({ page, open }) => {
    await open(textbook);
    const [x, y] = await findPoint(page, blue);
    await control(page, tool).click();
    assert.equal(await cancels(page, "contextmenu", () => page.mouse.click(x, y, { button: "right" })), true);
    await rests(page);
    const [, ...rows] = exportPoints((await state(page)).link);
    assert.deepEqual(rows.map((row) => /[-−]1"?$/.test(row)).sort(), [false, true, true]);
  });
}
