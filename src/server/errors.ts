import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { InputError, messageOf, UsageError } from "../model/errors.ts";
import { megabytes } from "../read/limits.ts";

/** A refusal with its status. The message goes to the client. */
export class HttpError extends Error {
  override name = "HttpError";

  constructor(
    readonly statusCode: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export const busy = (message: string): HttpError => new HttpError(503, message, { "retry-after": "1" });

export const needsForce = (loss: string): HttpError => new HttpError(409, `${loss}; force=true goes ahead anyway`);

/** Undefined for an error that is a fault of interlit. */
function refusalOf(error: unknown, request: FastifyRequest): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof UsageError) return new HttpError(400, error.message);
  // Workers report an article's faults as failures, so only the store's file is left to throw this.
  if (error instanceof InputError) return new HttpError(500, error.message);
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413) {
    return new HttpError(413, `the body is larger than the limit of ${megabytes(request.routeOptions.bodyLimit)}`);
  }
  return statusCode < 500 ? new HttpError(statusCode, messageOf(error)) : undefined;
}

/** Every error is sent as `{ "error": "the cause" }`. */
export function errorHandler(
  report: (message: string) => void,
): (error: unknown, request: FastifyRequest, reply: FastifyReply) => void {
  return (error, request, reply) => {
    const refusal = refusalOf(error, request);
    if (!refusal) report(`${request.method} ${request.routeOptions.url}: ${messageOf(error)}`);
    const { statusCode, headers, message } =
      refusal ?? new HttpError(500, "internal error; the server's log has the cause");
    reply.code(statusCode).headers(headers).type("application/json").send({ error: message });
  };
}
