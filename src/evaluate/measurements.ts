import type { Job } from "../train/job.ts";
import type { ReportTable } from "./report.ts";

interface Measurement {
  description: string;
  load(): Promise<(job: Job) => Promise<ReportTable[]>>;
}

/** The measurements of the models on public corpora, by the name of their `interlit evaluate` command. */
export const MEASUREMENTS: Record<string, Measurement> = {
  articles: {
    description: "the default preset end to end: pairs, calibration, losses and methods",
    load: async () => (await import("./articles.ts")).evaluateArticles,
  },
  recognition: {
    description: "protein names on BC2GM's test set",
    load: async () => (await import("./bc2gm.ts")).evaluateBc2gm,
  },
  species: {
    description: "species names and cell lines",
    load: async () => (await import("./species.ts")).evaluateSpecies,
  },
  normalization: {
    description: "names to identifiers, and their species",
    load: async () => (await import("./normalization.ts")).evaluateNormalization,
  },
  pairs: {
    description: "the pair classifier on sentence-level corpora",
    load: async () => (await import("./pairs.ts")).evaluatePairs,
  },
  triage: {
    description: "article triage",
    load: async () => (await import("./triage.ts")).evaluateTriage,
  },
  readers: {
    description: "PDF and HTML against their JATS twins, and the pool's text coverage",
    load: async () => (await import("./readers.ts")).evaluateReaders,
  },
};
