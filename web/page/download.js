// The large files are packed with Brotli at build time: it is a quarter smaller than gzip, and many
// static hosts compress neither wasm nor fonts. Chromium unpacks only gzip for a script, so a decoder
// comes first.

import startDecoder, {
  BrotliStreamResultCode,
  DecompressStream,
} from "../third_party/brotli-dec-wasm/brotli_dec_wasm.js";
import { config } from "./dom.js";

const outputChunk = 1 << 20;

/**
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
async function fetchBody(address, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  return response.body;
}

/** @param {ReadableStream} body */
const compile = (body) =>
  WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));

/** @param {(bytes: number) => void} [progress] */
function unpacker(progress) {
  const decoder = new DecompressStream();
  let code = BrotliStreamResultCode.NeedsMoreInput;
  let received = 0;
  return new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      received += chunk.length;
      progress?.(received);
      do {
        const result = decoder.decompress(chunk, outputChunk);
        output.enqueue(result.buf);
        code = result.code;
        chunk = chunk.subarray(result.input_offset);
        result.free();
      } while (code === BrotliStreamResultCode.NeedsMoreOutput);
    },
    flush() {
      decoder.free();
      if (code !== BrotliStreamResultCode.ResultSuccess) throw new Error("The download was cut short.");
    },
  });
}

/**
 * Fetches the program, and unpacks and compiles it as it arrives.
 * @param {(fraction: number) => void} progress
 * @param {AbortSignal} signal
 */
export async function downloadProgram(progress, signal) {
  const decoder = fetchBody(config.decoder, signal)
    .then((body) => compile(body.pipeThrough(new DecompressionStream("gzip"))))
    .then((module) => startDecoder({ module_or_path: module }));
  const [packed] = await Promise.all([fetchBody(config.wasm, signal), decoder]);
  return compile(packed.pipeThrough(unpacker((bytes) => progress(bytes / config.wasmBytes))));
}

export async function downloadFont() {
  const packed = await fetchBody(config.chineseFont);
  return new Response(packed.pipeThrough(unpacker())).arrayBuffer();
}
