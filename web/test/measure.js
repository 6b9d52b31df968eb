// Measures the page in Chromium, for `./build.sh bench`. Arguments pick sections, such as `frames` or `wide-table`.
//
// - Turbo and links are timed at the ends of frames, in turn with convnetjs in the same page, over three rounds.
// - Loading is the median of three visits, with 20 ms of latency and a server that does not compress.
// - A longest task is by the clock, from one trace of the action, so it includes waits for a software GPU.

import { actionSections } from "./measure/actions.js";
import { commandSections } from "./measure/commands.js";
import { frames, paused } from "./measure/frames.js";
import { close } from "./measure/lab.js";
import { load } from "./measure/load.js";
import { digits, spirals, turbo } from "./measure/training.js";

const sections = { load, frames, paused, turbo, spirals, digits, ...actionSections, ...commandSections };
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections)) await sections[name]();
} finally {
  await close();
}
