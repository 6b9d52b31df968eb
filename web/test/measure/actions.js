// For each action, the longest task on the main thread, which is how long input can be kept waiting.

import { atMost } from "../../bench/targets.js";
import { control, ready } from "../browser.js";
import { browser, inPage, report, rests } from "./lab.js";
import { makePictures, makeTable, tables, tablesAtLimits } from "./tables.js";

const press = (page, id) => control(page, id).dispatchEvent("click");

// An action is a function of the page that returns once its work is done.

const click =
  (...ids) =>
  async (page) => {
    for (const id of ids) await press(page, id).then(() => rests(page));
  };

const open = (link) => async (page) => {
  await page.evaluate((fragment) => location.assign(`#${fragment}`), link);
  await rests(page);
};

/** A notice keeps frames coming for some seconds, so the download is what ends this one. */
const save = (id) => (page) => Promise.all([page.waitForEvent("download", { timeout: 0 }), press(page, id)]);

const play = async (page) => {
  await press(page, "play");
  await page.waitForTimeout(700);
  await pause(page);
};

async function pause(page) {
  await page.evaluate(() => document.querySelector("[data-id=play][aria-label^=Pause]")?.click());
  await rests(page);
}

const drag = (id, y) => async (page) => {
  const box = await control(page, id).boundingBox();
  const moveTo = (share) => page.mouse.move(box.x + share * box.width, box.y + y * box.height);
  await moveTo(0.5);
  await page.mouse.down();
  for (const share of [0.2, 0.83, 0.37, 0.71, 0.13, 0.58]) await moveTo(share);
  await page.mouse.up();
  await pause(page);
};

const scrub = drag("timeline", 0.5);

async function dropTable(page, shown = "import.done") {
  await page.evaluate(() => dispatchEvent(new DragEvent("drop", { dataTransfer: window.table })));
  await control(page, shown).waitFor({ state: "attached", timeout: 0 });
  await pause(page);
}

const picture = (format) => async (page) => {
  await press(page, `export.format.${format}`);
  await save("export.save")(page);
};

const everyExport = {
  "the Export sheet": click("export"),
  "export PNG": picture("png"),
  "export SVG": picture("svg"),
  "export code": async (page) => {
    await press(page, "export.tab.code");
    await control(page, "export.copy").waitFor({ state: "attached" }); // until then, Save is the picture's
    await page.locator('[data-id="export.save"]:not([aria-disabled])').waitFor({ timeout: 0 });
    await save("export.save")(page);
  },
  "close the sheet": click("export.tab.picture", "export/sheet.close"),
};

async function measure(title, actions, prepare, megabytes) {
  await inPage("step=0", async (page) => {
    const memory = async () => (await page.evaluate(() => window.appMemory.buffer.byteLength)) / 1e6;
    let most = 0; // a new visit starts with new memory
    await prepare?.(page);
    await rests(page);
    console.log(`\n${title}: the longest task`);
    for (const [name, act] of Object.entries(actions)) {
      await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
      await page.evaluate(() => console.timeStamp("app")); // marks its thread, and the start
      const start = performance.now();
      await act(page);
      const seconds = (performance.now() - start) / 1000;
      const { traceEvents } = JSON.parse(await browser.stopTracing());
      const marks = traceEvents.filter((e) => e.name === "TimeStamp" && e.args.data.message === "app");
      const { pid, tid, ts } = marks.toSorted((a, b) => a.ts - b.ts).at(-1);
      const tasks = traceEvents.filter((e) => e.name === "RunTask" && e.pid === pid && e.tid === tid && e.ts > ts);
      most = Math.max(most, await memory());
      const longest = (key) => (tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000).toFixed(0);
      const note = `${longest("tdur")} ms computing; at rest after ${seconds.toFixed(1)} s; wasm ${(await memory()).toFixed(0)} MB`;
      report(`  ${name}`, longest("dur"), "ms", `${atMost(Number(longest("dur")), 100)}; ${note}`);
    }
    if (megabytes) report("  memory", most.toFixed(0), "MB", atMost(most, megabytes));
  });
}

const opening = (...links) => Object.fromEntries(links.map((link) => [link, open(link)]));

const models = (points) =>
  measure(`${points} points`, {
    ...opening(
      `data=overlap&points=${points}&model=svm`,
      `data=overlap&points=${points}&model=dual&step=500&figure=gram`,
    ),
    ...opening(`data=circle&points=${points}&model=kernel&step=100`),
    "edit its points": drag("plot", 0.5),
    ...opening(`data=circle&points=${points}&model=mlp&step=0&figure=seeds`),
    ...opening(`data=circle&points=${points}&model=mlp&step=100000`),
    play,
    scrub,
    ...everyExport,
    ...opening(`data=overlap&points=${points}&model=mlp&hidden=13,7&epochs=1000000&speed=turbo&step=1000000`),
    "play it in Turbo": play,
  });

const network = (page) => press(page, "screen.network").then(() => page.waitForTimeout(1000).then(() => pause(page)));

/** Opens the run in the address bar with other settings. */
const amend = (fields) => async (page) => {
  const table = new URL(page.url()).hash.match(/^#(local=[^&]*)/)?.[1];
  const own = table ?? new URL(page.url()).hash.match(/table=[^&]*/)[0];
  await open(`${own}&${fields}`)(page);
};

const amending = (...links) => Object.fromEntries(links.map((link) => [link, amend(link)]));

/** The time before the app takes input is for the section `load`, so the run is opened after it. */
async function openAfresh(page) {
  const link = new URL(page.url()).hash.slice(1);
  await open("data=xor&step=0")(page);
  await page.waitForURL(/data=xor/);
  await page.reload().then(() => ready(page));
  await rests(page);
  await page.evaluate(() => console.timeStamp("app"));
  await open(link)(page);
  if (await page.getByText("no longer holds it").count()) throw new Error("The run was not stored.");
}

const saveRun = async (page) => {
  await save("share.save")(page);
  await click("share/sheet.close")(page);
};

const table = (rows, columns, decimals, megabytes) =>
  measure(
    `A table of ${rows} rows and ${columns} columns, with ${decimals} decimals`,
    {
      import: dropTable,
      "close the preview": click("import.done"),
      play,
      scrub,
      "the Network screen": network,
      "play the network": play,
      ...everyExport,
      "the Share sheet": click("share"),
      "save the run": saveRun,
      ...amending(
        "inputs=x1,x2,x1x2&scale=standard&step=100",
        "model=mlp&hidden=8,3&step=100&figure=lifted",
        "model=mlp&hidden=8,3&step=100&figure=landscape",
        "model=mlp&hidden=8,3&step=100&figure=activity",
      ),
      "reopen it in a new visit": openAfresh,
    },
    // In one call, since even a handle would carry the text out of the page.
    (page) =>
      page.evaluate(`
        window.table = new DataTransfer();
        void window.table.items.add(new File([(${makeTable})([${rows}, ${columns}, ${decimals}])], "table.csv"));`),
    megabytes,
  );

const digits = () =>
  measure("The built-in digits", {
    ...opening("data=digits&classes=3,8&step=100", "data=digits&model=multiclass&speed=turbo&step=3000"),
    "play the multiclass perceptron": play,
    ...opening("data=digits&model=mlp&hidden=128&speed=turbo&step=30000"),
    play,
    scrub,
    ...everyExport,
    "the Share sheet": click("share"),
  });

const pictures = () =>
  measure(
    "60,000 pictures and 10,000 to test on",
    {
      import: (page) => dropTable(page, "import.untest"), // the test files start the run again
      "close the preview": click("import.done"),
      play,
      scrub,
      "change to a network": (page) =>
        click("model")(page).then(() => press(page, "model.mlp").then(() => pause(page))),
      "play the network": play,
      "scrub the network": scrub,
      "the Share sheet": click("share"),
      "reopen it in a new visit": openAfresh,
    },
    async (page) => {
      await page.evaluate(() => {
        window.table = new DataTransfer();
      });
      for (const part of Object.entries({ train: 60_000, t10k: 10_000 })) {
        const files = await page.evaluateHandle(makePictures, part);
        await files.evaluate((both) => {
          for (const file of both) window.table.items.add(file);
        });
      }
    },
    300,
  );

/** Runs in the page. It returns the file of a network for pictures, with these widths. */
function makeWeights(sizes) {
  const numbers = (length) => Array.from({ length }, () => (Math.random() - 0.5) / 10);
  const layers = sizes.slice(1);
  const W = layers.map((units, l) => Array.from({ length: sizes[l] }, () => numbers(units)));
  return new File([JSON.stringify({ W, b: layers.map(numbers) })], "weights.json");
}

const weights = () =>
  measure(
    "The weights of the largest network (4 MB)",
    {
      ...opening("data=digits&model=mlp&step=0"),
      "open them": async (page) => {
        await page.evaluate(() => dispatchEvent(new DragEvent("drop", { dataTransfer: window.weights })));
        await page.waitForURL(/#local=/, { timeout: 0 });
        await rests(page);
      },
      play,
      "the Share sheet": click("share"),
      "save the run": saveRun,
      "reopen it in a new visit": openAfresh,
    },
    (page) =>
      page.evaluate(`
        window.weights = new DataTransfer();
        void window.weights.items.add((${makeWeights})([784, 128, 128, 128, 128, 128, 128, 10]));`),
  );

const memoryTargets = { small: 300, medium: 300, long: 300, wide: 500, heaviest: 500 };

export const actionSections = {
  "digit-actions": digits,
  pictures,
  weights,
  lessons: () =>
    measure("Lessons and the deepest network", {
      ...opening("screen=lessons", "lesson=1", "lesson=8.2", "lesson=14.3", "screen=drill"),
      ...opening("data=spiral&model=mlp&hidden=32,32,32,32,32,32&optimizer=adam&step=20000"),
      scrub,
    }),
  film: () =>
    measure("A film of 500 updates", {
      ...opening("data=overlap&points=1000&step=500"),
      "the Export sheet": click("export"),
      "export GIF": picture("gif"),
    }),
  "points-200": () => models(200),
  "points-2000": () => models(2000),
  "points-100000": () => models(100_000),
  ...Object.fromEntries(
    Object.entries({ ...tables, ...tablesAtLimits }).map(([name, size]) => [
      `${name}-table`,
      () => table(...size, memoryTargets[name]),
    ]),
  ),
};
