import type { Article } from "../model/article.ts";
import { InputError } from "../model/errors.ts";
import { pathItems } from "./containers/path-items.ts";
import type { InputFormat } from "./format-table.ts";
import { readItems, readUnit } from "./inputs.ts";

export { INPUT_FORMATS, type InputFormat } from "./format-table.ts";

export interface ReadOptions {
  /** Overrides the format that the content suggests. */
  from?: InputFormat;
  /** Takes each record or member that cannot be read. Without it, the first is thrown after the others are read. */
  onError?(error: InputError): void;
}

/** The articles in `bytes`, of any format or packing. `source` names them in ids and errors. */
export function readArticles(bytes: Uint8Array, source: string, options: ReadOptions = {}): AsyncIterable<Article> {
  return withoutErrors(readUnit({ source, from: options.from, bytes }), options);
}

/** The articles in a file, archive or folder. Large files are streamed. */
export function readArticleFile(path: string, options: ReadOptions = {}): AsyncIterable<Article> {
  return withoutErrors(readItems(pathItems(path, options.from), path), options);
}

async function* withoutErrors(
  outcomes: AsyncIterable<Article | InputError>,
  { onError }: ReadOptions,
): AsyncIterable<Article> {
  let first: InputError | undefined;
  for await (const outcome of outcomes) {
    if (!(outcome instanceof InputError)) yield outcome;
    else if (onError) onError(outcome);
    else first ??= outcome;
  }
  if (first) throw first;
}
