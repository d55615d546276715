import { type InputFormat, splitterFor } from "../format-table.ts";
import { LIMITS } from "../limits.ts";
import { formatOf, HEAD_BYTES, isSkipped, packingOf } from "../sniff.ts";
import { failure, type InputItem } from "../unit.ts";
import { archiveItems } from "./archive.ts";
import { type ByteStream, collect, gunzip, peek, UnpackingLimitError, type UnpackingMeter } from "./byte-stream.ts";
import { recordRuns } from "./record-runs.ts";

/** A larger file of many articles is cut into runs of records. */
export const WHOLE_FILE_BYTES = 1024 * 1024;

/** Where a stream was met. */
export interface Origin {
  source: string;
  from: InputFormat | undefined;
  /** The user named it, rather than its folder or archive, so it may not be skipped. */
  named: boolean;
  /** How many layers of packing are around it. */
  depth: number;
  meter: UnpackingMeter;
}

/** The item for a file whose start says that it is no article, or else its format. */
export function judge(head: Uint8Array, origin: Pick<Origin, "source" | "from" | "named">): InputFormat | InputItem {
  const { source, from, named } = origin;
  const format = formatOf(head, source);
  if (!named && isSkipped(format, source, from)) return { kind: "skipped", source };
  return from ?? (typeof format === "string" ? format : { kind: "failed", source, reason: format.reason });
}

/** The units of a stream of any kind: one article, many, or an archive. Throws if the stream itself is at fault. */
export async function* streamItems(stream: ByteStream, origin: Origin): AsyncIterable<InputItem> {
  const iterator = stream[Symbol.asyncIterator]();
  try {
    yield* unpackedItems({ [Symbol.asyncIterator]: () => iterator }, origin);
  } finally {
    // A stream that was skipped or refused part-way still holds its file open.
    await iterator.return?.();
  }
}

async function* unpackedItems(stream: ByteStream, origin: Origin): AsyncIterable<InputItem> {
  const { head, whole } = await peek(stream, HEAD_BYTES);
  const packing = packingOf(head);
  if (packing === undefined) return yield* plainItems(head, whole, origin);
  if (origin.depth >= LIMITS.archiveDepth) {
    throw new Error(`packed deeper than the limit of ${LIMITS.archiveDepth} layers`);
  }
  if (packing === "gzip") {
    yield* streamItems(origin.meter.countUnpacked(gunzip(whole)), { ...origin, depth: origin.depth + 1 });
  } else if (packing === "zip") yield* zipItems(await collect(whole), origin);
  else {
    const { tarMembers } = await import("./tar.ts");
    yield* archiveItems(origin.source, tarMembers(whole), (member, source) =>
      memberItems(member.open(), source, origin),
    );
  }
}

async function* plainItems(head: Uint8Array, stream: ByteStream, origin: Origin): AsyncIterable<InputItem> {
  const format = judge(head, origin);
  if (typeof format !== "string") return yield format;
  const { source } = origin;
  const start = await peek(stream, WHOLE_FILE_BYTES + 1);
  const splitter = start.head.length > WHOLE_FILE_BYTES ? splitterFor(format) : undefined;
  if (splitter) yield* recordRuns(source, format, splitter, start);
  else yield { kind: "unit", unit: { source, from: format, bytes: await collect(start.whole) } };
}

/** `file` is a path or the content. Office documents are zip archives too. */
export async function* zipItems(file: string | Uint8Array, origin: Origin): AsyncIterable<InputItem> {
  const { source, named, meter } = origin;
  const { openZip } = await import("./zip.ts");
  const zip = await openZip(file);
  try {
    const has = (pattern: RegExp): boolean => zip.members.some((member) => pattern.test(member.path));
    if (has(/^word\/document\d*\.xml$/)) {
      const content = typeof file === "string" ? { path: file } : { bytes: file };
      yield { kind: "unit", unit: { source, from: "docx", ...content } };
    } else if (!has(/^(?:\[Content_Types\]\.xml|mimetype)$/)) {
      yield* archiveItems(source, zip.members, (member, memberSource) =>
        memberItems(meter.countUnpacked(member.open()), memberSource, origin),
      );
    } else if (named) throw new Error("an office document or e-book, but not DOCX");
    else yield { kind: "skipped", source };
  } finally {
    zip.close();
  }
}

async function* memberItems(stream: ByteStream, source: string, archive: Origin): AsyncIterable<InputItem> {
  try {
    yield* streamItems(stream, { ...archive, source, named: false, depth: archive.depth + 1 });
  } catch (error) {
    if (error instanceof UnpackingLimitError) throw error;
    yield failure(source, error);
  }
}
