import { existsSync } from "node:fs";
import type { Article } from "../model/article.ts";
import { InputError } from "../model/errors.ts";
import { type ByteStream, streamOf, UnpackingMeter } from "./containers/byte-stream.ts";
import { pathItems } from "./containers/path-items.ts";
import { streamItems } from "./containers/stream-items.ts";
import type { FetchOptions } from "./fetch/europe-pmc.ts";
import { parseIdentifier } from "./fetch/identifier.ts";
import type { InputFormat } from "./format-table.ts";
import { parseUnit } from "./parse-unit.ts";
import { failure, type InputItem, type WorkUnit } from "./unit.ts";

export { type InputItem, type LoadedUnit, loadUnit, type UnitFormat, type WorkUnit } from "./unit.ts";

export interface InputOptions {
  from?: InputFormat;
  /** What "-" reads; by default, the process's standard input. */
  stdin?: ByteStream;
  fetch?: FetchOptions;
}

/**
 * Expands files, folders, archives, "-" and identifiers into work units, lazily and in a fixed order. It never
 * throws for a bad input: that becomes an item, and the rest follow.
 */
export async function* expandInputs(inputs: Iterable<string>, options: InputOptions = {}): AsyncIterable<InputItem> {
  for (const input of inputs) {
    const identifier = parseIdentifier(input);
    if (input === "-") yield* expandStream(options.stdin ?? process.stdin, "stdin", options.from);
    else if (identifier && !existsSync(input)) {
      yield* (await import("./fetch/europe-pmc.ts")).fetchItems(identifier, input, options.fetch);
    } else yield* pathItems(input, options.from);
  }
}

async function* expandStream(stream: ByteStream, source: string, from?: InputFormat): AsyncIterable<InputItem> {
  const meter = new UnpackingMeter();
  try {
    yield* streamItems(meter.countPacked(stream), { source, from, named: true, depth: 0, meter });
  } catch (error) {
    yield failure(source, error);
  }
}

/**
 * The articles of one unit, with an error in the place of each that cannot be read. Bytes from anywhere, such as an
 * upload, make a unit too, whatever their format and packing.
 */
export async function* readUnit(unit: WorkUnit): AsyncIterable<Article | InputError> {
  if ("path" in unit) return yield* parseUnit(unit, unit.from);
  const { source, from, bytes } = unit;
  if (from === "records") return yield* parseUnit(unit, from);
  yield* readItems(expandStream(streamOf(bytes), source, from), source);
}

/** Reads one input's items in this thread. An input that yields nothing at all is at fault. */
export async function* readItems(items: AsyncIterable<InputItem>, source: string): AsyncIterable<Article | InputError> {
  let isEmpty = true;
  for await (const item of items) {
    isEmpty &&= item.kind !== "unit" && item.kind !== "failed";
    if (item.kind === "failed") yield new InputError(item.source, item.reason);
    else if (item.kind === "unit") yield* parseUnit(item.unit, item.unit.from ?? "text");
  }
  if (isEmpty) yield new InputError(source, "holds no article");
}
