import { spawn } from "node:child_process";
import { once } from "node:events";

/** Returns an environment with a display, for the length of a test. On Linux, Firefox and WebKit need one for WebGL. */
export async function withDisplay(t) {
  if (process.platform !== "linux") return process.env;
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => xvfb.kill());
  return { ...process.env, DISPLAY: `:${Number(await once(xvfb.stdout, "data"))}` };
}
