// Playwright drives only its own build of Firefox; Puppeteer drives the system's.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, patience, state } from "./browser.js";
import { withDisplay } from "./display.js";
import { far, textbook, train } from "./fixture.js";
import { serve } from "./server.js";

test("Firefox loads the app and trains to the same bits", { timeout: 240_000 }, async (t) => {
  const site = await serve();
  t.after(site.close);
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  const env = await withDisplay(t);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, env, timeout: patience });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(patience);
    const reaches = (updates) => page.waitForFunction((n) => window.perceptronlab?.state().updates === n, {}, updates);
    await page.goto(`${site.url}#${textbook}`);
    await reaches(0);
    await page.click("[data-id=play]");
    await reaches(7);
    await page.evaluate((link) => location.assign(`#${link}`), far.link);
    await reaches(20000);
    assert.equal((await state(page)).checksum, train(far.flags).checksum);
  } finally {
    await browser.close();
  }
});
