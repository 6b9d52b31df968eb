// The digits are fetched when a run first wants them, and then kept for use offline.

import { config } from "./dom.js";
import { unpack } from "./download.js";

/** Starts the download, and returns what Go watches until it has ended. After a failure it has no data. */
export function fetchDigits() {
  const abort = new AbortController();
  const download = {
    progress: 0,
    ended: false,
    /** @type {Uint8Array | undefined} */
    data: undefined,
    cancel: () => abort.abort(),
  };
  const count = (/** @type {number} */ bytes) => {
    download.progress = bytes / config.digitsBytes;
  };
  const end = (/** @type {Uint8Array | undefined} */ data) => Object.assign(download, { data, ended: true });
  load(count, abort.signal).then(end, () => end(undefined));
  return download;
}

/**
 * The page keeps the file itself, since on a first visit the service worker has yet to see its requests.
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function load(count, signal) {
  const address = config.files.digits;
  // Plain HTTP, a sandboxed frame and blocked storage have no caches, and the one-file build needs none.
  const cache = await Promise.resolve()
    .then(() => (config.worker ? caches.open("perceptronlab-digits") : undefined))
    .catch(() => {});
  const kept = await cache?.match(address, { ignoreVary: true });
  const response = kept ?? (await fetch(address, { signal }));
  const copy = response.clone();
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const data = await new Response(unpack(response.body, count)).arrayBuffer();
  if (!kept) await cache?.put(address, copy).catch(() => {});
  return new Uint8Array(data);
}
