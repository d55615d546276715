import type { Span } from "./span.ts";

/** A protein name as recognition finds it, before it has an identity. */
export interface NameSpan extends Span {
  confidence: number;
}

export interface Mention extends NameSpan {
  /** Index into the article's proteins. */
  protein: number;
}

export interface SpeciesMention extends Span {
  /** NCBI Taxonomy id at species rank. */
  taxid: number;
  /** `implied` is a word such as "patients". */
  kind: "name" | "cell-line" | "implied";
}

/** One UniProt entry. */
export interface ProteinEntry {
  accession: string;
  /** The entry's main gene name. */
  symbol: string;
  taxid: number;
  /** Scientific name. */
  species: string;
}

export interface ScoredEntry extends ProteinEntry {
  score: number;
}

/** One protein, family or complex of an article. All names that resolve to one accession share it. */
export interface Protein {
  /** The article's commonest name for it. */
  name: string;
  /** Only a `protein` has an entry; an `unknown` name is not in the lexicon. */
  kind: "protein" | "family" | "unknown";
  entry?: ProteinEntry;
  /** How sure the identification is, from 0 to 1. */
  confidence: number;
  /** Other entries that it could be, best first. */
  runnersUp: ScoredEntry[];
}

export interface Grounding {
  proteins: Protein[];
  /** In text order and disjoint. */
  mentions: Mention[];
}
