import type { ModelPaths } from "../model/options.ts";
import type { FinderName, RankerName } from "./preset.ts";
import type { Finder, Ranker } from "./stage.ts";

/** The paper's finders and ranker. Each function loads its stage's models, and is called once. */
export function paperStages(
  _paths: ModelPaths,
): Partial<Record<FinderName, () => Finder> & Record<RankerName, () => Ranker>> {
  return {};
}
