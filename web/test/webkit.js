// Drives the system's WebKit, the engine of every browser on an iPhone, over WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { findProgram, patience, until } from "./browser.js";

// The driver cannot choose a port itself.
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a window with storage of its own, for the length of a test. */
export async function openWebKit(t, env) {
  const port = await freePort();
  const program = findProgram("WEBKIT_DRIVER", "WebKitWebDriver");
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore", detached: true });
  t.after(() => process.kill(-driver.pid)); // its group, which holds the browser too
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body) {
    const response = await fetch(base + path, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => send("/status"), "WebKit's driver");
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts: { script: patience } } } });
  base += `/session/${sessionId}`;

  const evaluate = (run, ...args) => send("/execute/sync", { script: `return (${run})(...arguments)`, args });
  const waitFor = (test, ...args) => until(() => evaluate(test, ...args), `${test} of ${JSON.stringify(args)}`);
  return {
    evaluate,
    waitFor,
    goto: (url) => send("/url", { url }),
    back: () => send("/back", {}),
    reload: () => send("/refresh", {}),
    screenshot: () => send("/screenshot"),
    /** Waits until the state has all of these values, and returns it. */
    reaches: (wanted) =>
      waitFor((values) => {
        const state = window.perceptronlab?.state();
        return Object.entries(values).every(([key, value]) => state?.[key] === value) && state;
      }, wanted),
    /** Clicks a control with the mouse. */
    async click(id) {
      const element = await waitFor((name) => document.querySelector(`[data-id="${name}"]`), id);
      await send(`/element/${Object.values(element)[0]}/click`, {});
    },
  };
}
