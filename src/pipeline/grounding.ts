import { type GroundedArticle, groundedArticle } from "../extract/grounded.ts";
import { type Lexicon, openLexicon } from "../lexicon/lexicon.ts";
import type { Article } from "../model/article.ts";
import { UsageError } from "../model/errors.ts";
import type { ModelPaths } from "../model/options.ts";
import { loadNormalizer, normalize } from "../normalize/normalize.ts";
import { loadTriageModel, triageScore } from "../rank/triage.ts";
import { loadRecognizer, recognizeProteins } from "../recognize/proteins.ts";
import { recognizeSpecies } from "../recognize/species.ts";
import { findAbbreviations } from "../text/abbreviations.ts";
import { segment } from "../text/segment.ts";
import type { Settings } from "./preset.ts";

/** Called with a stage's name as it ends, so that a benchmark can time it. */
export type StageListener = (stage: string) => void;

export interface GroundingSettings
  extends Pick<Settings, "species" | "speciesStrategy" | "mentionThreshold" | "identificationThreshold" | "nBest"> {
  /** Only these accessions may be chosen, as when labelling sentences from document-level gold. */
  restrictTo?: ReadonlySet<string>;
}

/** The first half of the pipeline: from an article to its proteins. */
export interface Grounder {
  lexicon: Lexicon;
  models: Record<string, string>;
  /** The taxid that a `species` option stands for. Throws a UsageError if there is none. */
  taxidOf(species: string | undefined): number | undefined;
  ground(article: Article, settings: GroundingSettings, onStage?: StageListener): GroundedArticle;
}

export function loadGrounder(paths: ModelPaths): Grounder {
  const lexicon = openLexicon(paths.lexicon);
  const recognizer = loadRecognizer(lexicon, paths.models);
  const normalizer = loadNormalizer(lexicon, paths.models);
  const triageModel = loadTriageModel(paths.models);

  function taxidOf(species: string | undefined): number | undefined {
    if (species === undefined) return undefined;
    const taxid = lexicon.taxonomy.find(species);
    if (taxid === undefined) throw new UsageError(`unknown species "${species}": give a name or an NCBI Taxonomy id`);
    return taxid;
  }

  function ground(article: Article, settings: GroundingSettings, onStage?: StageListener): GroundedArticle {
    const segmented = segment(article);
    const abbreviations = findAbbreviations(segmented);
    onStage?.("text");
    const names = recognizeProteins(segmented, recognizer, {
      threshold: settings.mentionThreshold,
      nBest: settings.nBest,
      abbreviations,
    });
    onStage?.("proteins");
    const species = recognizeSpecies(segmented, lexicon.taxonomy);
    onStage?.("species");
    const grounding = normalize({ segmented, names, species, abbreviations }, normalizer, {
      strategy: settings.speciesStrategy,
      taxid: taxidOf(settings.species),
      threshold: settings.identificationThreshold,
      restrictTo: settings.restrictTo,
    });
    onStage?.("normalize");
    const grounded = groundedArticle(segmented, grounding, species, triageScore(segmented, triageModel));
    onStage?.("methods and triage");
    return grounded;
  }

  const models = {
    lexicon: lexicon.hash,
    recognizer: recognizer.hash,
    normalizer: normalizer.hash,
    triage: triageModel.hash,
  };
  return { lexicon, models, taxidOf, ground };
}
