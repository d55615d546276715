/** The flags with which `query` and `export` choose from a store. */
import type { Command } from "commander";
import { UsageError } from "../model/errors.ts";
import type { Filter } from "../store/filter.ts";
import type { KnownPairs } from "../store/known.ts";
import { addModelOptions, numberBetween, wholeNumber } from "./options.ts";

export interface StoreFlags extends Filter {
  db: string;
  article?: string[];
  known?: string[];
  newOnly?: boolean;
  lexicon?: string;
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addStoreOptions(command: Command): Command {
  const year = wholeNumber(1000, 9999);
  command
    .requiredOption("--db <file>", "a store from `interlit extract --db`")
    .optionsGroup("Pairs:")
    .option("--species <name>", "both proteins are of this species, by name or NCBI Taxonomy id")
    .option("--method <name>", "shown by this method: part of its name, or a PSI-MI id")
    .option("--min-score <0-1>", "least score in an article", numberBetween(0, 1))
    .option("--min-articles <n>", "reported by at least this many articles", wholeNumber(1))
    .option("--known <file>", "mark the pairs that this MITAB file lacks; may be repeated", repeated)
    .option("--new-only", "keep only the pairs that the --known files lack")
    .optionsGroup("Articles:")
    .option("--article <id>", "the article with this id; may be repeated", repeated)
    .option("--min-triage <0-1>", "least likelihood of being worth curating", numberBetween(0, 1))
    .option("--since <year>", "published in or after this year", year)
    .option("--until <year>", "published in or before this year", year)
    .option("--journal <text>", "the journal's name contains this")
    .option("--type <type>", "of this type, such as research-article")
    .option("--licence <name>", "such as CC-BY, CC-BY-NC or CC0, or part of another's text")
    .option("--retracted", "only retracted articles")
    .option("--no-retracted", "leave retracted articles out");
  return addModelOptions(command, ["lexicon"]);
}

/** The lexicon is opened only for what needs it: a species' name, and retired accessions in a MITAB file. */
export async function selectionOf(flags: StoreFlags): Promise<{ filter: Filter; known?: KnownPairs }> {
  const { db: _, known: knownPaths, newOnly, lexicon: lexiconPath, article: ids, ...others } = flags;
  const filter: Filter = { ...others, ids };
  if (newOnly && !knownPaths) throw new UsageError("--new-only needs --known");
  const speciesName = filter.species !== undefined && !/^\d+$/.test(filter.species) ? filter.species : undefined;
  if (!knownPaths && speciesName === undefined) return { filter };

  const lexicon = (await import("../lexicon/lexicon.ts")).openLexicon(lexiconPath);
  if (speciesName !== undefined) filter.species = String(lexicon.taxonomy.find(speciesName) ?? speciesName);
  if (!knownPaths) return { filter };
  const { readKnownPairs } = await import("../store/known.ts");
  return { filter, known: await readKnownPairs(knownPaths, (accession) => lexicon.entry(accession)?.accession) };
}
