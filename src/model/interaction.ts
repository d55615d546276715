import type { PassageKind, Section } from "./article.ts";
import type { Span } from "./span.ts";

export type Assertion = "affirmed" | "negated" | "speculated";

/** A PSI-MI controlled term, such as `{ id: "MI:0018", name: "two hybrid" }`. */
export interface MiTerm {
  id: string;
  name: string;
}

/** A sentence, caption or table row that speaks of a pair. */
export interface Evidence extends Span {
  text: string;
  section: Section;
  passageKind: PassageKind;
  /** The figure panel or table that it cites or belongs to, such as "Figure 2A". */
  figure?: string;
  /** The words that stand for the interaction's `a` and `b`. */
  a: Span;
  b: Span;
  assertion: Assertion;
  score: number;
  /** The pattern or rule that found it. */
  rule: string;
}

/** What a database curates as one row. Proteins are indexes into `Result.proteins`. */
export interface Experiment {
  /** MI:0686 where the text names none. */
  method: MiTerm;
  type: MiTerm;
  figure?: string;
  /** Indexes into the interaction's evidence, best first. */
  evidence: number[];
  /** The sentence that names the method. */
  methodSentence?: Span;
  bait?: number;
  prey?: number;
  enzyme?: number;
  substrate?: number;
  host?: { name: string; taxid: number };
}

/** One thing that moved a pair's score: up if `weight` is positive. */
export interface Reason {
  text: string;
  weight: number;
}

/** Only `reported` pairs are affirmed, above the threshold and have two accessions. */
export type InteractionStatus = "reported" | "weak" | "negated" | "speculated" | "family" | "unidentified";

export interface Interaction {
  /** Indexes into `Result.proteins`; equal for a self-interaction. */
  a: number;
  b: number;
  status: InteractionStatus;
  /** From 0 to 1. The default preset's is the probability that the article shows this pair. */
  score: number;
  /** Best first; never empty. */
  evidence: Evidence[];
  /** Never empty for a reported pair. */
  experiments: Experiment[];
  reasons: Reason[];
  /** Set by a comparison with a database: whether it has this pair. */
  known?: boolean;
}
