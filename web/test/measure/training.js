// Training with the app drawing. Times are taken in the page, at the end of a frame.

import { fileURLToPath } from "node:url";
import { name, oddNetworks, randomFrom } from "../../bench/shapes.js";
import { atLeast, atMost } from "../../bench/targets.js";
import { control, state } from "../browser.js";
import { inPage, median, report, rests } from "./lab.js";

const rounds = 3;
const script = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Puts convnetjs in the page, and returns a function that times its bare loop, in samples a second. */
async function convnetBeside(page, hidden, activation) {
  await page.addScriptTag({ path: script("../../node_modules/convnetjs/build/convnet.js") });
  await page.route("**/peers.js", (route) => route.fulfill({ path: script("../../bench/peers.js") }));
  const train = await page.evaluateHandle(
    async (shape) => {
      const points = Array.from({ length: 400 }, () => 2 * Math.random() - 1);
      const labels = Array.from({ length: 200 }, (_, i) => Number(points[2 * i] * points[2 * i + 1] > 0));
      const { convnetTraining } = await import("./peers.js");
      return convnetTraining({ ...shape, rate: 0.01, batch: 1, points, labels });
    },
    { sizes: [2, ...hidden.split(",").map(Number), 1], activation },
  );
  const time = () =>
    train.evaluate((run) => {
      const start = performance.now();
      let samples = 0;
      for (; performance.now() - start < 200; samples += 200) run(200);
      return (1000 * samples) / (performance.now() - start);
    });
  await time();
  return time;
}

/** Runs in the page. It follows a link, and returns the milliseconds until the frame that shows its step. */
const follow = ([link, step]) =>
  new Promise((arrived) => {
    const start = performance.now();
    let asking = 0;
    window.afterFrame = () => {
      const there = window.perceptronlab.state().updates === step;
      if (there) window.afterFrame = arrived(window.frameEnd - start - asking);
      asking += performance.now() - window.frameEnd;
    };
    location.assign(`#${link}&step=${step}`);
  });

/** Runs in the page. It returns the updates a second over the frames of about one second. */
const playingRate = async () => {
  const next = () =>
    new Promise((drawn) => {
      window.afterFrame = () => {
        window.afterFrame = drawn([window.frameEnd, window.perceptronlab.state().updates]);
      };
    });
  const [start, before] = await next();
  await new Promise((later) => setTimeout(later, 1000));
  const [end, after] = await next();
  return (1000 * (after - before)) / (end - start);
};

/** Returns a step that takes convnetjs a second or two to reach. */
function farStep(hidden) {
  const weights = hidden.split(",").reduce((sum, units, l, all) => sum + units * (all[l - 1] ?? 2), 0);
  return weights < 100 ? 1_000_000 : weights < 400 ? 500_000 : 100_000;
}

/** SEED repeats the shapes that are drawn at random, and NETS, such as "5,9:relu 3:tanh", replaces them all. */
export async function turbo() {
  const seed = Number(process.env.SEED ?? Date.now() % 100_000);
  const listed = ["4,2:tanh", "5,3:tanh", "8,8:tanh", "13,7:tanh", "32,32:tanh"];
  console.log(`\nTraining with the app drawing, seed ${seed}`);
  for (const network of process.env.NETS?.split(" ") ?? [...listed, ...oddNetworks(randomFrom(seed))]) {
    const [hidden, activation] = network.split(":");
    const step = farStep(hidden);
    // No network fits these points, and the cap keeps it from stopping where it levels off.
    const link = `data=overlap&model=mlp&hidden=${hidden}&activation=${activation}&batch=1&optimizer=sgd&epochs=1000000&speed=turbo`;
    await inPage(`${link}&step=${step}`, async (page) => {
      await rests(page);
      const convnet = await convnetBeside(page, hidden, activation);
      const [links, turbos, peers] = [[], [], []];
      for (let round = 0; round < rounds; round++) {
        links.push((1000 * step) / (await page.evaluate(follow, [`${link}&seed=${round + 2}`, step])));
        await rests(page);
        peers.push(await convnet());
        await control(page, "play").dispatchEvent("click");
        turbos.push(await page.evaluate(playingRate));
        await control(page, "play").dispatchEvent("click");
        await rests(page);
      }
      const compare = (title, rates) => {
        const ratio = median(rates.map((rate, round) => rate / peers[round]));
        const note = `${atLeast(ratio, 8, "×")}; ${ratio.toFixed(1)}× convnetjs's ${(median(peers) / 1000).toFixed(0)}`;
        report(`${title}, ${name(network)}`, (median(rates) / 1000).toFixed(0), "k samples/s", note);
      };
      compare("  Turbo", turbos);
      compare(`  A link to step ${step}`, links);
    });
  }
}

/** Runs in the page. It presses Play, and returns the milliseconds until a frame shows 99%, or null after a second. */
const solve = () =>
  new Promise((ended) => {
    const start = performance.now();
    window.afterFrame = () => {
      const [spent, solved] = [window.frameEnd - start, window.perceptronlab.state().test_accuracy >= 0.99];
      if (solved || spent > 1000) window.afterFrame = ended(solved ? spent : null);
    };
    setTimeout(ended, 1200, null); // a run that has stopped draws no frames
    document.querySelector("[data-id=play]").click();
  });

export async function spirals() {
  const link =
    "data=spiral&points=500&noise=0&test=0.5&model=mlp&hidden=16,16&activation=relu&optimizer=adam&rate=0.01&batch=10&speed=turbo";
  await inPage(`${link}&step=0`, async (page) => {
    const [times, others] = [[], []];
    for (let seed = 1; seed <= 21; seed++) {
      await page.evaluate(follow, [`${link}&seed=${seed}`, 0]);
      await rests(page);
      const time = await page.evaluate(solve);
      times.push(time ?? Infinity);
      if (time === null) others.push((await state(page)).verdict);
    }
    const note = `${atMost(median(times), 500)}; ${others.length} of ${times.length} seeds fall short: ${others}`;
    report("Two spirals to 99% in Turbo, with the app drawing", median(times).toFixed(0), "ms", note);
  });
}

/** Runs in the page. It plays for so many milliseconds, or a frame less. */
const playFor = (milliseconds) =>
  new Promise((paused) => {
    const press = () => document.querySelector("[data-id=play]").click();
    const start = performance.now();
    let last = start;
    window.afterFrame = () => {
      if (2 * window.frameEnd - last - start > milliseconds) window.afterFrame = paused(press());
      last = window.frameEnd;
    };
    setTimeout(paused, 2 * milliseconds); // a run that has stopped draws no frames
    press();
  });

export async function digits() {
  for (const milliseconds of [500, 1000]) {
    await inPage("screen=digits&data=digits&model=mlp&speed=turbo&step=0", async (page) => {
      await rests(page);
      await page.evaluate(playFor, milliseconds);
      await rests(page);
      const { test_accuracy: accuracy, updates } = await state(page);
      const note = `${atLeast(100 * accuracy, 90)}; ${updates} updates`;
      report(`Digits after ${milliseconds} ms of Turbo, with the app drawing`, (100 * accuracy).toFixed(1), "%", note);
    });
  }
}
