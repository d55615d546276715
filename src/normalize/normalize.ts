/** Gives each recognised name of an article its UniProt entry. */
import { readLinearModel } from "../assets/linear-file.ts";
import { modelPath } from "../assets/model-files.ts";
import type { LinearModel } from "../learn/linear.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Grounding } from "../model/mention.ts";
import type { SpeciesStrategy } from "../model/options.ts";
import { type Decision, groundingOf } from "./decision.ts";
import { findOccurrences } from "./find-occurrences.ts";
import { ArticleView } from "./learnt/article-view.ts";
import { decideLearnt } from "./learnt/decide.ts";
import { withoutStrays } from "./learnt/stray-names.ts";
import { groupNames } from "./name-groups.ts";
import { type NameIndex, nameIndex } from "./name-index.ts";
import type { Recognized } from "./occurrence.ts";
import { decideAsPaper } from "./paper-strategies.ts";
import { type Scope, scopeOf } from "./scope.ts";

export const NORMALIZER_FILE = "normalizer.bin";
export const NORMALIZER_KIND = "normalizer/1";

export interface Normalizer {
  hash: string;
  index: NameIndex;
  model: LinearModel;
}

export interface NormalizeOptions {
  strategy: SpeciesStrategy;
  /** Fixes the species of every protein. */
  taxid?: number;
  /** A name whose best entry is less sure than this is `unknown`. */
  threshold: number;
  /** Only these accessions may be chosen. */
  restrictTo?: ReadonlySet<string>;
}

export function loadNormalizer(lexicon: Lexicon, modelsFolder?: string): Normalizer {
  const model = readLinearModel(modelPath(NORMALIZER_FILE, modelsFolder), NORMALIZER_KIND);
  return { hash: model.hash, index: nameIndex(lexicon), model };
}

export function normalize(recognized: Recognized, normalizer: Normalizer, options: NormalizeOptions): Grounding {
  const decisions = decideNames(recognized, normalizer, options);
  return groundingOf(decisions, normalizer.index.lexicon, recognized.segmented.article.text, options.threshold);
}

export function decideNames(
  recognized: Recognized,
  { index, model }: Normalizer,
  options: Omit<NormalizeOptions, "threshold">,
): Decision[] {
  const scope = scopeOf(index.lexicon, options.taxid, options.restrictTo);
  if (options.strategy === "learnt") return decideLearnt(viewArticle(recognized, index, scope), model);
  const occurrences = findOccurrences(recognized, index);
  return decideAsPaper(groupNames(occurrences, recognized, index), recognized, options.strategy, scope);
}

/** What the learnt strategy sees, in use and in training. */
export function viewArticle(recognized: Recognized, index: NameIndex, scope: Scope): ArticleView {
  const occurrences = findOccurrences({ ...recognized, names: withoutStrays(recognized) }, index);
  return new ArticleView(recognized, occurrences, groupNames(occurrences, recognized, index), index.lexicon, scope);
}
