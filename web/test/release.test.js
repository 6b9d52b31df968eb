// The program as users get it, from the release's archive or from `go install`, away from the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { train } from "./fixture.js";
import { dist } from "./server.js";

const go = (args, env) => execFileSync("go", args, { cwd: join(dist, ".."), env: { ...process.env, ...env } });

function emptyFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "perceptronlab-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Packs what has been built as a release, unpacks its archive, and returns the path of the program. */
function unpackRelease(folder) {
  cpSync(`${dist}perceptronlab`, join(folder, "bin/linux-amd64/perceptronlab"));
  for (const name of ["web", "perceptronlab.html"]) cpSync(dist + name, join(folder, name), { recursive: true });
  go(["run", "./web/pack", "release", "v0", folder]);
  execFileSync("tar", ["xzf", "release/perceptronlab-v0-linux-amd64.tar.gz"], { cwd: folder });
  return join(folder, "perceptronlab-v0-linux-amd64/perceptronlab");
}

function assertTrains(program, cwd) {
  const run = (args) => JSON.parse(String(execFileSync(program, ["train", "--json", ...args], { cwd })));
  writeFileSync(join(cwd, "points.csv"), "a,b,y\n3,3,1\n4,3,1\n1,1,-1\n"); // Li Hang's example 2.1
  const { w, b, verdict } = run(["points.csv"]);
  assert.deepEqual({ w, b, verdict }, { w: [1, 1], b: -3, verdict: "converged" });

  const digits = ["--data", "digits", "--step", "1500"];
  const { rows, test_accuracy, checksum } = run(digits);
  assert.deepEqual([rows, checksum], [12000, train(digits).checksum]);
  assert.ok(test_accuracy > 0.7, `it reads ${test_accuracy} of the digits`);
}

test("the release's program trains on a CSV and on Digits, and serves the site on loopback", async (t) => {
  const [program, cwd] = [unpackRelease(emptyFolder(t)), emptyFolder(t)];
  assertTrains(program, cwd);

  const server = spawn(program, ["serve", "--port", "0"], { cwd });
  t.after(() => server.kill());
  const [url] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
  const [app] = (await (await fetch(url)).text()).match(/app\.\w+\.bin/);
  const response = await fetch(url + app, { method: "HEAD" });
  assert.ok(Number(response.headers.get("Content-Length")) > 1e6);
  assert.match(response.headers.get("Cache-Control"), /immutable/);
});

test("the program that `go install .` makes trains on a CSV and on Digits", (t) => {
  const folder = emptyFolder(t);
  go(["install", "."], { GOBIN: folder });
  assertTrains(join(folder, "perceptronlab"), folder);
});
