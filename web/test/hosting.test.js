// In a course page, offline, across a release and from a USB stick.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { control, patience, phone, reaches, ready, until, visit } from "./browser.js";
import { pageTest, swipe, textbook } from "./fixture.js";
import { dist } from "./server.js";

async function openCoursePage(page, site) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width"><input autofocus>
    <iframe src="index.html#${textbook}&embed" width="340" height="480" style="display:block"></iframe>
    <div style="height:3000px"></div>`;
  site.edit = (name, body) => (name === "notes.html" ? html : body);
  await page.goto(`${site.url}notes.html`);
  const frame = page.frames()[1];
  await ready(frame);
  return frame;
}

pageTest("an embedded scene takes neither focus, wheel nor history from its page", {}, async ({ page, site }) => {
  const frame = await openCoursePage(page, site);
  const entries = await page.evaluate(() => history.length);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  await control(frame, "step").click();
  await reaches(frame, { updates: 1 });
  await page.mouse.move(170, 200);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await page.evaluate(() => history.length), entries);
});

pageTest("a finger on an embedded scene scrolls its page", phone, async ({ page, site }) => {
  await openCoursePage(page, site);
  await swipe(page, (i) => [{ x: 170, y: 300 - 20 * i }]);
  await page.waitForFunction(() => scrollY > 0);
});

const withWorker = { serviceWorkers: "allow" };
const cacheNames = (page) => page.evaluate(() => caches.keys());
const release = (page) => page.locator("meta[name=release]").getAttribute("content");

pageTest(
  "after one visit the site works with no network, in both languages",
  withWorker,
  async ({ page, site, open }) => {
    await open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    site.close();
    await page.goto("about:blank");
    const font = page.waitForResponse(/chinese/);
    await open(`${textbook}&lang=zh`);
    assert.ok((await font).ok());
    await control(page, "step").click();
    await reaches(page, { updates: 1 });
  },
);

pageTest("a new release replaces the cached one on the next visit", withWorker, async ({ page, site, open }) => {
  // The worker would take a loaded machine for a slow network, and show the kept page.
  site.edit = (name, body) => (name === "worker.js" ? String(body).replace(/\b1500\b/, `${patience}`) : body);
  await open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [old, [oldCache]] = [await release(page), await cacheNames(page)];
  const oldProgram = site.sent.find((file) => file.name.startsWith("app.")).name;
  const program = await (await fetch(site.url + oldProgram)).arrayBuffer();
  site.edit = (name, body) => {
    if (name === "app.next.bin") return Buffer.from(program);
    if (name === oldProgram) return undefined;
    return /\.(html|js)$/.test(name)
      ? String(body).replaceAll(old, "next").replaceAll(oldProgram, "app.next.bin")
      : body;
  };

  await page.reload();
  await ready(page);
  assert.equal(await release(page), "next");
  await until(async () => !(await cacheNames(page)).includes(oldCache));
  assert.equal((await cacheNames(page)).length, 1);
  site.close();
  await page.reload();
  await ready(page);
  assert.equal(await release(page), "next");
});

pageTest("the one-file build runs from disk, in Chinese too", { offline: true }, async ({ page }) => {
  await visit(page, `${pathToFileURL(`${dist}perceptronlab.html`)}#${textbook}&lang=zh`);
  await control(page, "play").click();
  await reaches(page, { verdict: "converged", updates: 7 });
  await page.waitForURL(/step=7/);
});
