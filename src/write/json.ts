import { streamingWriter, type Writer } from "./writer.ts";

/** JSON allows these unescaped, but terminals obey some and line-based readers split at others. */
const RAW_CONTROLS = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(
    RAW_CONTROLS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export const jsonWriter: Writer<string> = streamingWriter(jsonLine, { head: "[\n", separator: ",\n", tail: "\n]\n" });

export const jsonlWriter: Writer<string> = streamingWriter((result) => `${jsonLine(result)}\n`);
