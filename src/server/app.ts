import { EventEmitter, once } from "node:events";
import Fastify, { type FastifyInstance, type FastifyRequest } from "fastify";
import { UsageError } from "../model/errors.ts";
import { checkCaller, checkHostAndOrigin, SECURITY_HEADERS } from "./access.ts";
import { busy, errorHandler, HttpError } from "./errors.ts";
import { servePage } from "./page.ts";
import { type Context, checked, type Route } from "./route.ts";
import { ROUTES } from "./routes/index.ts";
import { articleBytes } from "./schemas.ts";
import type { WorkQueue } from "./work-queue.ts";

export interface AppSettings {
  token?: string;
  maxBodyBytes: number;
  /** Is told of faults of interlit itself. */
  report(message: string): void;
}

/** A client that stalls for this long loses its connection, and so its place in the queue. */
const UPLOAD_TIMEOUT_MS = 120_000;
const LONGEST_ID = 2048;

/** Options are spelt as in the library, or as on the command line. */
function queryOf(request: FastifyRequest): object {
  const camelCase = (name: string): string => name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(request.query as object).map(([name, value]) => [camelCase(name), value]));
}

/** Every body arrives as bytes, whatever its Content-Type says: curl calls any file a form. */
function bodyOf({ body, headers }: FastifyRequest, schema: Route["body"]): unknown {
  if (!schema) return undefined;
  if (/^multipart\//i.test(headers["content-type"] ?? "")) {
    throw new HttpError(415, "send the file itself as the body, not a form: curl --data-binary @FILE");
  }
  if (schema === articleBytes) return checked(schema, body);
  try {
    return checked(schema, JSON.parse(String(body)));
  } catch (error) {
    throw error instanceof SyntaxError ? new UsageError(`the body is not JSON: ${error.message}`) : error;
  }
}

/** Makes `close()` answer every request that it has begun, to the last byte, and refuse new ones meanwhile. */
function finishRequestsOnClose(app: FastifyInstance): void {
  const events = new EventEmitter();
  let open = 0;
  app.server.on("request", (_, response) => {
    open++;
    response.once("close", () => --open === 0 && events.emit("idle"));
  });
  app.addHook("preClose", async () => {
    if (open > 0) await once(events, "idle");
  });
}

export function createApp(context: Context, queue: WorkQueue, settings: AppSettings): FastifyInstance {
  const app = Fastify({
    bodyLimit: settings.maxBodyBytes,
    requestTimeout: UPLOAD_TIMEOUT_MS,
    forceCloseConnections: true,
    return503OnClosing: false,
    // Fastify applies this limit to closing too, which must wait for the longest extraction.
    pluginTimeout: 0,
    routerOptions: { maxParamLength: LONGEST_ID },
  });
  let isClosing = false;
  app.addHook("preClose", async () => {
    isClosing = true;
  });
  finishRequestsOnClose(app);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_, body, done) => done(null, body));
  app.setErrorHandler(errorHandler(settings.report));
  app.addHook("onRequest", async (request, reply) => {
    reply.headers(SECURITY_HEADERS);
    checkHostAndOrigin(request.headers, settings.token !== undefined);
    if (isClosing) throw busy("the server is stopping");
    if (request.is404) throw new HttpError(404, "no such method and path; /api/openapi.json lists them");
  });
  for (const route of ROUTES) {
    app.route<{ Params: { id: string } }>({
      method: route.method,
      url: route.path,
      async onRequest(request, reply): Promise<void> {
        if (!route.isPublic) checkCaller(request.headers, settings.token);
        if (route.extracts) reply.raw.once("close", queue.admit());
      },
      async handler(request, reply): Promise<unknown> {
        const query = checked(route.query, queryOf(request));
        return route.handle({ ...context, id: request.params.id, query, body: bodyOf(request, route.body), reply });
      },
    });
  }
  servePage(app);
  return app;
}
