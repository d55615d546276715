import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { FastifyInstance } from "fastify";

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/**
 * Serves the built workbench. Each file is a route of its own, so no request can name any other, and it is held in
 * memory, so an upgrade under a running server cannot mix two versions.
 */
export function servePage(app: FastifyInstance): void {
  const folder = fileURLToPath(new URL("../web", import.meta.url));
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const type = MEDIA_TYPES[extname(name)];
    if (!type) continue;
    const content = readFileSync(join(folder, name));
    app.get(name === "index.html" ? "/" : `/${name}`, (_, reply) => reply.type(type).send(content));
  }
}
