import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { messageOf } from "../../model/errors.ts";
import type { ByteStream } from "./byte-stream.ts";
import type { Member } from "./member.ts";

export interface Zip {
  /** Sorted by path. Unlike a tar's, they can be opened in any order. */
  members: Member[];
  close(): void;
}

// Names are decoded here, because yauzl gives up on the whole archive at one name that would be unsafe to unpack.
const OPTIONS = { autoClose: false, decodeStrings: false };

/** Opens a zip archive by its path, or in memory. */
export async function openZip(file: string | Uint8Array): Promise<Zip> {
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await (typeof file === "string"
      ? yauzl.openPromise(file, OPTIONS)
      : yauzl.fromBufferPromise(Buffer.from(file.buffer, file.byteOffset, file.byteLength), OPTIONS));
    return await listMembers(zip);
  } catch (error) {
    zip?.close();
    throw new Error(`truncated or damaged zip archive (${messageOf(error).split(". ")[0]})`);
  }
}

async function listMembers(zip: yauzl.ZipFile): Promise<Zip> {
  const members: Member[] = [];
  for await (const entry of zip.eachEntry()) {
    const path = yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
    if (!path.endsWith("/")) members.push({ path, open: () => contentOf(zip, entry) });
  }
  members.sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
  return { members, close: () => zip.close() };
}

async function* contentOf(zip: yauzl.ZipFile, entry: yauzl.Entry): ByteStream {
  if (entry.isEncrypted()) throw new Error("encrypted; unpack it with its password first");
  let checksum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error("damaged compressed data (wrong checksum)");
}
