// Serves the page on this computer alone, compressed as a static host would. Usage: node serve.js DIR

import compression from "compression";
import http from "node:http";
import sirv from "sirv";

/** `folder` is asked at each request, and the page is served under `path`. */
export function serve(folder, port, path = "/") {
  const compress = compression({ filter: ({ url }) => !url.endsWith(".xz") });
  const server = http.createServer((request, response) => {
    request.url = request.url.replace(path, "/");
    // Not every host has Brotli.
    request.headers["accept-encoding"] = "gzip";
    compress(request, response, () => sirv(folder(), { dev: true })(request, response));
  });
  return new Promise((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", () => resolve(server)));
}

if (process.argv[1] === import.meta.filename) {
  const folder = () => process.argv[2];
  // Progress is kept for each port, so the usual one is tried first.
  const server = await serve(folder, 8080).catch(() => serve(folder, 0));
  console.log(`Popfall is at http://localhost:${server.address().port}/`);
}
