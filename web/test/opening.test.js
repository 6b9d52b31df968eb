// The picture that plays while the program loads.

import assert from "node:assert/strict";
import { centre, control, frames, phone, reaches, ready, state } from "./browser.js";
import { blue, countColours, findPoint, pageTest } from "./fixture.js";

// No picture is made for this size, and the nearest has more panes.
const laptop = { viewport: { width: 1376, height: 830 } };

/** Opens a link with the program held back. The function returned lets it load, and waits for it. */
async function holdBack(page, site, link = "") {
  const release = site.holdProgram();
  await page.goto(site.url + link);
  await page.getByRole("progressbar").waitFor();
  return () => {
    release();
    return ready(page);
  };
}

const pictured = (page, id) => page.locator(`#opening [data-control="${id}"]`).filter({ visible: true });
const picturedText = (page, text) => page.locator("#opening text").filter({ hasText: text, visible: true }).first();
const pictureTime = (page) => page.locator("#opening svg").evaluate((svg) => svg.getCurrentTime());

/** Stops the picture at some time, as a slow test could not. */
const stopAt = (page, seconds) =>
  page.locator("#opening svg").evaluate((svg, time) => {
    svg.pauseAnimations();
    svg.setCurrentTime(time);
  }, seconds);

for (const [name, options] of Object.entries({ laptop, phone })) {
  pageTest(`on a ${name} the picture plays the first run, and the app takes over in place`, options, async (t) => {
    const { page } = t;
    const load = await holdBack(page, t.site);
    await page.waitForFunction(() => document.querySelector("#opening svg")?.getCurrentTime() > 4);
    const clip = await pictured(page, "plot").boundingBox();
    const last = await page.screenshot({ clip });
    await stopAt(page, 1.3);
    assert.ok(!last.equals(await page.screenshot({ clip })), "the line has not moved");
    await stopAt(page, 9);
    const ids = ["plot", "play"];
    const before = await Promise.all(ids.map((id) => centre(pictured(page, id))));

    await load();
    const { updates, verdict } = await state(page);
    assert.deepEqual({ updates, verdict }, { updates: 8, verdict: "converged" });
    for (const [i, id] of ids.entries()) {
      const [x, y] = await centre(control(page, id));
      assert.ok(Math.hypot(x - before[i][0], y - before[i][1]) < 16, `${id} went from ${before[i]} to ${[x, y]}`);
    }
  });
}

pageTest("Pause stops the picture, and the app is paused at that update", phone, async ({ page, site }) => {
  const load = await holdBack(page, site);
  const pause = await centre(pictured(page, "play"));
  await page.locator("#opening svg").evaluate((svg) => svg.setCurrentTime(0.5));
  await page.touchscreen.tap(...pause);
  await page.touchscreen.tap(...pause); // as if the first had not been heard
  const stopped = await pictureTime(page);
  await frames(page);
  assert.equal(await pictureTime(page), stopped);
  await stopAt(page, 1.3);
  await load();
  await control(page, "Play").waitFor();
  assert.equal((await state(page)).updates, 3);
});

for (const [id, options, address] of [
  ["screen.gates", laptop, /screen=gates/],
  ["start.offer", phone, /screen=start/],
]) {
  pageTest(`a tap on ${id} in the picture opens its screen`, options, async ({ page, site }) => {
    const load = await holdBack(page, site);
    await page.mouse.click(...(await centre(pictured(page, id))));
    await load();
    await page.waitForURL(address);
  });
}

pageTest("a point that is dragged in the picture is moved in the app", laptop, async ({ page, site }) => {
  const load = await holdBack(page, site);
  await stopAt(page, 9);
  const [x, y] = await findPoint(page, blue, pictured(page, "plot"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 25, y - 25);
  await page.mouse.up();
  await load();
  await page.waitForURL(/edits=/);
});

pageTest(
  "with reduced motion the picture is still, and Play starts the app",
  { reducedMotion: "reduce" },
  async (t) => {
    const { page } = t;
    const load = await holdBack(page, t.site);
    const play = await centre(pictured(page, "play"));
    await frames(page);
    assert.equal(await pictureTime(page), 0);
    await page.mouse.click(...play);
    await load();
    await reaches(page, { updates: 8 });
  },
);

pageTest("the picture is in the visitor's language and theme", { colorScheme: "dark" }, async ({ page, site }) => {
  await holdBack(page, site, "#lang=zh");
  await picturedText(page, "感知机").waitFor();
  const [white] = await countColours(page, [[255, 255, 255]]);
  assert.ok(white < 20_000, `${white} white pixels`);
});

pageTest("a link to another run shows no picture, nor does one typed meanwhile", {}, async ({ page, site }) => {
  await holdBack(page, site, "#data=xor");
  assert.ok(!site.sent.some((file) => file.name.startsWith("opening")));
  await page.locator("#opening:empty").waitFor();

  await page.goto("about:blank");
  const load = await holdBack(page, site);
  await page.mouse.click(...(await centre(pictured(page, "step"))));
  await page.goto(`${site.url}#data=xor&step=2`);
  await page.locator("#opening").waitFor({ state: "detached" });
  await load();
  assert.equal((await state(page)).updates, 2);
});

pageTest("the app starts even if its picture is missing", {}, async ({ page, site, open }) => {
  site.edit = (name, body) => (name.startsWith("opening") ? undefined : body);
  await open();
  await control(page, "plot").waitFor();
});
