// Takes screenshots of the built site.

import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { centre, control, frames, launch, newPage, state, visit } from "./browser.js";
import { serve } from "./server.js";

const usage = `Usage: ./build.sh shot [LINK] [--size WxH] [--scale N] [--zh] [--dark] [ACTION]... -o FILE.png

LINK is the part after #, such as 'data=xor&model=mlp&step=120'. A side under 500 means a phone.
Actions run in order, and -o is one of them, so it may be repeated:

  -o FILE              take a screenshot
  --click CONTROL|X,Y  a control's ID or exact name, or a position
  --hover CONTROL|X,Y
  --drag X,Y,X,Y
  --wheel PIXELS       where the mouse is
  --key KEY            such as Tab, Enter or Control+z
  --type TEXT
  --open FILE          drop a file on the page
  --wait MILLISECONDS
  --list               print the controls and the state`;

const numbers = (text) => text.split(/[,x]/).map(Number);

async function point(page, target) {
  if (/^[\d.]+,[\d.]+$/.test(target)) return numbers(target);
  const element = control(page, target);
  // Focus scrolls a control into view.
  if (await element.evaluate((e) => e.matches(".clipped"))) await element.focus().then(() => frames(page));
  return centre(element);
}

const actions = {
  async output(page, path) {
    await page.waitForTimeout(400); // for easing to end
    await page.screenshot({ path });
  },
  click: async (page, target) => page.mouse.click(...(await point(page, target))),
  hover: async (page, target) => page.mouse.move(...(await point(page, target))),
  async drag(page, path) {
    const [x, y, toX, toY] = numbers(path);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(toX, toY, { steps: 5 });
    await page.mouse.up();
  },
  wheel: (page, pixels) => page.mouse.wheel(0, Number(pixels)),
  key: (page, key) => page.keyboard.press(key),
  type: (page, text) => page.keyboard.type(text),
  async open(page, file) {
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [resolve(file)], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
    await page.waitForTimeout(200);
  },
  wait: (page, milliseconds) => page.waitForTimeout(Number(milliseconds)),
  async list(page) {
    const describe = (e) => `${e.dataset.role}\t${e.dataset.id}\t${e.ariaLabel ?? e.textContent}`;
    console.log((await Promise.all((await page.$$("[data-id]")).map((e) => e.evaluate(describe)))).join("\n"));
    console.log(JSON.stringify(await state(page)));
  },
};

const flag = { type: "boolean" };
const { values, positionals, tokens } = parseArgs({
  allowPositionals: true,
  tokens: true,
  options: {
    ...Object.fromEntries(Object.keys(actions).map((name) => [name, { type: "string" }])),
    output: { type: "string", short: "o" },
    size: { type: "string", default: "1440x900" },
    scale: { type: "string", default: "1" },
    list: flag,
    zh: flag,
    dark: flag,
    help: flag,
  },
});
if (values.help || !(values.output || values.list)) {
  console.log(usage);
  process.exit(values.help ? 0 : 2);
}

const [site, browser] = await Promise.all([serve(), launch()]);
try {
  const [width, height] = numbers(values.size);
  const small = Math.min(width, height) < 500;
  const page = await newPage(browser, {
    viewport: { width, height },
    deviceScaleFactor: Number(values.scale),
    hasTouch: small,
    isMobile: small,
    locale: values.zh ? "zh-CN" : "en-GB",
    colorScheme: values.dark ? "dark" : "light",
  });
  page.on("console", (message) => /Service Worker/.test(message.text()) || console.error(message.text()));
  page.on("pageerror", console.error);
  await visit(page, `${site.url}#${(positionals[0] ?? "").replace(/^.*#/, "")}`);
  page.setDefaultTimeout(10_000);
  for (const { name, value } of tokens) {
    if (!actions[name]) continue;
    await actions[name](page, value);
    await frames(page);
  }
} finally {
  await browser.close();
  site.close();
}
