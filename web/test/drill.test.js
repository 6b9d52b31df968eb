// The drill, played as a candidate would: read the question, work it out, type the answer.

import assert from "node:assert/strict";
import { centre, control, phone, reaches, ready } from "./browser.js";
import { pageTest, rests } from "./fixture.js";

const shows = (page, text) => page.locator("#controls").getByText(text).first().waitFor({ state: "attached" });
const says = (page, text) => page.locator("#live", { hasText: text }).waitFor({ state: "attached" });
const focuses = (page, id) => page.waitForFunction((wanted) => document.activeElement.dataset.id === wanted, id);

/** Returns the numbers on each line of the question that starts in the given way. */
async function given(page, start) {
  const lines = await page.locator("#controls .prose").allTextContents();
  const numbers = (line) => line.replaceAll("−", "-").match(/-?[0-9.]+/g);
  return lines.filter((line) => start.test(line)).map((line) => numbers(line).map(Number));
}

/** Works out "The next update" from the page alone. The answers are written in tenths, as fractions. */
async function nextUpdate(page) {
  const [[w1, w2, b, rate]] = await given(page, /^w = .*η/);
  const [x1, x2, y] = (await given(page, /^x. = \(/)).find(([p, q, label]) => label * (w1 * p + w2 * q + b) <= 0);
  return [w1 + rate * y * x1, w2 + rate * y * x2, b + rate * y].map((value) => `${Math.round(10 * value)}/10`);
}

async function enter(page, answers, from = 0) {
  for (const [i, answer] of answers.entries()) {
    await focuses(page, `drill.blank${from + i + 1}`);
    await page.keyboard.type(answer);
    await page.keyboard.press("Enter");
  }
}

pageTest("a drill is played by keyboard, across a change of language and a reload", {}, async ({ page, open }) => {
  await open("screen=drill");
  await control(page, "drill.mode.practice").click();
  await control(page, "kind.update").click();
  await says(page, "after its first update");
  await enter(page, await nextUpdate(page));
  await says(page, /^Right$/);
  await page.keyboard.press("Enter");

  await says(page, "after its first update");
  await enter(page, ["99", "99", "99"]);
  await says(page, "Not this time");
  await shows(page, "Worked solution");
  await page.keyboard.press("Enter");

  await says(page, "after its first update");
  const answers = await nextUpdate(page);
  await focuses(page, "drill.blank1");
  await page.keyboard.type(answers[0]);
  await control(page, "language").click();
  await shows(page, "共 2 题，答对 1 题");
  await page.waitForURL(/lang=zh/);
  await page.reload();
  await ready(page);
  await enter(page, answers.slice(1), 1);
  await says(page, "回答正确");
  await shows(page, "共 3 题，答对 2 题");
});

pageTest("a mock interview on a phone ends with its weak spots", phone, async ({ page, open }) => {
  const tap = async (id) => {
    await control(page, id).focus(); // which scrolls it into view
    await rests(page);
    await page.touchscreen.tap(...(await centre(control(page, id))));
  };
  await open("screen=drill");
  await tap("drill.mode.mock");
  await tap("mock.start");
  await page.getByText(/^(?!29:5[89])2\d:\d\d left/).waitFor({ state: "attached" }); // with no input to wake the page
  const ways = { e: ["mock.answered", "mock.compare", "mock.missed"], c: ["drill.give-up"], w: ["mock.hand-in"] };
  for (let n = 1; n <= 10; n++) {
    await shows(page, `${n} of 10`);
    for (const id of ways["ececwececw"[n - 1]]) await tap(id);
    await tap(n < 10 ? "drill.next" : "drill.finish");
  }
  await says(page, "There are 10 weak spots");
});

pageTest("a card opens its demonstration, and Back returns to it", {}, async ({ page, open }) => {
  await open("screen=drill");
  await page.keyboard.press("ArrowRight");
  await says(page, "What do w and b mean");
  await page.keyboard.press("Enter");
  await says(page, "w is the normal");
  await page.waitForURL(/card=normal/);
  await control(page, "cards.demonstrate").click();
  await page.waitForURL((url) => !url.hash.includes("drill"));
  assert.deepEqual((await reaches(page, { updates: 7 })).w, [1, 1]);
  await page.goBack();
  await shows(page, "w is the normal");
});
