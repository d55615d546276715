import { TextDecoder } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";

function decoderFor(start: Uint8Array, fatal: boolean): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getEncoding(start, { defaultEncoding: "utf-8" }), { fatal });
}

/** Decodes a file piece by piece; `start` is its first kilobyte or more. The last piece must say so. */
export function streamDecoder(start: Uint8Array): (piece: Uint8Array, isLast: boolean) => string {
  const decoder = decoderFor(start, true);
  return (piece, isLast) => {
    try {
      return decoder.decode(piece, { stream: !isLast });
    } catch {
      throw new Error(
        `not valid ${decoder.encoding.toUpperCase()}: it is damaged, or in an encoding that it does not declare, ` +
          "such as Windows-1252; save it as UTF-8",
      );
    }
  };
}

/**
 * The text of a user's file, by its byte-order mark or declared encoding, else as UTF-8. Bytes that do not fit are
 * an error, whose message the caller prefixes with the file's name.
 */
export function decode(bytes: Uint8Array): string {
  return streamDecoder(bytes)(bytes, true);
}

/** For looking at the start of any file, which may be binary or end within a character. */
export function decodeLoosely(bytes: Uint8Array): string {
  return decoderFor(bytes, false).decode(bytes);
}
