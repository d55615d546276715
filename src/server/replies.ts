/** The shapes of replies that the workbench reads. Types only, so that the page can import them. */
import type { Species, Verdict } from "../curation/decisions.ts";
import type { MiTerm } from "../model/interaction.ts";
import type { ScoredEntry } from "../model/mention.ts";
import type { ArticleSummary } from "../store/articles.ts";
import type { Progress } from "../store/decisions.ts";
import type { Failure } from "../store/failures.ts";
import type { PairEvidence } from "../store/pairs.ts";

export type { PairSummary } from "../store/pairs.ts";

export interface WorkbenchInfo {
  version: string;
  /** The store's file, or else why there is none. */
  store: { path: string } | { problem: string };
  /** Each detection method with the interaction type that it usually shows. */
  methods: { method: MiTerm; type: MiTerm }[];
  types: MiTerm[];
  species: Species[];
}

export interface ProteinHit extends ScoredEntry {
  matchedName: string;
}

export interface ArticleList {
  total: number;
  articles: (ArticleSummary & { progress?: Progress })[];
}

export interface Upload {
  articles: { id: string; action: "added" | "replaced" | "kept" }[];
  failures: Failure[];
}

export interface JudgedEvidence extends PairEvidence {
  verdict?: Verdict;
}
