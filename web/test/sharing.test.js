import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { control, reaches, ready, state } from "./browser.js";
import { copied, drop, pageTest, textbook } from "./fixture.js";

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

async function click(page, ...ids) {
  for (const id of ids) await control(page, id).click();
}

async function download(page, id) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, id)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Returns the size at which the browser shows a picture's file. */
const shownSize = (page, bytes, type) =>
  page.evaluate(
    async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      return [image.naturalWidth, image.naturalHeight];
    },
    `data:${type};base64,${bytes.toString("base64")}`,
  );

pageTest("Share's link and snippet reopen a table with hostile names", clipboard, async ({ page, site, open }) => {
  await open(textbook);
  await drop(page, "<img src=x>.csv", () => '<script>window.ran=1</script>,"=1+1 ""q""",y\n1,2,<b>\n2,1,a\n3,5,<b>\n');
  const { checksum, features } = await reaches(page, { rows: 3, label: "y", verdict: "converged", positive: "a" });
  assert.deepEqual(features, ["<script>window.ran=1</script>", '=1+1 "q"']);
  await page.getByText("<img src=x>.csv").waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => window.ran ?? document.querySelector("img[src=x], b")), null);

  await click(page, "share");
  const link = await copied(page, site.url);
  await click(page, "share.tab.embed", "share.copy-snippet");
  const snippet = await copied(page, "<iframe");

  const other = await page.context().newPage();
  await other.goto(link);
  await reaches(other, { checksum });
  const course = `${site.url}course.html`;
  await other.route(course, (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await other.goto(course);
  const frame = await (await other.waitForSelector("iframe")).contentFrame();
  await ready(frame);
  await reaches(frame, { checksum });
});

pageTest("Export downloads pictures that the browser can show", {}, async ({ page, open }) => {
  await open("data=textbook&step=3");
  const before = await state(page);
  await click(page, "export");
  for (const [format, type, size] of [
    ["png", "image/png", [1920, 1080]],
    ["svg", "image/svg+xml", [800, 450]],
    ["gif", "image/gif", [960, 540]],
  ]) {
    await click(page, `export.format.${format}`);
    const { name, bytes } = await download(page, "export.save");
    assert.ok(name.endsWith(`.${format}`), name);
    assert.deepEqual(await shownSize(page, bytes, type), size);
  }
  assert.deepEqual(await state(page), before);
});

pageTest("a long export can be stopped, and a lost download made again", {}, async ({ page, open }) => {
  await open("data=circle&model=mlp&step=5000");
  const { checksum } = await reaches(page, { updates: 5000 });
  await click(page, "export", "export.figure", "export.figure.screen", "export.format.gif", "export.save", "stop");
  await control(page, "stop").waitFor({ state: "detached" });
  await click(page, "export/sheet.close", "share");
  const [lost] = await Promise.all([page.waitForEvent("download"), click(page, "share.save")]);
  await lost.cancel();
  const { name, bytes } = await download(page, "share.save");
  assert.equal(name, "circle-mlp.run");
  await page.keyboard.press("Escape");
  await click(page, "step");
  await reaches(page, { updates: 5001 });
  await drop(page, name, (text) => text, bytes.toString());
  await reaches(page, { checksum });
});

pageTest("the first Copy after typing an address copies the new link", clipboard, async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 1000 });
  await open(textbook);
  await click(page, "share", "share.site");
  // The longer link needs a larger QR code, which moves the button.
  const address = `https://example.org/${"course/".repeat(50)}`;
  await page.keyboard.insertText(address);
  await click(page, "share.copy");
  assert.ok((await copied(page, address)).startsWith(address));
});
