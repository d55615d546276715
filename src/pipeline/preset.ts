import { readFileSync } from "node:fs";
import { packagePath } from "../assets/paths.ts";
import { once } from "../assets/resource-table.ts";
import type { ExtractOptions, PresetName } from "../model/options.ts";

/** The ways to find pairs. */
export type FinderName =
  "patterns" | "sentence-cooccurrence" | "caption-cooccurrence" | "classifier" | "beyond-sentence";

export type RankerName = "product" | "learnt";

type UnsetByDefault = "species" | "nBest";

/** A preset with the user's options laid over it. */
export interface Settings extends Required<Omit<ExtractOptions, UnsetByDefault>>, Pick<ExtractOptions, UnsetByDefault> {
  finders: FinderName[];
  ranker: RankerName;
}

const presets = once(
  (): Record<PresetName, Omit<Settings, "preset">> =>
    JSON.parse(readFileSync(packagePath("resources/presets.json"), "utf8")),
);

/** `options` must hold no undefined values; see `checkOptions`. */
export function resolveSettings(options: ExtractOptions): Settings {
  const preset = options.preset ?? "default";
  return { ...presets()[preset], ...options, preset };
}
