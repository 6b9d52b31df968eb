/**
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
export async function fetchBody(address, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  return response.body;
}

/** @param {ReadableStream} body */
export const compile = (body) =>
  WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
