// Unpacks a site that was built with Go alone. xz.js is its counterpart.

/** @param {ReadableStream} packed */
export const decompress = (packed) => packed.pipeThrough(new DecompressionStream("gzip"));
