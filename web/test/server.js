import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const dist = fileURLToPath(new URL("../../dist/", import.meta.url));

const types = {
  ".txt": "text/plain",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Serves dist/web as the plainest static host would: from a sub-folder, with no compression and no
 * cache headers. A test may set `edit(name, body)` to change a file; returning nothing is a 404.
 * It may also add to `headers`.
 */
export async function serve() {
  const folder = "/course/lab/";
  const site = { url: "", sent: [], headers: {}, edit: (_name, body) => body, holdProgram, close };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const name = pathname.startsWith(folder) ? pathname.slice(folder.length) || "index.html" : pathname;
    const body = await site.edit(name, await readFile(join(dist, "web", name)).catch(() => undefined));
    site.sent.push({ name, bytes: body?.length ?? 0 });
    response.writeHead(body ? 200 : 404, {
      "Content-Type": types[extname(name)] ?? "application/octet-stream",
      ...site.headers,
    });
    response.end(body);
  });
  /** Keeps the program from being sent until the function returned is called. */
  function holdProgram() {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    site.edit = (name, body) => (name.startsWith("app.") ? released.then(() => body) : body);
    return release;
  }
  function close() {
    server.close();
    server.closeAllConnections();
  }
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${folder}`;
  return site;
}
