import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { FastifyReply } from "fastify";
import type { Result } from "../model/result.ts";
import { openWriter, outputFormat } from "../write/index.ts";

export const mediaTypesOf = (formats: readonly string[]): string[] => [
  ...new Set(formats.map((format) => outputFormat(format).mediaType)),
];

export function setFormat(reply: FastifyReply, format: string): FastifyReply {
  return reply.type(`${outputFormat(format).mediaType}; charset=utf-8`);
}

/** Sends results as the client takes them, and lets other requests in between. */
export async function streamResults(
  reply: FastifyReply,
  format: string,
  results: Iterable<Result>,
): Promise<FastifyReply> {
  const writer = await openWriter(format);
  async function* parts(): AsyncGenerator<string> {
    const document = writer.createDocument();
    yield document.begin();
    for (const result of results) {
      yield document.add(writer.render(result));
      await setImmediate();
    }
    yield document.end();
  }
  return setFormat(reply, format).send(Readable.from(parts(), { objectMode: false }));
}
