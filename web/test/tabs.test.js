// Two tabs on one device: neither erases what the other did, and each keeps its own run.

import assert from "node:assert/strict";
import { control, reaches, ready, state, until, visit } from "./browser.js";
import { drop, pageTest, textbook } from "./fixture.js";

const shows = (page, text) => page.locator("#controls").getByText(text).first().waitFor({ state: "attached" });

/** Activates controls through the mirror, which takes no frames and no focus. */
async function press(page, ...ids) {
  for (const id of ids) await control(page, id).dispatchEvent("click");
}

async function anotherTab(page, site, link) {
  const tab = await page.context().newPage();
  await visit(tab, `${site.url}#${link}`);
  return tab;
}

async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Returns a record as the database holds it, once every write before has ended. */
const stored = (page, key) =>
  page.evaluate(async (wanted) => {
    const answer = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const database = await answer(indexedDB.open("perceptronlab"));
    const data = await answer(database.transaction("kept").objectStore("kept").get(wanted));
    database.close();
    return JSON.parse(new TextDecoder().decode(data));
  }, key);

/** Makes, in the page, a table whose labels alone depend on `every`. 2,000 rows fit in no link. */
function table([rows, every]) {
  const columns = Array.from({ length: 64 }, (_, c) => c);
  const row = (_, i) => [...columns.map((c) => Math.sin(i + c * rows)), i % every ? "a" : "b"].join();
  return [[...columns.map((c) => `x${c}`), "y"].join(), ...Array.from({ length: rows }, row)].join("\n");
}

/** Opens a table, and returns its state at update 3. */
async function openTable(page, rows, every) {
  await drop(page, "table.csv", table, [rows, every]);
  await reaches(page, { rows });
  await press(page, "restart", "step", "step", "step");
  return reaches(page, { updates: 3 });
}

pageTest("two tabs that act at random store the union, and each keeps its run", {}, async ({ page, site, open }) => {
  await open(textbook);
  const tabs = [page, await anotherTab(page, site, "data=xor&step=2")];
  const runs = [await openTable(page, 100, 2), await state(tabs[1])];
  const cards = ["what", "normal", "bias", "loss", "norm", "update", "zero", "falling"];
  const steps = ["1.1", "1.3", "1.4", "2.1"];
  const wanted = { known: [], done: [], asked: 0 };
  const deeds = [
    async (tab) => {
      const card = cards.pop();
      wanted.known.push(card);
      await press(tab, "screen.drill", "drill.mode.cards", `card.${card}`);
      await tab.locator(`[data-id="card.${card}"][aria-pressed=true]`).waitFor({ state: "attached" });
      await press(tab, "cards.known");
    },
    async (tab) => {
      wanted.asked++;
      await press(tab, "screen.drill", "drill.mode.practice", "kind.mixed", "drill.give-up");
    },
    async (tab) => {
      const step = steps.pop();
      wanted.done.push(step);
      await tab.evaluate((link) => location.assign(link), `#lesson=${step}`);
      await shows(tab, `Lesson ${step[0]} · step ${step[2]}`);
      await control(tab, "lesson.hint").evaluate((button) => {
        button.click(); // the hint, if there is one
        button.click();
      });
      await control(tab, "lesson.hint").waitFor({ state: "detached" });
    },
  ];
  let seed = 13;
  const random = (n) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  const act = (tab) => deeds[random(steps.length ? 3 : 2)](tab);

  for (let round = 0; round < 4; round++) await Promise.all(tabs.map(act));
  const frozen = await page.context().newCDPSession(page);
  await frozen.send("Page.setWebLifecycleState", { state: "frozen" });
  await deeds[1](tabs[1]);
  await frozen.send("Page.setWebLifecycleState", { state: "active" });
  await deeds[1](page);

  for (const [i, tab] of tabs.entries()) {
    await shows(tab, `out of ${wanted.asked}`);
    await press(tab, "drill.mode.cards");
    await shows(tab, `${wanted.known.length} of 51 cards known`);
    await reload(tab);
    await press(tab, "screen.perceptron");
    await reaches(tab, { checksum: runs[i].checksum, rows: runs[i].rows });
  }
  assert.deepEqual((await stored(page, "drill")).known.sort(), wanted.known.sort());
  assert.deepEqual((await stored(page, "lesson-progress")).done.sort(), wanted.done.sort());
});

pageTest("two tabs with one large table and other labels each get their own", {}, async ({ page, site, open }) => {
  await open(textbook);
  const other = await anotherTab(page, site, textbook);
  const own = await openTable(page, 2000, 2);
  await page.waitForURL(/local=.*step=3/);
  await press(page, "screen.gates");
  await page.waitForURL(/gates/);
  const others = await openTable(other, 2000, 3);
  assert.notEqual(others.checksum, own.checksum);
  await other.waitForURL(/local=.*step=3/);
  await until(async () => (await stored(other, "runs")).recent.at(-1).view.includes("step=3"));
  await other.close();

  await reload(page);
  await page.goBack();
  await reaches(page, { checksum: own.checksum, updates: 3 });
  await press(page, "bar.data", "recent", "recent.1");
  await reaches(page, { checksum: others.checksum, updates: 3 });
});

pageTest("a tick just before a reload is kept", {}, async ({ page, open }) => {
  await open("screen=drill");
  await control(page, "cards.known").waitFor({ state: "attached" });
  const tickAndReload = () => {
    document.querySelector('[data-id="cards.known"]').click();
    location.reload();
  };
  await Promise.all([page.waitForEvent("load"), page.evaluate(tickAndReload)]);
  await shows(page, "1 of 51 cards known");
});

pageTest("a tick just before the tab closes is kept", {}, async ({ page, open }) => {
  await open("screen=drill");
  // Only a window that a script opened can close itself.
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open(location.href))]);
  await control(tab, "cards.known").waitFor({ state: "attached" });
  const tickAndClose = () => {
    IDBObjectStore.prototype.get = () => ({}); // a database too slow to answer before the end
    document.querySelector('[data-id="cards.known"]').click();
    window.close();
  };
  await Promise.all([tab.waitForEvent("close"), tab.evaluate(tickAndClose)]);
  await shows(page, "1 of 51 cards known");
  await reload(page);
  await shows(page, "1 of 51 cards known");
});
