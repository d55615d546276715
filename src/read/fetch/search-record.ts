import { z } from "zod";
import { htmlFragmentBlocks } from "../formats/html.ts";
import type { Identifier } from "./identifier.ts";

const optionalText = z.string().optional();

/** The fields of a `resultType=core` search result that are used. */
const RECORD = z.object({
  pmid: optionalText,
  pmcid: optionalText,
  doi: optionalText,
  title: optionalText,
  abstractText: optionalText,
  pubYear: optionalText,
  license: optionalText,
  authorList: z.object({ author: z.array(z.object({ lastName: optionalText })) }).optional(),
  journalInfo: z.object({ journal: z.object({ title: optionalText }).optional() }).optional(),
  pubTypeList: z.object({ pubType: z.array(z.string()) }).optional(),
});
const REPLY = z.object({ resultList: z.object({ result: z.array(RECORD) }) });

export type SearchRecord = z.infer<typeof RECORD>;

/** The result that has this very identifier: a search may also return its near neighbours. */
export function matchingRecord(reply: string, { kind, value }: Identifier): SearchRecord | undefined {
  let records: SearchRecord[];
  try {
    records = REPLY.parse(JSON.parse(reply)).resultList.result;
  } catch {
    throw new Error("Europe PMC's reply is not a search result");
  }
  const matches = records.filter((record) => record[kind]?.toLowerCase() === value.toLowerCase());
  return matches.find((record) => record.pmcid) ?? matches[0];
}

/** The record as a BioC document, so that it travels and is read as any other unit. */
export function abstractAsBioc(record: SearchRecord): Uint8Array {
  const infons = {
    "article-id_pmid": record.pmid,
    "article-id_pmc": record.pmcid,
    "article-id_doi": record.doi,
    "journal-title": record.journalInfo?.journal?.title,
    name_0: `surname:${record.authorList?.author[0]?.lastName ?? ""}`,
    year: record.pubYear,
    license: record.license,
    retraction: record.pubTypeList?.pubType.find((type) => /^retracted publication$/i.test(type)),
  };
  const title = htmlFragmentBlocks(record.title ?? "").map(({ text }) => ({ infons: { type: "front" }, text }));
  const abstract = htmlFragmentBlocks(record.abstractText ?? "").map(({ kind, text }) => ({
    infons: { type: kind === "heading" ? "abstract_title_1" : "abstract" },
    text,
  }));
  return new TextEncoder().encode(JSON.stringify({ infons, passages: [...title, ...abstract] }));
}
