import { decodeBuffer } from "encoding-sniffer";

/** The text of a user's file, by its byte-order mark or declared encoding, else as UTF-8. */
export function decode(bytes: Uint8Array): string {
  return decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), { defaultEncoding: "utf-8" });
}
