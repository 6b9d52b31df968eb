// Measures the page in Chromium, for `./build.sh bench`. Arguments pick sections, such as `frames` or `wide-table`.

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
