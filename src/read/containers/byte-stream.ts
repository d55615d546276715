import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { checkArticleSize, LIMITS } from "../limits.ts";

export type ByteStream = AsyncIterable<Uint8Array>;

export const CHUNK_BYTES = 256 * 1024;

export async function* streamOf(bytes: Uint8Array): ByteStream {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) yield bytes.subarray(start, start + CHUNK_BYTES);
}

/** At least the first `length` bytes, if there are so many, and the whole stream again. */
export async function peek(stream: ByteStream, length: number): Promise<{ head: Uint8Array; whole: ByteStream }> {
  const iterator = stream[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size < length; ) {
    const next = await iterator.next();
    if (next.done) break;
    chunks.push(next.value);
    size += next.value.length;
  }
  const head = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
  async function* whole(): ByteStream {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, whole: whole() };
}

/** The whole of one article's stream, in memory of its own, so that it clones without its neighbours. */
export async function collect(stream: ByteStream): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    checkArticleSize(size);
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Stops a whole input, where any other error stops one member. */
export class UnpackingLimitError extends Error {}

/** Weighs all that one input unpacks to, at every depth, against its packed size. */
export class UnpackingMeter {
  private unpacked = 0;

  /** `packed` is the input's size, if that is known before it is read. */
  constructor(private packed = 0) {}

  async *countPacked(stream: ByteStream): ByteStream {
    for await (const chunk of stream) {
      this.packed += chunk.length;
      yield chunk;
    }
  }

  async *countUnpacked(stream: ByteStream): ByteStream {
    for await (const chunk of stream) {
      this.unpacked += chunk.length;
      if (this.unpacked > Math.max(LIMITS.packingRatioFrom, this.packed * LIMITS.packingRatio)) {
        throw new UnpackingLimitError(`unpacks to more than the limit of ${LIMITS.packingRatio} times its size`);
      }
      yield chunk;
    }
  }
}

export function gunzip(stream: ByteStream): ByteStream {
  // A failure at either end destroys the last stream, and so reaches its reader.
  return pipeline(Readable.from(stream, { objectMode: false }), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}
