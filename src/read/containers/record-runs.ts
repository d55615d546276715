import { streamDecoder } from "../../assets/decode.ts";
import type { InputFormat } from "../format-table.ts";
import type { Splitter } from "../records/splitter.ts";
import type { InputItem, RecordRun } from "../unit.ts";
import type { ByteStream } from "./byte-stream.ts";

/** A run closes at either bound, so that workers share a large file evenly. */
const RUN_CHARACTERS = 512 * 1024;
const RUN_RECORDS = 200;

/** Streams a file of many articles as units of a few records each. Records before a fault are kept. */
export async function* recordRuns(
  source: string,
  format: InputFormat,
  splitter: Splitter,
  { head, whole }: { head: Uint8Array; whole: ByteStream },
): AsyncIterable<InputItem> {
  let records: string[] = [];
  let characters = 0;
  let first = 1;
  const closeRun = (isLast: boolean): InputItem => {
    const alone = isLast && first === 1 && records.length === 1;
    const run: RecordRun = { format, header: splitter.header, records, first, alone };
    first += records.length;
    records = [];
    characters = 0;
    return { kind: "unit", unit: { source, from: "records", bytes: new TextEncoder().encode(JSON.stringify(run)) } };
  };
  try {
    for await (const record of recordsOf(splitter, head, whole)) {
      if (characters >= RUN_CHARACTERS || records.length >= RUN_RECORDS) yield closeRun(false);
      records.push(record);
      characters += record.length;
    }
  } catch (error) {
    if (records.length > 0) yield closeRun(false);
    throw error;
  }
  yield closeRun(true);
}

async function* recordsOf(splitter: Splitter, head: Uint8Array, whole: ByteStream): AsyncIterable<string> {
  const decodePiece = streamDecoder(head);
  for await (const chunk of whole) yield* splitter.push(decodePiece(chunk, false));
  const { records, fault } = splitter.end(decodePiece(new Uint8Array(), true));
  yield* records;
  if (fault) throw new Error(fault);
}
