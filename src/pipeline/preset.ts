import { readFileSync } from "node:fs";
import { modelPath } from "../assets/model-files.ts";
import { packagePath } from "../assets/paths.ts";
import { once } from "../assets/resource-table.ts";
import { InputError, messageOf } from "../model/errors.ts";
import type { ExtractOptions, PresetName } from "../model/options.ts";

export type PaperFinderName = "patterns" | "sentence-cooccurrence" | "caption-cooccurrence";

/** The ways to find pairs. */
export type FinderName = PaperFinderName | "classifier" | "beyond-sentence";

export type RankerName = "product" | "learnt";

type UnsetByDefault = "species" | "nBest";

/** A preset with the user's options laid over it. */
export interface Settings extends Required<Omit<ExtractOptions, UnsetByDefault>>, Pick<ExtractOptions, UnsetByDefault> {
  finders: FinderName[];
  ranker: RankerName;
  /** A reported pair also scores at least this share of the article's best one, unless the user sets the threshold. */
  shareOfBest?: number;
  /** The range in which training looks for the preset's thresholds. The default preset's are not fitted here. */
  confidence?: "lowest" | "low" | "high";
  /** Whether the paper's finders weigh each sentence by its relevance. */
  rankSentences?: boolean;
  /** Co-occurrence skips a sentence or caption that names more proteins than this. */
  maxProteins?: number;
}

/** What training fits for each of the paper's presets. */
export type Thresholds = Pick<
  Settings,
  "mentionThreshold" | "identificationThreshold" | "relevanceThreshold" | "threshold"
>;

export const THRESHOLDS_FILE = "preset-thresholds.json";

const presets = once(
  (): Record<PresetName, Omit<Settings, "preset">> =>
    JSON.parse(readFileSync(packagePath("resources/presets.json"), "utf8")),
);

const fittedByFolder = new Map<string | undefined, Partial<Record<PresetName, Thresholds>>>();

function fittedThresholds(modelsFolder: string | undefined): Partial<Record<PresetName, Thresholds>> {
  const known = fittedByFolder.get(modelsFolder);
  if (known) return known;
  const path = modelPath(THRESHOLDS_FILE, modelsFolder);
  try {
    const fitted = JSON.parse(readFileSync(path, "utf8"));
    fittedByFolder.set(modelsFolder, fitted);
    return fitted;
  } catch (error) {
    throw new InputError(path, messageOf(error));
  }
}

/** `options` must hold no undefined values; see `checkOptions`. */
export function resolveSettings(options: ExtractOptions, modelsFolder?: string): Settings {
  const preset = options.preset ?? "default";
  const settings = { ...presets()[preset], ...fittedThresholds(modelsFolder)[preset], ...options, preset };
  return options.threshold === undefined ? settings : { ...settings, shareOfBest: 0 };
}
