// Data in by drop, picker and paste, and out by the clipboard.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { control, reaches, state } from "./browser.js";
import { copied, drop, pageTest, textbook, train } from "./fixture.js";

const table = "height,weight,kind\n1,2,cat\n2,1,cat\n1.5,1,cat\n5,6,dog\n6,5,dog\n";
const itself = (text) => text;

pageTest("a dropped CSV trains to what the command line gets", {}, async ({ page, open }) => {
  await open(textbook);
  await drop(page, "pets.csv", itself, table);
  const { features, w, checksum } = await reaches(page, { rows: 5, verdict: "converged" });
  const native = train(["-"], table);
  assert.deepEqual([features, w, checksum], [["height", "weight"], native.w, native.checksum]);
});

pageTest("the picker opens a file, and markup in it stays text", {}, async ({ page, open }) => {
  await open(textbook);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control(page, "open").click()]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected), "iOS needs it in the document");
  const buffer = Buffer.from(table.replace("height", "<b>高</b>"));
  await chooser.setFiles({ name: "pets.csv", mimeType: "text/csv", buffer });
  await reaches(page, { rows: 5 });
  await page.locator("#controls [aria-label*='<b>高</b>']").first().waitFor();
  assert.equal(await page.locator("#app b").count(), 0);
});

pageTest("the browser's decoder reads GB18030 as the command line's does", {}, async ({ page, open }) => {
  await open(textbook);
  // 高 and 😀, of two and four bytes. Rows of an odd length put them across every edge between chunks.
  const [high, smile] = ["b8df", "9439fc36"].map((hex) => Buffer.from(hex, "hex").toString("latin1"));
  const buffer = Buffer.from(`${high},b,kind\n${`1,2,${high}\n5,6,${smile}a\n`.repeat(3000)}`, "latin1");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control(page, "open").click()]);
  await chooser.setFiles({ name: "gb.csv", mimeType: "text/csv", buffer });
  await control(page, "encoding.gb18030").click();
  const { features, checksum } = await reaches(page, { rows: 6000, verdict: "converged" });
  assert.deepEqual([features, checksum], [["高", "b"], train(["-", "--encoding", "gb18030"], buffer).checksum]);
});

pageTest("the picker opens a workbook", {}, async ({ page, open }) => {
  await open(textbook);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control(page, "open").click()]);
  const path = fileURLToPath(new URL("../../internal/sheets/importer/testdata/two-sheets.xlsx", import.meta.url));
  await chooser.setFiles(path);
  const { features } = await reaches(page, { rows: 4, verdict: "converged" });
  assert.deepEqual(features, ["hours", "tutor=TRUE"]);
});

pageTest("pasted cells open", { permissions: ["clipboard-write"] }, async ({ page, open }) => {
  await open(textbook);
  await page.evaluate((cells) => navigator.clipboard.writeText(cells), table.replaceAll(",", "\t"));
  await page.keyboard.press("ControlOrMeta+v");
  await reaches(page, { rows: 5 });
});

pageTest("a file over 128 MB is refused unread, and the run stays", {}, async ({ page, open }) => {
  await open(textbook);
  await page.evaluate(() => delete Blob.prototype.arrayBuffer);
  await drop(page, "huge.csv", () => new Uint8Array(128 * 2 ** 20 + 1));
  await page.getByText("“huge.csv” is over the limit: 128 MB for a table").first().waitFor();
  assert.equal((await state(page)).rows, 3);
});

pageTest(
  "copying works on plain HTTP, with no clipboard API, and where the command needs a selection",
  { permissions: ["clipboard-read"] },
  async ({ page, site, open }) => {
    await open(textbook);
    const clipboard = await page.evaluateHandle(() => navigator.clipboard);
    await page.evaluate(() => {
      delete Navigator.prototype.clipboard;
      const command = document.execCommand.bind(document);
      document.execCommand = (name) => String(getSelection()) !== "" && command(name);
    });
    await control(page, "share").click();
    await page.getByRole("dialog").waitFor();
    await clipboard.evaluate((kept) => Object.assign(navigator, { clipboard: kept }) && undefined);
    assert.match(await copied(page, site.url), /#.*data=textbook/);
  },
);
