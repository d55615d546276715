/**
 * The file format of models and lexicons: a magic word, a JSON header, then sections that are compressed apart, so
 * that each is unpacked only when first needed. Unpacked sections live in shared memory, which workers can adopt.
 */
import { createHash } from "node:crypto";
import { closeSync, mkdirSync, openSync, readSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { InputError, messageOf } from "../model/errors.ts";

const MAGIC = "interlit";
const PREAMBLE_BYTES = MAGIC.length + Uint32Array.BYTES_PER_ELEMENT;

interface Header<Info> {
  /** What the bundle holds, with the version of its layout: "lexicon/1". */
  kind: string;
  hash: string;
  info: Info;
  sections: Record<string, { offset: number; packedBytes: number; bytes: number; stored?: true }>;
}

export interface Bundle<Info> {
  info: Info;
  /** Identifies the content. */
  hash: string;
  /** The unpacked section, to be viewed as the typed array that was written. */
  section(name: string): SharedArrayBuffer;
}

/** Unpacked sections by bundle hash and section name. */
export type SharedSections = Map<string, SharedArrayBuffer>;

const unpacked: SharedSections = new Map();

/** The sections that this thread has unpacked, for `adoptSections` in a worker. */
export function sharedSections(): SharedSections {
  return unpacked;
}

export function adoptSections(sections: SharedSections): void {
  for (const [key, buffer] of sections) unpacked.set(key, buffer);
}

/** A section that `isStored` picks is left uncompressed: reading it takes a tenth of the time that unpacking does. */
export function writeBundle<Info>(
  path: string,
  kind: string,
  info: Info,
  sections: Record<string, NodeJS.ArrayBufferView> = {},
  isStored: (name: string) => boolean = () => false,
): void {
  const hash = createHash("sha256").update(JSON.stringify(info));
  const header: Header<Info> = { kind, hash: "", info, sections: {} };
  const bodies: Buffer[] = [];
  let offset = 0;
  for (const [name, data] of Object.entries(sections)) {
    const params = { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 22 };
    const stored = isStored(name) || undefined;
    const body = stored
      ? Buffer.from(data.buffer, data.byteOffset, data.byteLength)
      : brotliCompressSync(data, { params });
    hash.update(name).update(data);
    header.sections[name] = { offset, packedBytes: body.length, bytes: data.byteLength, stored };
    bodies.push(body);
    offset += body.length;
  }
  header.hash = hash.digest("hex").slice(0, 12);
  const headerBytes = Buffer.from(JSON.stringify(header));
  const preamble = Buffer.alloc(PREAMBLE_BYTES, MAGIC);
  preamble.writeUInt32LE(headerBytes.length, MAGIC.length);
  mkdirSync(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}.partial`;
  writeFileSync(partial, Buffer.concat([preamble, headerBytes, ...bodies]));
  renameSync(partial, path);
}

export function openBundle<Info>(path: string, kind: string): Bundle<Info> {
  const preamble = readRange(path, 0, PREAMBLE_BYTES);
  if (preamble.toString("latin1", 0, MAGIC.length) !== MAGIC) {
    throw new InputError(path, `not a file that interlit built (expected ${kind})`);
  }
  const headerBytes = preamble.readUInt32LE(MAGIC.length);
  const headerText = readRange(path, PREAMBLE_BYTES, headerBytes).toString();
  const header: Header<Info> = decoded(path, () => JSON.parse(headerText));
  if (header.kind !== kind) throw new InputError(path, `holds ${header.kind}, but ${kind} is needed`);

  function unpack(name: string): SharedArrayBuffer {
    const place = header.sections[name];
    if (!place) throw new InputError(path, `has no section "${name}"`);
    const position = PREAMBLE_BYTES + headerBytes + place.offset;
    const buffer = new SharedArrayBuffer(place.bytes);
    if (place.stored) return readInto(Buffer.from(buffer), path, position).buffer;
    const packed = readRange(path, position, place.packedBytes);
    // One output chunk spares zlib from joining hundreds of small ones.
    const chunkSize = Math.max(place.bytes + 1, constants.Z_MIN_CHUNK);
    new Uint8Array(buffer).set(decoded(path, () => brotliDecompressSync(packed, { chunkSize })));
    return buffer;
  }

  return {
    info: header.info,
    hash: header.hash,
    section(name: string): SharedArrayBuffer {
      const key = `${header.hash}/${name}`;
      const buffer = unpacked.get(key) ?? unpack(name);
      unpacked.set(key, buffer);
      return buffer;
    },
  };
}

function decoded<T>(path: string, decode: () => T): T {
  try {
    return decode();
  } catch {
    throw new InputError(path, "the file is damaged; build or copy it again");
  }
}

function readRange(path: string, position: number, length: number): Buffer {
  return readInto(Buffer.allocUnsafe(length), path, position);
}

function readInto<Bytes extends Buffer>(bytes: Bytes, path: string, position: number): Bytes {
  const { length } = bytes;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    if (readSync(descriptor, bytes, 0, length, position) < length) throw new Error("the file is cut short");
    return bytes;
  } catch (error) {
    throw new InputError(path, messageOf(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
