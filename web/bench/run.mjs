// Times our wasm beside convnetjs and tfjs-wasm in one Chromium, and prints the ratios.
//
//   node web/bench/run.mjs [training] [digits] [regions] [runs] [repeats] [--seed N] [--net 8,8:tanh]...
//
// GOTOOLCHAIN and GOEXPERIMENT decide which kernels are built; ./build.sh bench sets them.
//
// Each network gets a fresh page. The contestants are warmed up and then take turns for seven rounds, and
// a ratio is the median of the rounds' ratios. tfjs uses its wasm back end, with SIMD, on one thread.
//
// - Training is plain SGD on 200 points, with η = 0.01 and cross-entropy. "Timeline" is training as Turbo
//   and links do it, with shuffling, checkpoints and history, but with no drawing.
// - Digits takes the first 2,000 pictures, with ReLU and softmax. tfjs works in float32.
// - For regions our network first learns two spirals, because a long boundary is the hard case for
//   refining. The peers evaluate every point, and tfjs gets the whole grid as one tensor.
// - Four shapes are drawn afresh in each run; --seed repeats them.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launch } from "../test/browser.js";
import { name, oddNetworks, randomFrom } from "./shapes.js";
import { atLeast, atMost } from "./targets.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string" }, net: { type: "string", multiple: true } },
});
const seed = Number(flags.seed ?? Date.now() % 100_000);
const randomBelow = randomFrom(seed);

const listed = ["4,2:tanh", "8,8:tanh", "8,8:relu", "8,8,8,8,8,8:tanh", "32,32:relu", "32,32,32,32,32,32:relu"];
const networks = flags.net ?? [...listed, ...oddNetworks(randomBelow)];

const rate = 0.01;
const points = Array.from({ length: 400 }, () => randomBelow(2001) / 1000 - 1);
const labels = Array.from({ length: 200 }, (_, i) => Number(points[2 * i] * points[2 * i + 1] > 0));

function jobFor(network, extra) {
  const [hidden, activation] = network.split(":");
  const shape = `hidden=${hidden}&activation=${activation}`;
  const link = `data=moons&points=200&model=mlp&epochs=1000000&${shape}&batch=${extra.batch}&rate=${rate}`;
  return { sizes: [2, ...hidden.split(",").map(Number), 1], activation, points, labels, rate, shape, link, ...extra };
}

const here = import.meta.dirname;
const built = join(here, "../../dist/bench");
const go = (...args) =>
  execFileSync("go", args, { cwd: here, encoding: "utf8", env: { ...process.env, GOOS: "js", GOARCH: "wasm" } }).trim();
const ours = join(built, "ours.wasm");
go("build", "-o", ours, "./ours");
execFileSync("go", ["run", "../pack", "tune", ours, ours], { cwd: here });

const folders = [
  here,
  built,
  join(here, "../../sim/dataset/digits"),
  join(go("env", "GOROOT"), "lib/wasm"),
  ...["convnetjs/build", "@tensorflow/tfjs-core/dist", "@tensorflow/tfjs-backend-wasm/dist"].map((folder) =>
    join(here, "../node_modules", folder),
  ),
];
const scripts = ["wasm_exec.js", "convnet.js", "tf-core.min.js", "tf-backend-wasm.min.js"];

function answer(route) {
  const name = new URL(route.request().url()).pathname.slice(1);
  if (!name) {
    return route.fulfill({ contentType: "text/html", body: scripts.map((s) => `<script src=${s}></script>`).join("") });
  }
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  return path ? route.fulfill({ path }) : route.abort();
}

const browser = await launch(["--disable-gpu"]);

// Each network gets a fresh page, so that no contestant's compiled code was shaped by another network.
async function inNewPage(work) {
  const page = await browser.newPage();
  await page.route("**", answer);
  await page.goto("http://localhost/");
  const result = await work((name, ...args) =>
    page.evaluate(async ([file, f, a]) => (await import(file))[f](...a), ["./contest.js", name, args]),
  );
  await page.close();
  return result;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const thousands = (rates, scale = 1) => Math.round((median(rates) * scale) / 1000).toLocaleString("en");
const printRow = (first, ...rest) =>
  console.log(first.padEnd(30) + rest.map((cell) => `${cell}`.padStart(12)).join(""));

// Rounds are compared with their neighbours in time, which cancels most of the machine's noise.
function ratio(rates, peer, target) {
  const times = median(rates.map((rate, round) => rate / peer[round]));
  return `  ${times.toFixed(1)}×, ${atLeast(times, target, "×")}`.padStart(22);
}

const ratioHead = "ratio, target".padStart(22);

const faster = (one, other) => (median(one) > median(other) ? one : other);

const sections = {
  async training() {
    printRow("\nThousand samples a second".padEnd(31), "batch", "ours", "convnetjs", ratioHead, "timeline", ratioHead);
    for (const network of networks) {
      await inNewPage(async (call) => {
        for (const batch of [1, 10]) {
          const { ours, timeline, convnetjs } = await call("race", "training", jobFor(network, { batch }));
          const bare = [thousands(ours), thousands(convnetjs), ratio(ours, convnetjs, network === listed[0] ? 5 : 10)];
          printRow(name(network), batch, ...bare, thousands(timeline), ratio(timeline, convnetjs, 8));
        }
      });
    }
  },

  async digits() {
    const heads = ["batch", "ours", "convnetjs", "tfjs-wasm", ratioHead, "timeline"];
    printRow("\nThousand pictures a second".padEnd(31), ...heads);
    const precise = (rates) => (median(rates) / 1000).toPrecision(3);
    for (const units of [30, 128]) {
      for (const [batch, target] of [
        [1, 20],
        [10, 5],
        [100, 2],
      ]) {
        // The timeline is timed from its sixth epoch on: its history samples the first steps closely.
        const link = `data=digits&model=mlp&epochs=1000&hidden=${units}&batch=${batch}&step=${50_000 / batch}`;
        const job = { sizes: [784, units, 10], activation: "relu", rate, batch, link };
        const { ours, timeline, convnetjs, tfjs } = await inNewPage((call) => call("raceOnDigits", 2000, job));
        const times = ratio(ours, faster(tfjs, convnetjs), target);
        const rates = [ours, convnetjs, tfjs].map(precise);
        printRow(`784-${units}-10 relu`, batch, ...rates, times, precise(timeline));
      }
    }
  },

  async regions() {
    const side = 128;
    printRow("\nThousand grid points a second".padEnd(31), "ours", "convnetjs", "tfjs-wasm", ratioHead);
    for (const network of networks) {
      const { ours, convnetjs, tfjs } = await inNewPage((call) => call("race", "regions", jobFor(network, { side })));
      const peer = faster(tfjs, convnetjs);
      printRow(name(network), ...[ours, convnetjs, tfjs].map((r) => thousands(r, side * side)), ratio(ours, peer, 2));
    }
  },

  async runs() {
    const spiral =
      "data=spiral&points=500&noise=0&test=0.5&model=mlp&hidden=16,16&activation=relu&optimizer=adam&rate=0.01&batch=10";
    const links = Array.from({ length: 21 }, (_, i) => `${spiral}&seed=${seed + i}`);
    const times = await inNewPage((call) => call("solveEach", links));
    const middle = median(times.map((ms) => ms ?? Infinity));
    console.log(
      `\nTwo spirals to 99%: median ${middle.toFixed(0)} ms; ${times.filter(Boolean).length} of 21 seeds got there`,
    );
    const largest = [listed[5], "adam"]; // its checkpoints are the fewest
    const sought = (flags.net ?? [listed[1], listed[4]]).map((network) => [network, "sgd"]);
    for (const [network, optimizer] of [...sought, largest]) {
      const steps = Array.from({ length: 40 }, () => randomBelow(1e6));
      const link = `${jobFor(network, { batch: 1 }).link}&optimizer=${optimizer}`;
      const seeks = await inNewPage((call) => call("seekEach", link, 1e6, steps));
      const worst = Math.max(...seeks);
      const times = `median ${median(seeks).toFixed(1)} ms, worst ${worst.toFixed(1)} ms`;
      console.log(`Seek in a million updates of ${name(network)}, ${optimizer}: ${times}; ${atMost(worst, 50, " ms")}`);
    }
  },

  async repeats() {
    const link = `data=target&points=100&order=random-mistake&repeat=1000&seed=${seed}`;
    const rounds = [];
    for (let round = 0; round < 5; round++) rounds.push(await inNewPage((call) => call("repeatOnce", link)));
    const ms = median(rounds.map((round) => round.ms));
    console.log(
      `\nCaltech's 1,000 runs at N = 100, in a new page: median ${ms.toFixed(0)} ms, ` +
        `${rounds[0].mean.toFixed(1)} updates on average; ${atMost(ms, 500, " ms")}`,
    );
  },
};

console.log(
  `Chromium ${browser.version()}, ${go("env", "GOVERSION")} ${go("env", "GOEXPERIMENT")}, ${cpus()[0].model}, seed ${seed}`,
);
try {
  for (const section of positionals.length ? positionals : Object.keys(sections)) await sections[section]();
} finally {
  await browser.close();
}
