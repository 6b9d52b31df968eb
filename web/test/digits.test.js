// The digits are downloaded only when wanted, and MNIST's own files open.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { control, frames, phone, reaches, ready, state, until, visit } from "./browser.js";
import { pageTest, rests, textbook, train } from "./fixture.js";
import { dist } from "./server.js";

const digits = "data=digits&step=50";
const fetches = (site) => site.sent.filter(({ name }) => name.startsWith("digits.")).length;

pageTest(
  "the digits are fetched once and only when wanted, and then work offline",
  { serviceWorkers: "allow" },
  async ({ page, site, open }) => {
    await open(textbook);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.equal(fetches(site), 0);
    await open(digits);
    const { checksum } = await reaches(page, { rows: 12000, updates: 50 });
    assert.equal(checksum, train(["--data", "digits", "--step", "50"]).checksum);
    assert.equal(fetches(site), 1);

    site.close();
    await page.goto("about:blank");
    await open(digits);
    await reaches(page, { checksum });
  },
);

pageTest("a digit drawn by finger is read, taught, and kept through a reload", phone, async ({ page, open }) => {
  await open("data=digits&step=1500");
  await reaches(page, { updates: 1500 });
  const pad = await control(page, "pad").boundingBox();
  const browser = await page.context().newCDPSession(page);
  /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {number[][]} places */
  const touch = async (type, ...places) => {
    const touchPoints = places.map(([x, y]) => ({ x: pad.x + x * pad.width, y: pad.y + y * pad.height }));
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page, 1);
  };
  await touch("touchStart", [0.25, 0.2]);
  await touch("touchMove", [0.75, 0.2]);
  await touch("touchMove", [0.45, 0.85]);
  await touch("touchEnd");
  await page.getByText("It reads 7", { exact: true }).waitFor({ state: "attached" });

  for (const id of ["pad.teach", "pad.teach.1"]) {
    await control(page, id).focus();
    await page.keyboard.press("Enter");
  }
  await page.getByText("It reads 1", { exact: true }).waitFor({ state: "attached" });
  await rests(page);
  const { checksum, updates } = await state(page);
  await page.waitForURL(new RegExp(`step=${updates}\\b.*edits=`));
  await page.reload();
  await ready(page);
  await reaches(page, { rows: 12001, checksum });
});

pageTest("a failed download of the digits keeps the link, and can be tried again", {}, async ({ page, site, open }) => {
  const faults = [() => undefined, (body) => body.subarray(0, 9999), () => "<html>Please sign in</html>"];
  let tries = 0;
  site.edit = (name, body) => (name.startsWith("digits.") && tries < faults.length ? faults[tries++](body) : body);
  await open(digits);
  for (const i of faults.keys()) {
    await until(() => tries > i);
    await page.getByText("The digits could not be downloaded").first().waitFor();
    await rests(page);
    // The page runs its timers in order, so by this one any address that was held back has been written.
    await page.evaluate(() => new Promise((later) => setTimeout(later, 400)));
    assert.match(page.url(), /data=digits/);
    await control(page, "try-again").click();
  }
  await reaches(page, { rows: 12000, updates: 50 });
});

pageTest("the one file holds the digits", { offline: true }, async ({ page }) => {
  await visit(page, `${pathToFileURL(`${dist}perceptronlab.html`)}#${digits}`);
  await reaches(page, { rows: 12000, updates: 50 });
});

/** Returns an IDX file whose values count up to 2 again and again. */
function idx(name, ...sizes) {
  const header = Buffer.from([0, 0, 8, sizes.length, ...sizes.flatMap((size) => [0, 0, 0, size])]);
  const values = Array.from({ length: sizes.reduce((a, b) => a * b) }, (_, i) => i % 3);
  return { name, mimeType: "application/gzip", buffer: gzipSync(Buffer.concat([header, Buffer.from(values)])) };
}

pageTest("the picker opens MNIST's four files together, and they outlive a reload", {}, async ({ page, open }) => {
  await open(textbook);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control(page, "open").click()]);
  await chooser.setFiles([
    idx("t10k-images.gz", 9, 4, 4),
    idx("t10k-labels.gz", 9),
    idx("train-images.gz", 30, 4, 4),
    idx("train-labels.gz", 30),
  ]);
  await reaches(page, { rows: 39, test_rows: 9 });
  await page.waitForURL(/table=/);
  await page.reload();
  await reaches(page, { rows: 39, test_rows: 9, model: "multiclass" });
});
