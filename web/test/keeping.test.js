// Nothing is lost: reload, Back, a lost GL context, and storage that is large, blocked or full.

import assert from "node:assert/strict";
import { control, reaches, ready, state, visit } from "./browser.js";
import { drop, largeTable, network, pageTest, rests, textbook } from "./fixture.js";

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

/** Runs in the page. It joins each large value's pieces, as earlier releases stored it, and returns their number. */
async function joinPieces() {
  const answer = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
  const database = await answer(indexedDB.open("perceptronlab"));
  const kept = () => database.transaction("kept", "readwrite").objectStore("kept");
  const tables = IDBKeyRange.bound("large-t", "large-u");
  const [[key], pieces] = await Promise.all([answer(kept().getAllKeys(tables)), answer(kept().getAll(tables))]);
  const whole = new Uint8Array(await new Blob(pieces).arrayBuffer());
  await answer(kept().delete(tables));
  await answer(kept().put(whole, key));
  await answer(kept().count());
  return pieces.length;
}

pageTest("a run too large for a link survives a reload, in pieces or whole", {}, async ({ page, open }) => {
  await open(textbook);
  await drop(page, "large.csv", largeTable);
  await reaches(page, { rows: 100_000 });
  await page.waitForURL(/local=/);
  await page.reload();
  await ready(page);
  await reaches(page, { rows: 100_000 });
  assert.ok((await page.evaluate(joinPieces)) > 5);
  await page.reload();
  await reaches(page, { rows: 100_000 });
});

/** Runs in the page. It holds up a large value after its third piece, for as long as the page lasts. */
function stallInMidWrite() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (!key.endsWith("/0003")) return put.call(this, value, key);
    const stall = () => this.count("").addEventListener("success", stall);
    stall();
    window.stalled = true;
    return {};
  };
}

pageTest("a tab that is left in the middle of a large write keeps the run before", {}, async ({ page, site, open }) => {
  await open(textbook);
  await drop(page, "small.csv", () => "a,b,y\n1,2,0\n2,1,1\n3,3,0\n5,1,1\n0,4,0");
  await page.waitForURL(/table=/);
  await page.evaluate(stallInMidWrite);
  await drop(page, "large.csv", largeTable);
  await page.waitForFunction(() => window.stalled);
  await control(page, "screen.gates").dispatchEvent("click"); // which leaves the large run to the free lab's records
  await rests(page);
  page.on("dialog", (question) => question.accept());
  await page.goto("about:blank");

  const next = await page.context().newPage();
  await visit(next, `${site.url}#screen=gates`);
  await control(next, "screen.perceptron").dispatchEvent("click");
  await reaches(next, { rows: 5 });
  await page.goBack();
  await reaches(page, { rows: 5 });
});

for (const [name, breakStorage] of Object.entries({
  blocked: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const store of ["indexedDB", "sessionStorage", "localStorage"]) Object.defineProperty(window, store, { get });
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
    await reaches(page, { rows: 100_000 });
    await page.getByText("storage is full or blocked").first().waitFor();
    await control(page, "restart").click();
    await control(page, "step").click();
    assert.equal((await state(page)).rows, 100_000);
    await page.waitForFunction(() => window.perceptronlab.state().updates > 0);
  });
}

pageTest("storage that is slow to open loses nothing, and is not called blocked", {}, async ({ page, open }) => {
  await page.addInitScript(() => {
    if (sessionStorage.wasSlow) return;
    sessionStorage.wasSlow = true;
    const connect = indexedDB.open.bind(indexedDB);
    indexedDB.open = () => {
      indexedDB.open = connect;
      return {}; // the first request is never answered
    };
  });
  await open(textbook);
  await drop(page, "large.csv", largeTable);
  await page.waitForURL(/local=/);
  assert.equal(await page.getByText("storage is full or blocked").count(), 0);
  await page.reload();
  await reaches(page, { rows: 100_000 });
});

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
  await page.waitForURL(/local=/);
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
  const ignoreAddresses = () =>
    page.evaluate(() => {
      window.ignored = [];
      history.replaceState = (_state, _title, address) => window.ignored.push(address);
    });
  await open(network);
  await ignoreAddresses();
  await control(page, "step").click();
  await reaches(page, { updates: 1 });
  await page.waitForFunction(() => window.ignored.filter((address) => address.includes("step=1")).length > 1);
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
