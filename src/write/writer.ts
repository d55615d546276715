import type { Result } from "../model/result.ts";

/** How the reader's terminal shows text. Only the `table` format uses it. */
export interface Display {
  columns?: number;
  colour?: boolean;
}

/** One output file. Its text is `begin()`, then `add()` of each article's chunk in order, then `end()`. */
export interface OutputDocument<Chunk = unknown> {
  begin(): string;
  add(chunk: Chunk): string;
  end(): string;
}

export interface Writer<Chunk = unknown> {
  /** Pure, and the chunk is structured-cloneable, so this half can run in a worker. */
  render(result: Result): Chunk;
  createDocument(display?: Display): OutputDocument<Chunk>;
}

interface Frame {
  head?: string;
  /** Goes between the articles that have any text. */
  separator?: string;
  tail?: string;
}

/** A writer for a format in which each article's text does not depend on the others. */
export function streamingWriter(
  render: (result: Result) => string,
  { head = "", separator = "", tail = "" }: Frame = {},
): Writer<string> {
  return {
    render,
    createDocument(): OutputDocument<string> {
      let isFirst = true;
      return {
        begin: () => head,
        add(chunk: string): string {
          if (chunk === "") return "";
          const text = isFirst ? chunk : separator + chunk;
          isFirst = false;
          return text;
        },
        end: () => tail,
      };
    },
  };
}

/** The whole document for results that are already in memory. */
export function writeDocument(writer: Writer, results: Iterable<Result>, display?: Display): string {
  const document = writer.createDocument(display);
  let text = document.begin();
  for (const result of results) text += document.add(writer.render(result));
  return text + document.end();
}
