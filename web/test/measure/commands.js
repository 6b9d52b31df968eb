// The command line, from start to exit, on the same tables as the page.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dist } from "../server.js";
import { report } from "./lab.js";
import { makeTable, tables } from "./tables.js";

const lines = [
  "export table.csv --step 0 --as points -o points.csv",
  "train table.csv --step 100 --save table.run",
  "train --run table.run",
  "train table.csv --model dual --step 100",
  "train table.csv --model kernel --step 100",
  "train table.csv --model svm --c 1",
  "train table.csv --model mlp --step 10000",
  "render table.csv --step 100 -o plot.png",
  "render table.csv --step 100 -o plot.svg",
  "render table.csv --step 100 -o plot.gif",
  "code table.csv --step 100 --as python -o train.py",
];

function timeCommands(size) {
  const cwd = mkdtempSync(join(tmpdir(), "perceptronlab-"));
  try {
    writeFileSync(join(cwd, "table.csv"), makeTable(size));
    console.log(`\nThe command line, on ${size[0]} rows and ${size[1]} columns`);
    for (const line of lines) {
      const start = performance.now();
      execFileSync(`${dist}perceptronlab`, line.split(" "), { cwd, stdio: ["ignore", "ignore", "pipe"] });
      report(`  ${line}`, ((performance.now() - start) / 1000).toFixed(2), "s");
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const commandSections = Object.fromEntries(
  Object.entries(tables).map(([name, size]) => [`${name}-commands`, () => timeCommands(size)]),
);
