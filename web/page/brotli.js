// Brotli is a quarter smaller than gzip, but Chromium unpacks only gzip for a script, so a decoder comes first.

import startDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";
import { config } from "./dom.js";
import { unpacker as gunzip } from "./gzip.js";
import { compile, fetchBody } from "./streams.js";

const outputChunk = 1 << 20;

/** @param {AbortSignal} signal */
export async function startUnpacker(signal) {
  const packed = await fetchBody(config.files.decoder, signal);
  await startDecoder({ module_or_path: await compile(packed.pipeThrough(gunzip())) });
}

export function unpacker() {
  const decoder = new DecompressStream();
  let code = BrotliStreamResultCode.NeedsMoreInput;
  return new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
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
