import { decode } from "../../assets/decode.ts";
import { failure, type InputItem } from "../unit.ts";
import { defaultCacheFolder, readCached, writeCached } from "./cache.ts";
import { type Patience, politeGet } from "./http.ts";
import type { Identifier } from "./identifier.ts";
import { abstractAsBioc, matchingRecord, type SearchRecord } from "./search-record.ts";

export interface FetchOptions extends Partial<Patience> {
  /** The REST service's address; by default INTERLIT_EUROPE_PMC_URL, else Europe PMC's own. */
  baseUrl?: string;
  cacheFolder?: string;
}

const SERVICE = "https://www.ebi.ac.uk/europepmc/webservices/rest";
const DAY_MS = 24 * 60 * 60 * 1000;
/** Embargoes end and articles are retracted, so nothing is kept for good. */
const SEARCH_LIFE_MS = 7 * DAY_MS;
const FULL_TEXT_LIFE_MS = 30 * DAY_MS;

const QUERIES: Record<Identifier["kind"], (value: string) => string> = {
  pmid: (value) => `EXT_ID:${value} AND SRC:MED`,
  pmcid: (value) => `PMCID:${value}`,
  doi: (value) => `DOI:"${value}"`,
};

/** The open full text of an article, else its abstract with a notice that says so. */
export async function* fetchItems(
  identifier: Identifier,
  source: string,
  options: FetchOptions = {},
): AsyncIterable<InputItem> {
  try {
    let bytes = identifier.kind === "pmcid" ? await fullText(identifier.value, options) : undefined;
    const record = bytes ? undefined : await search(identifier, options);
    if (record?.pmcid && identifier.kind !== "pmcid") bytes = await fullText(record.pmcid, options);
    if (bytes) {
      if (!decode(bytes).includes("<body")) yield abstractNotice(source);
      yield { kind: "unit", unit: { source, from: "jats", bytes } };
    } else if (record?.abstractText) {
      yield abstractNotice(source);
      yield { kind: "unit", unit: { source, from: "bioc-json", bytes: abstractAsBioc(record) } };
    } else if (record) throw new Error("neither the full text nor an abstract is open in Europe PMC");
    else throw new Error("no such file, and no such article in Europe PMC");
  } catch (error) {
    yield failure(source, error);
  }
}

function abstractNotice(source: string): InputItem {
  return { kind: "notice", source, message: "only the abstract is open in Europe PMC, so only that is read" };
}

function fullText(pmcid: string, options: FetchOptions): Promise<Uint8Array | undefined> {
  return get(`${encodeURIComponent(pmcid)}/fullTextXML`, FULL_TEXT_LIFE_MS, options, (bytes) => {
    if (!/<\/article>\s*$/.test(decode(bytes))) throw new Error("Europe PMC's reply is not a whole JATS article");
    return bytes;
  });
}

function search(identifier: Identifier, options: FetchOptions): Promise<SearchRecord | undefined> {
  const query = QUERIES[identifier.kind](identifier.value);
  const parameters = new URLSearchParams({ query, format: "json", resultType: "core" });
  return get(`search?${parameters}`, SEARCH_LIFE_MS, options, (bytes) => matchingRecord(decode(bytes), identifier));
}

/** Only replies that `parse` finds something in are cached. An old one still serves when the service fails. */
async function get<T>(
  path: string,
  lifeMs: number,
  options: FetchOptions,
  parse: (bytes: Uint8Array) => T | undefined,
): Promise<T | undefined> {
  const { timeoutMs = 30_000, retryDelayMs = 1000, cacheFolder = defaultCacheFolder() } = options;
  const base = options.baseUrl ?? (process.env.INTERLIT_EUROPE_PMC_URL || SERVICE);
  const url = new URL(`${base.replace(/\/$/, "")}/${path}`);
  const cached = await readCached(cacheFolder, url.href);
  if (cached && cached.ageMs < lifeMs) return parse(cached.bytes);
  try {
    const bytes = await politeGet(url, { timeoutMs, retryDelayMs });
    const parsed = bytes && parse(bytes);
    if (bytes && parsed !== undefined) await writeCached(cacheFolder, url.href, bytes);
    return parsed;
  } catch (error) {
    if (cached) return parse(cached.bytes);
    throw error;
  }
}
