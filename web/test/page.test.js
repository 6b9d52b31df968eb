// Loading, and what the page says when the app cannot run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { control, launch, newPage, reaches, ready } from "./browser.js";
import { pageTest, textbook } from "./fixture.js";
import { serve } from "./server.js";

async function assertExplains(page, english, chinese) {
  await page.getByRole("heading", { name: english }).waitFor();
  await page.getByRole("heading", { name: chinese }).waitFor();
}

pageTest("the app takes input within 4.2 MB from a server that does not compress", {}, async ({ site, open }) => {
  await open();
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  assert.ok(bytes <= 4_200_000, `${bytes} bytes: ${JSON.stringify(site.sent)}`);
  assert.ok(site.sent.every((file) => file.bytes > 0 && !file.name.startsWith("chinese")));
});

test("a browser with no WebGL is told so", async (t) => {
  const [site, browser] = await Promise.all([serve(), launch(["--disable-3d-apis"])]);
  t.after(() => browser.close().finally(site.close));
  const page = await newPage(browser);
  await page.goto(site.url);
  await assertExplains(page, "needs WebGL 2", "需要 WebGL 2");
});

pageTest("a browser with no WebAssembly is told so", {}, async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await assertExplains(page, "cannot run", "无法运行");
});

pageTest("a browser with no JavaScript is told so", { javaScriptEnabled: false }, async ({ page, site }) => {
  await page.goto(site.url);
  await assertExplains(page, "needs JavaScript", "需要 JavaScript");
});

pageTest("a missing or cut-off download can be tried again, with the link kept", {}, async ({ page, site }) => {
  const retry = page.getByRole("button", { name: "Reload" });
  site.edit = (name, body) => (name.startsWith("app.") ? undefined : body);
  await page.goto(`${site.url}#data=textbook&step=3`);
  await assertExplains(page, "could not be downloaded", "下载失败");

  site.edit = (name, body) => (name.startsWith("app.") ? body.subarray(0, body.length / 2) : body);
  await Promise.all([page.waitForEvent("load"), retry.click()]);
  await assertExplains(page, "could not be downloaded", "下载失败");

  site.edit = (_, body) => body;
  await Promise.all([page.waitForEvent("load"), retry.click()]);
  await reaches(page, { updates: 3 });
});

pageTest("after a panic the page says so and offers the run's link", {}, async ({ page, open }) => {
  await open(textbook);
  await control(page, "step").click();
  await page.waitForURL(/step=1/);
  await page.evaluate(() => {
    // Go panics on reading a number that is none.
    const event = new PointerEvent("pointermove", { bubbles: true });
    document.querySelector("#app").dispatchEvent(Object.defineProperty(event, "clientX", { value: "here" }));
  });
  await assertExplains(page, "has stopped", "已停止运行");
  assert.match(await page.getByLabel("The link to your run").inputValue(), /#.*step=1/);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await ready(page);
  await reaches(page, { updates: 1 });
});

pageTest(
  "Chinese starts on the font of its own words, fetches the whole one once, and sets the page's language",
  { locale: "zh-CN" },
  async ({ page, site, open }) => {
    const held = new Promise((asked) => page.route(/chinese\./, asked));
    await open(textbook);
    const fonts = () => site.sent.map((file) => file.name.split(".")[0]).filter((stem) => stem.startsWith("chinese"));
    assert.deepEqual(fonts(), ["chinese-first"]);
    await Promise.all([page.waitForResponse(/chinese\./), (await held).continue()]);
    await control(page, "step").click();
    await reaches(page, { updates: 1 });
    assert.deepEqual(fonts(), ["chinese-first", "chinese"]);
    assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
    assert.match(await page.title(), /感知机/);
  },
);

const manual = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
const [, policy] = manual.match(/Content-Security-Policy: (.*)/);

pageTest(
  "the manual's content security policy is enough",
  { serviceWorkers: "allow" },
  async ({ page, site, open }) => {
    site.headers["Content-Security-Policy"] = policy;
    const violations = [];
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && violations.push(message.text()));
    await open("lang=zh");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await control(page, "export").click();
    await Promise.all([page.waitForEvent("download"), control(page, "export.save").click()]);
    assert.deepEqual(violations, []);
  },
);

for (const [name, stricter] of Object.entries({
  WebAssembly: policy.replace(" 'wasm-unsafe-eval'", ""),
  "inline styles": policy.replace(/style-src[^;]*/, "style-src 'self'"),
  "anything inline": "default-src 'self'",
  "inline scripts": "script-src 'self'",
})) {
  pageTest(`a policy that forbids ${name} is named as the cause`, {}, async ({ page, site }) => {
    site.headers["Content-Security-Policy"] = stricter;
    await page.goto(site.url);
    await assertExplains(page, "settings block", "设置阻止");
  });
}

/** Makes, in the page, a browser that divides where a vector instruction says to multiply. */
function miscompileVectors() {
  const [prefix, multiply, divide] = [0xfd, 0xf2, 0xf3];
  WebAssembly.compileStreaming = async (response) => {
    const bytes = new Uint8Array(await response.arrayBuffer());
    const isProgram = bytes.length > 1e6;
    for (let i = 0; isProgram && i < bytes.length; i++) {
      if (bytes[i] === prefix && bytes[i + 1] === multiply && bytes[i + 2] === 1) bytes[i + 1] = divide;
    }
    return WebAssembly.compile(bytes);
  };
}

if (process.env.VECTOR !== "0") {
  pageTest("a browser that gets vector arithmetic wrong is told so", {}, async ({ page, site }) => {
    await page.addInitScript(miscompileVectors);
    await page.goto(site.url);
    await assertExplains(page, "arithmetic wrong", "计算结果有误");
    await page.getByText("Software Update").waitFor();
  });
}
