/** The library. docs/library.md describes it. */

import type { Article } from "./model/article.ts";
import type { ScoredEntry } from "./model/mention.ts";
import type { ExtractOptions, ModelPaths } from "./model/options.ts";
import type { Result } from "./model/result.ts";
import { createExtractor } from "./pipeline/extractor.ts";
import { articleFromText } from "./read/article-builder.ts";
import { type ReadOptions, readArticleFile, readArticles } from "./read/index.ts";
import { type OutputFormat, openWriter, writeDocument } from "./write/index.ts";

export type * from "./model/article.ts";
export { InputError, UsageError } from "./model/errors.ts";
export type * from "./model/interaction.ts";
export type { Mention, Protein, ProteinEntry, ScoredEntry, SpeciesMention } from "./model/mention.ts";
export type { ExtractOptions, ModelPaths, PresetName, SimplificationMode, SpeciesStrategy } from "./model/options.ts";
export type { Provenance, Result } from "./model/result.ts";
export type { Span } from "./model/span.ts";
export { type InputFormat, type ReadOptions, readArticleFile, readArticles } from "./read/index.ts";
export type { OutputFormat } from "./write/index.ts";

/** The pipeline with its models loaded. Create one and use it for many articles. */
export interface Interlit {
  /** Extracts from an article, or from a string taken as one paragraph, to which the offsets then refer. */
  extract(article: Article | string, options?: ExtractOptions): Result;
  /** Reads a file, archive or folder, and gives a result for each article in it. */
  extractFile(path: string, options?: ExtractOptions & ReadOptions): AsyncGenerator<Result>;
  /** As `extractFile`, for a file that is in memory. `name` stands for it in ids and errors. */
  extractBytes(bytes: Uint8Array, name: string, options?: ExtractOptions & ReadOptions): AsyncGenerator<Result>;
  /** The UniProt entries that a name or accession may mean, best first. */
  findProteins(query: string, options?: { taxid?: number; limit?: number }): ScoredEntry[];
}

const DEFAULT_SEARCH_LIMIT = 10;

export function createInterlit(paths: ModelPaths = {}): Interlit {
  const { extract, lexicon } = createExtractor(paths);

  async function* extractAll(
    read: (options: ReadOptions) => AsyncIterable<Article>,
    { from, onError, ...options }: ExtractOptions & ReadOptions = {},
  ): AsyncGenerator<Result> {
    for await (const article of read({ from, onError })) yield extract(article, options);
  }

  return {
    extract: (article, options) =>
      extract(typeof article === "string" ? articleFromText("text", article) : article, options),
    extractFile: (path, options) => extractAll((reading) => readArticleFile(path, reading), options),
    extractBytes: (bytes, name, options) => extractAll((reading) => readArticles(bytes, name, reading), options),
    findProteins: (query, { taxid, limit = DEFAULT_SEARCH_LIMIT } = {}) => lexicon.search(query, { taxid, limit }),
  };
}

/** The results as one document, exactly as `interlit extract --format` writes them. */
export async function formatResults(results: Iterable<Result>, format: OutputFormat): Promise<string> {
  return writeDocument(await openWriter(format), results);
}
