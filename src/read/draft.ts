import type { ArticleMetadata, Mark, PassageKind, Section } from "../model/article.ts";

/** Reference lists and peer review get this section, and are then left out. */
export type BlockSection = Section | "omitted";

/** The level of a heading that was recognised by its look alone, and may well open a new section. */
export const UNKNOWN_LEVEL = 99;

/** A passage as a format gives it, before sections are worked out. */
export interface Block {
  kind: PassageKind;
  text: string;
  /** Offsets count from the start of `text`. */
  marks?: Mark[];
  label?: string;
  /** A heading's depth, from 1, where the format has one. A heading with no text only starts a section. */
  level?: number;
  /** Set where the format states it. A heading passes it on to what it heads. */
  section?: BlockSection;
  /** A figure or table that stands apart from the text that it belongs to. */
  floating?: boolean;
}

/** What each format's reader returns. */
export interface Draft {
  metadata: ArticleMetadata;
  blocks: Block[];
  /** A record's own id, where it is not a PMID, PMCID or DOI. */
  localId?: string;
  /** `localId` is the id that interlit gave, or the only one that the format has, so nothing else replaces it. */
  keepsLocalId?: boolean;
  /** The metadata's ids were guessed from the printed page, so they do not name the article. */
  guessedIds?: boolean;
}

/** Reads one record. `header` is what the file holds before its first record. */
export type RecordReader = (record: string, header: string) => Draft;
