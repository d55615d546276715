import type { Job } from "./job.ts";

interface Trainer {
  description: string;
  /** Whether it can learn from a user's articles and document-level gold. */
  takesOwnGold?: boolean;
  load(): Promise<(job: Job) => Promise<void>>;
}

export type TrainerName = "recognizer" | "normalizer" | "triage" | "patterns" | "pairs" | "ranker" | "paper";

/** In the order in which they must run: each may use the models of those before it. */
export const TRAINERS: Record<TrainerName, Trainer> = {
  recognizer: {
    description: "word clusters and the CRF that finds protein names",
    load: async () => (await import("./recognizer.ts")).trainRecognizer,
  },
  normalizer: {
    description: "the ranker of a name's accessions",
    load: async () => (await import("./normalizer.ts")).trainNormalizer,
  },
  triage: {
    description: "the score for an article being worth curating",
    load: async () => (await import("./triage.ts")).trainTriage,
  },
  patterns: {
    description: "the patterns that come from sentence-level corpora",
    load: async () => (await import("./patterns.ts")).trainPatterns,
  },
  pairs: {
    description: "the classifier of the pairs in a sentence",
    load: async () => (await import("./pairs.ts")).trainPairs,
  },
  ranker: {
    description: "the default preset's ranker of an article's pairs",
    takesOwnGold: true,
    load: async () => (await import("./ranker.ts")).trainRanker,
  },
  paper: {
    description: "the patterns, sentence relevance and thresholds that the paper learns from articles",
    takesOwnGold: true,
    load: async () => (await import("./paper.ts")).trainPaper,
  },
};
