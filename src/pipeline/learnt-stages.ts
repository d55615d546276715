import { findInPanels } from "../extract/beyond/caption-panels.ts";
import { findInTables } from "../extract/beyond/partner-tables.ts";
import { findInPreyLists } from "../extract/beyond/prey-lists.ts";
import { findSelfAssociations } from "../extract/beyond/self-association.ts";
import { findByClassifier } from "../extract/classified.ts";
import { loadPairClassifier } from "../extract/pairs/classifier.ts";
import type { ModelPaths } from "../model/options.ts";
import { loadRanker, rankPairs } from "../rank/learnt/ranker.ts";
import type { Finder, Ranker } from "./stage.ts";

export interface LearntStages {
  classifier(): Finder;
  "beyond-sentence"(): Finder;
  learnt(): Ranker;
}

const BEYOND_SENTENCE = [findInPanels, findInPreyLists, findInTables, findSelfAssociations];

/** The default preset's finders and ranker. Each function loads its stage's models, and is called once. */
export function learntStages(paths: ModelPaths): LearntStages {
  return {
    classifier(): Finder {
      const classifier = loadPairClassifier(paths.models);
      return { models: { pairs: classifier.hash }, find: (grounded) => findByClassifier(grounded, classifier) };
    },
    "beyond-sentence": () => ({ models: {}, find: (grounded) => BEYOND_SENTENCE.flatMap((find) => find(grounded)) }),
    learnt(): Ranker {
      const ranker = loadRanker(paths.models);
      return { models: { ranker: ranker.hash }, rank: (pairs, grounded) => rankPairs(pairs, grounded, ranker) };
    },
  };
}
