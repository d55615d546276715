import { decode } from "../assets/decode.ts";
import type { Article } from "../model/article.ts";
import { InputError } from "../model/errors.ts";
import { buildArticle } from "./article-builder.ts";
import type { Draft } from "./draft.ts";
import { stemOf } from "./file-names.ts";
import { FORMATS, type InputFormat, type TextFormat } from "./format-table.ts";
import { assignSections } from "./structure/sections.ts";
import { loadUnit, type RecordRun, reasonOf, type WorkUnit } from "./unit.ts";

/** The articles of a unit whose format is known. A bad record gives an error in its place. */
export async function* parseUnit(unit: WorkUnit, format: InputFormat | "records"): AsyncIterable<Article | InputError> {
  const { source } = unit;
  try {
    const { bytes } = await loadUnit(unit);
    if (format === "records") return yield* runArticles(JSON.parse(new TextDecoder().decode(bytes)), source);
    const entry = FORMATS[format];
    if ("loadBinary" in entry) return yield articleOf(await (await entry.loadBinary())(bytes), source);
    const splitter = entry.splitter?.();
    const text = decode(bytes);
    const { records, fault } = splitter?.end(text) ?? { records: [text] };
    const alone = records.length === 1 && fault === undefined;
    if (records.length > 0 || fault === undefined) {
      yield* runArticles({ format, header: splitter?.header ?? "", records, first: 1, alone }, source);
    }
    if (fault) throw new Error(fault);
  } catch (error) {
    yield new InputError(source, reasonOf(error));
  }
}

async function* runArticles(run: RecordRun, source: string): AsyncIterable<Article | InputError> {
  const { format, header, records, first, alone } = run;
  if (records.length === 0) throw new Error(`holds no article in the format "${format}"`);
  const read = await (FORMATS[format] as TextFormat).load();
  for (const [index, record] of records.entries()) {
    const place = alone ? undefined : first + index;
    try {
      yield articleOf(read(record, header), source, place);
    } catch (error) {
      yield new InputError(source, `${alone ? "" : `record ${place}: `}${reasonOf(error)}`);
    }
  }
}

/** `place` is the article's place in a file of many. */
function articleOf(draft: Draft, source: string, place?: number): Article {
  const { metadata, blocks, localId, keepsLocalId, guessedIds } = draft;
  const passages = assignSections(blocks, /review/i.test(metadata.type ?? ""));
  const publicId = guessedIds ? undefined : (metadata.pmid ?? metadata.pmcid ?? metadata.doi);
  // Among many, a record with an id and no text is a real record, such as a citation without title.
  if (passages.length === 0 && (place === undefined || publicId === undefined))
    throw new Error("holds no article text");
  const ownId = keepsLocalId || place !== undefined ? localId : undefined;
  const id =
    (keepsLocalId && ownId) || publicId || ownId || `${stemOf(source)}${place === undefined ? "" : `#${place}`}`;
  return buildArticle({ id, source, metadata }, passages);
}
