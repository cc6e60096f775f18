// A static host that has the built site under a sub-path.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../../..");
const SITE = join(ROOT, "target/web");
const FOLDER = "/some/where/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Host {
  url: string;
  files: Map<string, Buffer>;
  /** The files that were asked for, by the page or by its service worker. */
  asked: Set<string>;
  /** While this is set, every connection is cut. */
  isDown: boolean;
  close(): void;
}

export async function serve(): Promise<Host> {
  const files = new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
  const server = createServer((request, response) => {
    if (host.isDown) return void request.socket.destroy();
    const name = (request.url ?? "").replace(/\?.*/, "").replace(FOLDER, "") || "index.html";
    host.asked.add(name);
    const headers = { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" };
    response.writeHead(files.has(name) ? 200 : 404, headers).end(files.get(name));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    files,
    asked: new Set(),
    isDown: false,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
