import { Parser } from "tar/parse";
import type { ByteStream } from "./byte-stream.ts";
import type { Member } from "./member.ts";

type TarEvent = { path: string } | Uint8Array | "end";

const FILE_TYPES = new Set(["File", "OldFile", "ContiguousFile"]);

/** Feeds the parser only when its earlier events are used up, so memory stays flat however slow the reader is. */
async function* eventsOf(stream: ByteStream): AsyncGenerator<TarEvent> {
  const events: TarEvent[] = [];
  let fault: Error | undefined;
  let finished = false;
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      if (!FILE_TYPES.has(entry.type)) return void entry.resume();
      events.push({ path: entry.path.replace(/^\.\//, "") });
      entry.on("end", () => entry.remain === 0 && events.push("end"));
      entry.on("data", (chunk) => events.push(chunk));
    },
  });
  parser.on("error", (error: Error) => {
    fault ??= error;
  });
  parser.on("eof", () => {
    finished = true;
  });
  for await (const chunk of stream) {
    if (!finished) parser.write(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength));
    yield* events.splice(0);
  }
  if (fault) throw new Error(`damaged tar archive (${fault.message.replace(/^\w+: /, "")})`);
  if (!finished) throw new Error("truncated tar archive");
}

export async function* tarMembers(stream: ByteStream): AsyncIterable<Member> {
  const events = eventsOf(stream);
  async function* content(): ByteStream {
    for (let next = await events.next(); next.value instanceof Uint8Array; next = await events.next()) yield next.value;
  }
  for await (const event of events) {
    if (event !== "end" && "path" in event) yield { path: event.path, open: content };
  }
}
