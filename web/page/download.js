// The large files are packed at build time, because many static hosts compress neither wasm nor fonts.

import { decompress } from "#unpack";
import { config } from "./dom.js";
import { compile, fetchBody } from "./streams.js";

/**
 * Fetches the program, and unpacks and compiles it as it arrives.
 * @param {(fraction: number) => void} progress
 * @param {AbortSignal} signal
 */
export async function downloadProgram(progress, signal) {
  const packed = await fetchBody(config.files.app, signal);
  return compile(unpack(packed, (bytes) => progress(bytes / config.appBytes)));
}

/**
 * @param {ReadableStream} packed
 * @param {(bytes: number) => void} count is told how much has been received
 */
export function unpack(packed, count) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      count(received);
      output.enqueue(chunk);
    },
  });
  return decompress(packed.pipeThrough(counter));
}

/** @param {FontName} name */
export async function downloadFont(name) {
  const packed = await fetchBody(config.files[name]);
  return new Uint8Array(await new Response(decompress(packed)).arrayBuffer());
}
