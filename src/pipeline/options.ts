import { UsageError } from "../model/errors.ts";
import { type ExtractOptions, PRESET_NAMES, SIMPLIFICATION_MODES, SPECIES_STRATEGIES } from "../model/options.ts";

export type OptionSpec = { description: string } & (
  | { type: "choice"; choices: readonly string[] }
  | { type: "count"; max: number }
  | { type: "probability" | "boolean" | "text" }
);

/** Every option of an extraction. The library, the command line and the service all check theirs against this table. */
export const EXTRACT_OPTIONS: Record<keyof ExtractOptions, OptionSpec> = {
  preset: { type: "choice", choices: PRESET_NAMES, description: "the default, or one of the paper's configurations" },
  species: { type: "text", description: "fix the organism of every protein, by name or NCBI Taxonomy id" },
  speciesStrategy: { type: "choice", choices: SPECIES_STRATEGIES, description: "how a protein gets its species" },
  mentionThreshold: { type: "probability", description: "least confidence of a protein mention" },
  identificationThreshold: { type: "probability", description: "least confidence of a name's accession" },
  relevanceThreshold: { type: "probability", description: "least relevance of a sentence" },
  threshold: { type: "probability", description: "least score of a reported pair" },
  minSupport: { type: "count", max: 1000, description: "least number of evidence sentences of a reported pair" },
  selfInteractions: { type: "boolean", description: "report a protein that binds itself" },
  simplification: {
    type: "choice",
    choices: SIMPLIFICATION_MODES,
    description: "match patterns with or without simplifying, or on both and join the matches",
  },
  splitClauses: { type: "boolean", description: "also split clauses when simplifying (needs link-parser)" },
  nBest: { type: "count", max: 100, description: "sum mention confidence over this many best labelings, not all" },
};

/**
 * Returns the options that are set, typed and in the table's order. Values may be strings, as a command line or a
 * query gives them. Throws a UsageError that names an unknown option or a bad value.
 */
export function checkOptions(given: object): ExtractOptions {
  const values = new Map<string, unknown>(Object.entries(given).filter(([, value]) => value !== undefined));
  for (const name of values.keys()) {
    if (!Object.hasOwn(EXTRACT_OPTIONS, name)) throw new UsageError(`unknown option "${name}"`);
  }
  return Object.fromEntries(
    Object.entries(EXTRACT_OPTIONS)
      .filter(([name]) => values.has(name))
      .map(([name, spec]) => [name, checkValue(name, spec, String(values.get(name)).trim())]),
  );
}

function checkValue(name: string, spec: OptionSpec, text: string): string | number | boolean {
  const accept = <T>(value: T, isValid: boolean, expected: string): T => {
    if (text === "" || !isValid) throw new UsageError(`${name} must be ${expected}, not "${text}"`);
    return value;
  };
  const number = Number(text);
  switch (spec.type) {
    case "choice":
      return accept(text, spec.choices.includes(text), `one of ${spec.choices.join(", ")}`);
    case "count":
      return accept(
        number,
        Number.isInteger(number) && number >= 1 && number <= spec.max,
        `a whole number from 1 to ${spec.max}`,
      );
    case "probability":
      return accept(number, number >= 0 && number <= 1, "a number from 0 to 1");
    case "boolean":
      return accept(text === "true", text === "true" || text === "false", "true or false");
    case "text":
      return accept(text, true, "a name or an id");
  }
}
