import { checkModelFolder } from "../assets/model-files.ts";
import { packageVersion } from "../assets/version.ts";
import type { GroundedArticle } from "../extract/grounded.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Article } from "../model/article.ts";
import type { ExtractOptions, ModelPaths } from "../model/options.ts";
import { type Provenance, RESULT_SCHEMA_VERSION, type Result } from "../model/result.ts";
import { articleFromText } from "../read/article-builder.ts";
import { loadGrounder, type StageListener } from "./grounding.ts";
import { learntStages } from "./learnt-stages.ts";
import { checkOptions } from "./options.ts";
import { paperStages } from "./paper-stages.ts";
import { resolveSettings, type Settings } from "./preset.ts";
import { relate, rounded } from "./relate.ts";
import type { Finder, Ranker } from "./stage.ts";

/** The pipeline with its models loaded. Create one and use it for many articles. */
export interface Extractor {
  lexicon: Lexicon;
  /** Throws a UsageError for a bad option. */
  extract(article: Article, options?: ExtractOptions, onStage?: StageListener): Result;
  /** The first half of `extract`: proteins and species. */
  ground(article: Article, options?: ExtractOptions): GroundedArticle;
  /** What results made with these options will record. Throws a UsageError for a bad option. */
  provenance(options?: ExtractOptions): Provenance;
  /** Unpacks the model sections that most articles need, so that workers can share them. */
  warm(options?: ExtractOptions): void;
}

const WARM_UP_TEXT = "In HeLa cells and Mus musculus, human GRB2 binds son of sevenless homolog 1 and yeast Cdc28p.";

export function createExtractor(paths: ModelPaths = {}): Extractor {
  if (paths.models !== undefined) checkModelFolder(paths.models);
  const grounder = loadGrounder(paths);
  const loaders = { ...paperStages(paths), ...learntStages(paths) };
  const loaded = new Map<string, unknown>();

  function load<Name extends keyof typeof loaders>(name: Name): ReturnType<(typeof loaders)[Name]> {
    if (!loaded.has(name)) loaded.set(name, loaders[name]());
    return loaded.get(name) as ReturnType<(typeof loaders)[Name]>;
  }

  const stagesOf = (settings: Settings): [Finder[], Ranker] => [settings.finders.map(load), load(settings.ranker)];
  const settingsOf = (options: ExtractOptions): Settings => resolveSettings(checkOptions(options), paths.models);

  function provenance(options: ExtractOptions = {}): Provenance {
    const { preset = "default", ...others } = checkOptions(options);
    grounder.taxidOf(others.species);
    const stageModels = stagesOf(settingsOf(options))
      .flat()
      .map((stage) => stage.models);
    return {
      version: packageVersion(),
      preset,
      options: others,
      models: Object.assign({}, grounder.models, ...stageModels),
      lexicon: grounder.lexicon.releases,
    };
  }

  function extract(article: Article, options: ExtractOptions = {}, onStage?: StageListener): Result {
    const settings = settingsOf(options);
    const grounded = grounder.ground(article, settings, onStage);
    return {
      schemaVersion: RESULT_SCHEMA_VERSION,
      article,
      ...relate(grounded, settings, ...stagesOf(settings), onStage),
      proteins: grounded.proteins,
      mentions: grounded.mentions,
      species: grounded.species,
      triage: rounded(grounded.triage),
      provenance: provenance(options),
    };
  }

  return {
    lexicon: grounder.lexicon,
    extract,
    provenance,
    ground: (article, options = {}) => grounder.ground(article, settingsOf(options)),
    warm: (options) => void extract(articleFromText("warm-up", WARM_UP_TEXT), options),
  };
}
