// A whole lesson with no pointer, as a keyboard or screen-reader user takes it.

import assert from "node:assert/strict";
import { reaches } from "./browser.js";
import { pageTest } from "./fixture.js";

pageTest("lesson 1 is finished by keyboard alone, and is still done after a reload", {}, async ({ page, open }) => {
  const focused = () => page.evaluate(() => document.activeElement.dataset.id);
  const focusReaches = (id) => page.waitForFunction((wanted) => document.activeElement.dataset.id === wanted, id);
  const says = (text) => page.locator("#live", { hasText: text }).waitFor({ state: "attached" });
  const press = (key) => page.keyboard.press(key);
  const tabTo = async (id) => {
    for (let presses = 0; (await focused()) !== id; presses++) {
      assert.ok(presses < 80, `Tab never comes to ${id}`);
      await press("Tab");
    }
  };
  const enter = async (text) => {
    await press("ControlOrMeta+a");
    await page.keyboard.type(text);
    await press("Enter");
  };
  // The focus is carried to Next, and from there to where the next answer starts.
  const next = async (question, control) => {
    await focusReaches("lesson.go");
    await press("Enter");
    await says(question);
    await focusReaches(control);
  };

  await open("screen=lessons");
  await tabTo("lessons.continue");
  await press("Enter");
  await says("What is the score");
  await focusReaches("lesson.field.1");
  await enter("8");
  await says("Add b");
  await enter("4");
  await says("The prediction is the sign");

  await next("Red rings", "lesson.line.1");
  for (const [i, value] of ["1", "1", "-7/2"].entries()) {
    await tabTo(`lesson.line.${i + 1}`);
    await enter(value);
  }
  await reaches(page, { b: -3.5, mistakes: 0 });
  await tabTo("lesson.go");
  await press("Space");
  await says("linearly separable");

  await next("At what height", "lesson.field.1");
  await enter("5/2");
  await says("not an axis intercept");

  await next("both lie on the line", "lesson.field.1");
  await enter("0");
  await says("perpendicular");

  await next("three parts", "lesson.option.1");
  await press("Enter");
  await says("That is the model");
  await tabTo("lesson.option.3");
  await press("Enter");
  await says("stochastic gradient descent");
  await reaches(page, { mistakes: 0 });
  await next("Lesson 2", "lesson.option.1");

  await page.waitForFunction(() => location.hash.includes("lesson=2.1"));
  await page.goBack();
  await says("stochastic gradient descent");
  await open("screen=lessons");
  await page.reload();
  await page.locator('[data-id="lessons.1"]').waitFor({ state: "attached" });
  assert.match(await page.locator('[data-id="lessons.1"]').evaluate((tile) => tile.outerHTML), /5 of 5 steps/);
});

pageTest("feedback goes at the next key, and a half-typed answer outlives a reload", {}, async ({ page, open }) => {
  const says = (text) => page.locator("#live", { hasText: text }).waitFor({ state: "attached" });
  const field = page.locator('[data-id="lesson.field.1"]');
  await open("lesson=1.3");
  await field.focus();
  await page.keyboard.type("7");
  await page.keyboard.press("Enter");
  await says("Not yet");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("15/", { delay: 50 });
  await says("At what height");
  assert.equal(await field.inputValue(), "15/");
  await page.waitForFunction(() => location.hash.includes("step=0"));
  await page.reload();
  await says("At what height");
  assert.equal(await field.inputValue(), "15/");
});
