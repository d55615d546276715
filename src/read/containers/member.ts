import type { ByteStream } from "./byte-stream.ts";

/** A file in an archive. Its content can be read only until the next member is asked for. */
export interface Member {
  path: string;
  open(): ByteStream;
}
