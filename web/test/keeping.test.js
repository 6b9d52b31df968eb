// Nothing is lost: reload, Back, a lost GL context, and storage that is large, blocked or full.

import assert from "node:assert/strict";
import { control, reaches, ready, state } from "./browser.js";
import { drop, largeTable, network, pageTest, textbook } from "./fixture.js";

pageTest("a reload while playing keeps every step that was shown", {}, async ({ page, open }) => {
  await open(network);
  await page.evaluate(() => {
    addEventListener("pagehide", () => sessionStorage.setItem("shown", window.perceptronlab.state().updates));
  });
  await control(page, "play").click();
  await page.waitForFunction(() => window.perceptronlab.state().updates > 5);
  await page.reload();
  await reaches(page, { updates: Number(await page.evaluate(() => sessionStorage.getItem("shown"))) });
});

pageTest("Back and Forward move between links, each as it was left", {}, async ({ page, open }) => {
  await open(textbook);
  await control(page, "step").click();
  await page.waitForURL(/step=1/);
  await open("data=xor&model=mlp&step=120");
  await reaches(page, { rows: 4, updates: 120 });
  await page.goBack();
  await reaches(page, { rows: 3, updates: 1 });
  await page.goForward();
  await reaches(page, { rows: 4, updates: 120 });
});

pageTest("a lost GL context comes back at the same step", {}, async ({ page, open }) => {
  await open("data=xor&model=mlp&step=120");
  await reaches(page, { updates: 120 });
  await control(page, "step").click();
  const { checksum } = await reaches(page, { updates: 121 });
  const lose = () =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  await Promise.all([page.waitForEvent("load"), page.evaluate(lose)]);
  await reaches(page, { updates: 121, checksum });
});

pageTest("a run too large for a link survives a reload", {}, async ({ page, open }) => {
  await open(textbook);
  await drop(page, "large.csv", largeTable);
  await reaches(page, { rows: 100_000 });
  await page.waitForURL(/local=/);
  await page.reload();
  await ready(page);
  await reaches(page, { rows: 100_000 });
});

for (const [name, breakStorage] of Object.entries({
  blocked: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const store of ["indexedDB", "sessionStorage"]) Object.defineProperty(window, store, { get });
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  pageTest(`with ${name} storage the app says so and carries on`, {}, async ({ page, open }) => {
    await page.addInitScript(breakStorage);
    await open(textbook);
    await drop(page, "large.csv", largeTable);
    await page.getByText("storage is full or blocked").first().waitFor();
    await control(page, "restart").click();
    await control(page, "step").click();
    assert.equal((await state(page)).rows, 100_000);
    await page.waitForFunction(() => window.perceptronlab.state().updates > 0);
  });
}

pageTest("what is written while storage cannot reconnect is kept once it can", {}, async ({ page, open }) => {
  await page.addInitScript(() => {
    const connect = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => {
      if (window.away) throw new DOMException("Connection lost", "UnknownError");
      window.opening = connect(name);
      return window.opening;
    };
  });
  await open(textbook);
  const lost = await page.evaluateHandle(() => {
    window.away = true;
    window.opening.result.close();
    return window.opening;
  });
  await drop(page, "large.csv", largeTable);
  await page.getByText("storage is full or blocked").first().waitFor();
  await page.evaluate(() => delete window.away);
  await page.waitForFunction((old) => window.opening !== old && window.opening.readyState === "done", lost);
  // A read waits for the writes before it.
  await page.evaluate(
    () => new Promise((done) => window.opening.result.transaction("kept").addEventListener("complete", done)),
  );
  await page.reload();
  await reaches(page, { rows: 100_000 });
});

pageTest("an address that the browser refuses arrives later, or after a reload", {}, async ({ page, open }) => {
  const ignoreAddresses = () => page.evaluate(() => Object.assign(history, { replaceState() {} }) && undefined);
  await open(network);
  await ignoreAddresses();
  await control(page, "step").click();
  await reaches(page, { updates: 1 });
  await page.waitForTimeout(1000);
  assert.match(page.url(), /step=0/);
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/step=1/);

  await ignoreAddresses();
  await control(page, "step").click();
  await reaches(page, { updates: 2 });
  await page.reload();
  await reaches(page, { updates: 2 });
});

pageTest("a reload that chose its address just before a newer one came opens the newer", {}, async ({ page, open }) => {
  await open(network);
  await page.waitForURL(/step=0/);
  const chosen = page.url();
  await control(page, "step").click();
  await page.waitForURL(/step=1/);
  await page.addInitScript((address) => history.replaceState(null, "", address), chosen);
  await page.reload();
  await reaches(page, { updates: 1 });
});
