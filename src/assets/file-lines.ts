import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { DecodeStream } from "encoding-sniffer";
import { InputError, messageOf } from "../model/errors.ts";

const MAX_LINE_LENGTH = 2 ** 24;

/**
 * The lines of a text file of any size, gzipped if its name ends in `.gz`. They come in batches, because one promise
 * a line would cost more than parsing it.
 */
export async function* lineBatches(path: string): AsyncGenerator<string[]> {
  const text = new DecodeStream({ defaultEncoding: "utf8" });
  const unpacking = /\.gz$/i.test(path) ? [createGunzip()] : [];
  // A failure in any stream destroys the last one, and so reaches the loop below.
  pipeline([createReadStream(path), ...unpacking, text], () => {});
  let rest = "";
  try {
    for await (const chunk of text) {
      // A carriage return at the very end waits for the line feed that may follow it.
      const lines = (rest + chunk).split(/\r\n|\n|\r(?!$)/);
      rest = lines.pop() ?? "";
      if (rest.length > MAX_LINE_LENGTH) throw new Error(`has a line of more than ${MAX_LINE_LENGTH} characters`);
      yield lines;
    }
  } catch (error) {
    throw new InputError(path, messageOf(error));
  }
  if (rest !== "") yield [rest.replace(/\r$/, "")];
}
