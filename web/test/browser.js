// Drives the built site in the system's browsers, for tests, screenshots and measurements.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** How many milliseconds a test waits for anything. A loaded machine is slow, and no test is of speed. */
export const patience = 90_000;

/** Returns the path in an environment variable, or else the first of the names on the PATH. */
export function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = process.env[variable] ?? names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the PATH; install it, or set ${variable}.`);
  return path;
}

// Mesa draws several times faster than Chromium's own software renderer.
export const mesa =
  process.platform === "linux" ? ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu"] : [];

export const launch = (args = mesa) =>
  chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"), args });

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Opens a tab with its own storage. The options are those of Playwright's newContext. */
export async function newPage(browser, options) {
  const defaults = { viewport: { width: 1280, height: 720 }, locale: "en-GB", serviceWorkers: "block" };
  const context = await browser.newContext({ ...defaults, ...options });
  context.setDefaultTimeout(patience);
  return context.newPage();
}

/** Returns the first truthy answer of a function that may throw meanwhile. */
export async function until(ask, what = ask) {
  let cause;
  for (const end = Date.now() + patience; Date.now() < end; await sleep(100)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`waited in vain for ${what}`, { cause });
}

/** Waits until the app takes input, in a page or a frame. */
export async function ready(page) {
  await page.waitForFunction(() => window.perceptronlab || document.querySelector("#problem:not([hidden])"));
  const problem = page.locator("#problem:not([hidden])");
  if (await problem.count()) throw new Error(await problem.innerText());
}

/** Goes to an address, and waits until the app takes input. */
export async function visit(page, url) {
  await page.goto(url);
  await ready(page);
}

/** Returns the object that `train --json` prints, for the step on screen. */
export const state = (page) => page.evaluate(() => window.perceptronlab.state());

/** Waits until the state has all of these values, and returns it. */
export async function reaches(page, wanted) {
  const matches = (values) => Object.entries(values).every(([key, v]) => window.perceptronlab?.state()[key] === v);
  await page.waitForFunction(matches, wanted, { polling: 50 }).catch(async (cause) => {
    throw new Error(`wanted ${JSON.stringify(wanted)}, have ${JSON.stringify(await state(page))}`, { cause });
  });
  return state(page);
}

/** Finds a control by its ID in the scene, or else by its exact name. */
export const control = (page, name) =>
  page.locator(`[data-id=${JSON.stringify(name)}], [tabindex][aria-label=${JSON.stringify(name)}]`).first();

/** Waits for some frames to be drawn. */
export const frames = (page, count = 3) =>
  page.evaluate(async (n) => {
    for (let i = 0; i < n; i++) await new Promise(requestAnimationFrame);
  }, count);

/** Returns the x and y of the middle of a control. */
export async function centre(element) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}
