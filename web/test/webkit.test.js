import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./browser.js";
import { withDisplay } from "./display.js";
import { blue, countFramesDue, far, pixelsOf, textbook, train } from "./fixture.js";
import { serve } from "./server.js";
import { openWebKit } from "./webkit.js";

/** Has the site's page run a function before its own scripts. */
function runFirst(site, script) {
  const withScript = (html) => String(html).replace("<body>", `<body><script>(${script})()</script>`);
  site.edit = (name, body) => (name === "index.html" ? withScript(body) : body);
}

function webkitTest(name, body) {
  test(`WebKit: ${name}`, { timeout: 480_000 }, async (t) => {
    const site = await serve();
    t.after(site.close);
    runFirst(site, countFramesDue);
    const page = await openWebKit(t, await withDisplay(t));
    await page.goto(`${site.url}#${textbook}`);
    await page.reaches({ updates: 0 });
    await body({ page, site, t });
  });
}

/** Drops, in the page, a table of random numbers. 13,000 rows still fit in the address, and 60,000 do not. */
function dropTable(rows) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const lines = Array.from({ length: rows }, (_, i) => [random(), random(), i % 2].join());
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([`a,b,y\n${lines.join("\n")}`], "table.csv"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

/** Pauses a run that has started by itself, and returns its state. */
async function pause(page) {
  await page.waitFor(() => window.perceptronlab.state().updates > 0);
  await page.click("play");
  await page.waitFor(() => document.querySelector("[data-id=play]").ariaLabel === "Play");
  return page.evaluate(() => window.perceptronlab.state());
}

webkitTest("it trains to the same bits", async ({ page }) => {
  await page.click("play");
  assert.deepEqual((await page.reaches({ updates: 7 })).w, [1, 1]);
  await page.evaluate((link) => location.assign(`#${link}`), far.link);
  assert.equal((await page.reaches({ updates: 20000 })).checksum, train(far.flags).checksum);
});

webkitTest("Back from another site shows the picture, with no input", async ({ page, t }) => {
  const other = await serve();
  t.after(other.close);
  other.edit = () => "<!doctype html><title>Elsewhere</title>";
  await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => Object.assign(window, { persisted })));
  await page.waitFor(() => window.framesDue === 0);
  // The driver navigates, since a script that it sends to a page on its way out may never answer.
  await page.goto(other.url);
  await page.back();
  await page.waitFor(() => window.persisted);
  await until(async () => (await page.evaluate(pixelsOf, [await page.screenshot(), [blue]]))[0].length > 100);
  await page.click("step");
  await page.reaches({ updates: 1 });
});

webkitTest("300 quick changes of screen with a large table lose neither app nor address", async ({ page }) => {
  await page.evaluate(dropTable, 13_000);
  await page.reaches({ rows: 13_000 });
  const { checksum } = await pause(page);
  await page.evaluate(() => {
    const push = history.pushState.bind(history);
    window.refusals = 0;
    history.pushState = (...args) => {
      window.refusals++;
      push(...args);
      window.refusals--;
    };
  });
  const changeScreens = async (count) => {
    for (let i = 0; i < count; i++) {
      const screen = i % 2 ? "perceptron" : "gates";
      const left = location.hash;
      document.querySelector(`[data-id="screen.${screen}"]`).click();
      while (location.hash === left) {
        if (!window.perceptronlab) throw new Error(document.querySelector("#cause").textContent);
        await new Promise(requestAnimationFrame);
      }
    }
  };
  for (let done = 0; done < 300; done += 10) await page.evaluate(changeScreens, 10);
  assert.ok(await page.evaluate(() => window.refusals), "WebKit's limits were never reached");
  await page.reaches({ checksum });
  await page.click("step");
  const stepped = await page.waitFor((old) => {
    const state = window.perceptronlab.state();
    return state.checksum !== old && new RegExp(`step=${state.updates}\\b`).test(location.hash) && state.checksum;
  }, checksum);
  await page.reload();
  await page.reaches({ rows: 13_000, checksum: stepped });
});

webkitTest("what is stored after the connection has closed survives a reload", async ({ page, site }) => {
  runFirst(site, () => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => {
      window.opening = open(name);
      return window.opening;
    };
  });
  await page.goto(`${site.url}?spied#${textbook}`);
  await page.reaches({ updates: 0 });
  await page.waitFor(() => window.opening.readyState === "done");
  await page.evaluate(() => window.opening.result.close());
  await page.evaluate(dropTable, 60_000);
  await page.waitFor(() => location.hash.includes("local="));
  await page.reload();
  await page.reaches({ rows: 60_000 });
});

test("WebKit: the opening picture plays, and the app goes on from its end", { timeout: 240_000 }, async (t) => {
  const site = await serve();
  t.after(site.close);
  const release = site.holdProgram();
  const page = await openWebKit(t, await withDisplay(t));
  await page.goto(site.url);
  await page.waitFor(() => document.querySelector("#opening svg")?.getCurrentTime() > 4);
  release();
  assert.equal((await page.reaches({})).updates, 8);
});
