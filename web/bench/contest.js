// Runs in the page: loads the three contestants and times them in turn.
import { convnetRegions, convnetTraining, tfjsRegions, tfjsTraining } from "./peers.js";

const SLICE_MS = 12;
const ROUNDS = 7;

const go = new globalThis.Go();
const { instance } = await WebAssembly.instantiateStreaming(fetch("ours.wasm"), go.importObject);
go.run(instance);
await globalThis.tf.setBackend("wasm");

const { ours } = globalThis;
const contestants = {
  training: { ours: ours.training, timeline: ours.timeline, convnetjs: convnetTraining },
  digits: { ours: ours.reading, timeline: ours.timeline, convnetjs: convnetTraining, tfjs: tfjsTraining },
  regions: { ours: ours.regions, convnetjs: convnetRegions, tfjs: tfjsRegions },
};

function time(run, count) {
  const start = performance.now();
  run(count);
  return performance.now() - start;
}

// Doubles the work until it fills a slice, which also lets the compilers reach their top tier.
async function warmUp(run, unit) {
  let count = unit;
  for (let slices = 0; slices < 3; ) {
    if (time(run, count) < SLICE_MS) count *= 2;
    else slices++;
    await new Promise((resolve) => setTimeout(resolve));
  }
  return count;
}

/** Returns, for each contestant, its counts a second in every round. */
export async function race(kind, job) {
  const runners = [];
  for (const [name, prepare] of Object.entries(contestants[kind])) {
    const run = prepare(job);
    runners.push({ name, run, count: await warmUp(run, job.batch ?? 1), rates: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, count, rates } of runners) rates.push((1000 * count) / time(run, count));
  }
  return Object.fromEntries(runners.map(({ name, rates }) => [name, rates]));
}

/** Is race for training on the first so many of the built-in digits. */
export async function raceOnDigits(count, job) {
  globalThis.digitsFile = await (await fetch("digits.bin")).bytes();
  const { pixels, labels } = ours.digits(count);
  return race("digits", { ...job, labels, points: Array.from(pixels, (level) => level / 255) });
}

/** Returns the milliseconds that each link's run takes to reach 99%, or null where it never does. */
export function solveEach(links) {
  return links.map((link) => {
    const start = performance.now();
    return ours.solve(link) ? performance.now() - start : null;
  });
}

/** Runs a link to its last step, and returns the milliseconds of each seek after that. */
export function seekEach(link, last, steps) {
  const seek = ours.seek(link);
  if (seek(last) !== last) throw new Error(`${link} ended early`);
  return steps.map((step) => time(seek, step));
}

/** Returns the milliseconds that a link's repeats take with no warming up, and their mean number of updates. */
export function repeatOnce(link) {
  const start = performance.now();
  const mean = ours.repeat(link);
  return { ms: performance.now() - start, mean };
}
