import { parse } from "csv-parse/sync";
import { HUMAN } from "../../src/lexicon/model-organisms.ts";
import type { FamilyRecord } from "../../src/lexicon/records.ts";
import type { Catalog } from "./catalog.ts";

/** Returns FamPlex's families and complexes, and adds the names that it gives to single proteins. */
export function addFamplex(catalog: Catalog): FamilyRecord[] {
  const table = (file: string): string[][] => parse(catalog.text(file), { relax_column_count: true });
  const relations = table("relations.csv");
  const membersOf = (family: string): string[] =>
    relations
      .filter((relation) => relation[4] === family)
      .flatMap(([database, id]) => (database === "FPLX" ? membersOf(id) : database === "HGNC" ? [id] : []));

  const synonyms = new Map<string, string[]>(relations.map((relation) => [relation[4], []]));
  for (const [text, database, id] of table("grounding_map.csv")) {
    if (database === "FPLX") synonyms.set(id, [...(synonyms.get(id) ?? []), text]);
    else if (database === "HGNC") catalog.addNames(catalog.named(HUMAN, "symbol", id), "thesaurus", [text]);
    else if (database === "UP")
      catalog.addNames(
        [catalog.get(id)].filter((record) => record !== undefined),
        "thesaurus",
        [text],
      );
  }
  return [...synonyms].map(([id, names]) => ({
    name: id.replaceAll("_", " "),
    synonyms: names,
    members: [...new Set(membersOf(id))],
  }));
}
