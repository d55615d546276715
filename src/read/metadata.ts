import type { ArticleMetadata } from "../model/article.ts";
import { cleanLine } from "./clean-text.ts";

export type RawMetadata = { [Field in keyof ArticleMetadata]?: string };

const TEXT_FIELDS = ["title", "firstAuthor", "journal", "type", "licence", "retraction"] as const;
const RETRACTED_TITLE = /^\[?(?:RETRACTED|WITHDRAWN|Retracted(?: Article)?(?=[:\]]))/;

/** Keeps the fields that are well formed, in their usual spelling. */
export function tidyMetadata(raw: RawMetadata): ArticleMetadata {
  const metadata: ArticleMetadata = {};
  const pmid = raw.pmid?.trim().match(/^(?:PMID:? ?)?([1-9]\d{0,8})$/i)?.[1];
  const pmcNumber = raw.pmcid?.trim().match(/^(?:PMC)?([1-9]\d{0,8})(?:\.\d+)?$/i)?.[1];
  const doi = raw.doi?.match(/\b10\.\d{4,9}\/\S+/)?.[0];
  const year = raw.year?.match(/(?<!\d)(?:1[89]|2[01])\d\d/)?.[0];
  if (pmid) metadata.pmid = pmid;
  if (pmcNumber) metadata.pmcid = `PMC${pmcNumber}`;
  if (doi) metadata.doi = doi;
  if (year) metadata.year = Number(year);
  for (const field of TEXT_FIELDS) {
    const value = cleanLine(raw[field] ?? "");
    if (value !== "") metadata[field] = value;
  }
  if (RETRACTED_TITLE.test(metadata.title ?? "")) metadata.retraction ??= metadata.title;
  return metadata;
}

/** What a record's id says by its form. A short number may be a mere counter, so it is no PMID. */
export function metadataOfId(id: string): RawMetadata {
  if (/^[1-9]\d{4,8}$/.test(id)) return { pmid: id };
  if (/^PMC\d+$/i.test(id)) return { pmcid: id };
  return /^10\.\d{4,9}\/\S+$/.test(id) ? { doi: id } : {};
}

/** The family name in "Family, Given", "Family AB" or "Given Family". */
export function surnameOf(author: string | undefined): string | undefined {
  const name = cleanLine(author ?? "");
  if (name.includes(",")) return name.slice(0, name.indexOf(","));
  const words = name.split(" ");
  return words.length > 1 && /^(?:\p{Lu}\.?){1,3}$/u.test(words[words.length - 1])
    ? words.slice(0, -1).join(" ")
    : words.at(-1);
}
