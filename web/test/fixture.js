import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { control, frames, launch, mesa, newPage, until, visit } from "./browser.js";
import { dist, serve } from "./server.js";

// Chromium heeds only the last such list, so this one repeats Playwright's.
const unwanted = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,BoundaryEventDispatchTracksNodeRemoval,DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,OptimizationHints",
  "PaintHolding,RenderDocument,ThirdPartyStoragePartitioning,Translate",
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup", // two unseen pages for each window's address bar
];

// Optimising the code that starts the app costs more than most tests do. Long work still gets optimised.
const optimiseLate = "--js-flags=--wasm-tiering-budget=500000000";

let shared;
after(async () => (await shared)?.close());

/** Runs in the page. It counts the frames that have been asked for and not yet drawn. */
export function countFramesDue() {
  const request = requestAnimationFrame;
  window.framesDue = 0;
  window.requestAnimationFrame = (frame) => {
    window.framesDue++;
    return request((time) => {
      window.framesDue--;
      frame(time);
    });
  };
}

/** Waits until the app has dealt with all input, finished its work and drawn the result. A playing run never rests. */
export async function rests(page) {
  await frames(page, 2);
  await page.waitForFunction(() => window.framesDue === 0, null, { polling: 20 });
}

/**
 * Defines a test with a server and a tab of its own. The test fails if the page throws, or asks any
 * other server for anything. `open(link)` visits the site and waits for the app.
 */
export function pageTest(name, options, body) {
  test(name, { timeout: 240_000 }, async (t) => {
    shared ??= launch([...mesa, optimiseLate, `--disable-features=${unwanted}`]);
    const [site, page] = await Promise.all([serve(), newPage(await shared, options)]);
    t.after(() => page.context().close().finally(site.close));
    await page.context().addInitScript(countFramesDue);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.context().on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(site.url)) faults.push(request.url());
    });
    await body({ page, site, open: (link) => visit(page, link ? `${site.url}#${link}` : site.url) });
    assert.deepEqual(faults, []);
  });
}

/** Waits until the clipboard's text holds a part, and returns the text. Copying ends some time after its click. */
export const copied = (page, part) =>
  until(async () => {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    return text.includes(part) && text;
  }, `${part} on the clipboard`);

/** Returns what the native program's `train --json` prints. */
export function train(args, input) {
  return JSON.parse(execFileSync(`${dist}perceptronlab`, ["train", "--json", ...args], { input }));
}

/** Returns the lines of the table of points that a link holds. */
export function exportPoints(link) {
  return String(execFileSync(`${dist}perceptronlab`, ["export", "--run", link]))
    .trim()
    .split("\n");
}

/** Links that open paused at the start of a run: one of seven updates, and one that never ends. */
export const textbook = "data=textbook&step=0";
export const network = "data=circle&model=mlp&step=0";

export const far = {
  link: "data=circle&model=mlp&step=20000",
  flags: ["--data", "circle", "--model", "mlp", "--step", "20000"],
};

/** Drops a file on the page. `make` runs in the page, and returns the file's contents. */
export async function drop(page, name, make, argument) {
  const contents = await page.evaluateHandle(make, argument);
  const dataTransfer = await contents.evaluateHandle((part, fileName) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([part], fileName));
    return transfer;
  }, name);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

export const blue = [0x1f, 0x6f, 0xe0];
export const orange = [0xde, 0x79, 0x00];

/** Returns, in the page, the [x, y] of a PNG's pixels that are near each of the given [r, g, b] colours. */
export async function pixelsOf([base64, colours]) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  return colours.map((colour) => {
    const found = [];
    for (let i = 0; i < data.length / 4; i++) {
      const near = colour.every((c, k) => Math.abs(data[4 * i + k] - c) <= 6);
      if (near) found.push([i % image.width, Math.floor(i / image.width)]);
    }
    return found;
  });
}

const pixelsOnScreen = async (page, colours, clip) =>
  page.evaluate(pixelsOf, [(await page.screenshot({ clip })).toString("base64"), colours]);

/** Counts the pixels of a screenshot that are near each of the colours. */
export const countColours = async (page, colours) => (await pixelsOnScreen(page, colours)).map(({ length }) => length);

/** Returns the x and y of a point of the plot, as a user finds it: by a solid patch of its colour. */
export async function findPoint(page, colour, element = control(page, "plot")) {
  await rests(page);
  const plot = await element.boundingBox();
  const [pixels] = await pixelsOnScreen(page, [colour], plot);
  const around = ([x, y]) => pixels.filter(([u, v]) => Math.hypot(u - x, v - y) < 6).length;
  const [x, y] = pixels.reduce((best, pixel) => (around(pixel) > around(best) ? pixel : best));
  return [plot.x + x, plot.y + y];
}

/** Reports whether the page cancels an event, which takes it from the browser. */
export async function cancels(page, type, act) {
  await page.evaluate((name) => {
    window.cancelled = new Promise((seen) => addEventListener(name, (e) => setTimeout(() => seen(e.defaultPrevented))));
  }, type);
  await act();
  return page.evaluate(() => window.cancelled);
}

/** Makes, in the page, a table of about 25 MB that no link can hold. */
export function largeTable() {
  const columns = Array.from({ length: 12 }, (_, i) => `x${i}`);
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const row = (_, i) => [...columns.map(random), i % 2].join();
  return [[...columns, "y"].join(), ...Array.from({ length: 100_000 }, row)].join("\n");
}

/** Puts fingers down, moves them for some frames and lifts them. `at(frame)` returns their positions. */
export async function swipe(page, at) {
  const session = await page.context().newCDPSession(page);
  for (let i = 0; i <= 8; i++) {
    await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: at(i) });
    await frames(page, 1);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await rests(page);
}
