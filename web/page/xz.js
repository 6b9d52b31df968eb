// xz is a quarter smaller than gzip, which is the best that Chromium unpacks for a script.

import { XzReadableStream } from "xz-decompress";

/** @param {ReadableStream} packed */
export const decompress = (packed) => new XzReadableStream(packed);
