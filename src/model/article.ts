import type { Span } from "./span.ts";

/** `body` is text whose section is unknown; `back` is acknowledgements, funding and the like. */
export type Section =
  | "title"
  | "abstract"
  | "introduction"
  | "methods"
  | "results"
  | "results-discussion"
  | "discussion"
  | "conclusions"
  | "supplement"
  | "body"
  | "back";

/** A `table` passage holds the cells: a tab between cells and a line feed between rows, the header row first. */
export type PassageKind = "title" | "heading" | "paragraph" | "figure-caption" | "table-caption" | "table";

/** A cross-reference that the source format marks up. */
export interface Mark extends Span {
  kind: "figure" | "table" | "citation" | "supplement";
}

export interface Passage extends Span {
  kind: PassageKind;
  section: Section;
  /** The figure or table that a caption or table belongs to, as "Figure 2" or "Table S1". */
  label?: string;
  marks: Mark[];
}

export interface ArticleMetadata {
  pmid?: string;
  /** With its prefix: "PMC1234567". */
  pmcid?: string;
  doi?: string;
  title?: string;
  firstAuthor?: string;
  journal?: string;
  year?: number;
  /** The publisher's article type, such as "research-article". */
  type?: string;
  licence?: string;
  /** The notice, if the source says that the article is retracted. */
  retraction?: string;
}

export interface Article {
  /** The PMID, else the PMCID, else the DOI, else the file name less its format endings. */
  id: string;
  /** Where it was read from: a path, `archive.tar.gz:member`, or an identifier that was fetched. */
  source: string;
  metadata: ArticleMetadata;
  /** The passages in reading order, a line feed between them. Every offset refers to this string. */
  text: string;
  passages: Passage[];
}
