// Unpacks a site that was built with Go alone. brotli.js is its counterpart.

export const startUnpacker = async () => {};

export const unpacker = () => new DecompressionStream("gzip");
