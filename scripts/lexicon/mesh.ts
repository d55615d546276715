/** MeSH names proteins as articles do, in every model organism: "beta-catenin protein, mouse". */
import { HUMAN } from "../../src/lexicon/model-organisms.ts";
import type { ProteinRecord } from "../../src/lexicon/records.ts";
import { type Catalog, withoutRemarks } from "./catalog.ts";

/** MeSH's words for the model organisms that are not their names in NCBI Taxonomy. */
const ORGANISMS = new Map([
  ["human", HUMAN],
  ["mouse", 10090],
  ["rat", 10116],
  ["Arabidopsis", 3702],
  ["Drosophila", 7227],
  ["Xenopus", 8355],
  ["Dictyostelium", 44689],
  ["S cerevisiae", 4932],
  ["S pombe", 4896],
  ["C elegans", 6239],
  ["E coli", 562],
]);
/** The branches of MeSH's tree for enzymes, proteins, peptides and peptide hormones. */
const PROTEIN_BRANCH = /(?:^|\|)D(?:08\.811|12\.776|12\.644|06\.472)/;

export function addMesh(catalog: Catalog): void {
  const mapped = new Map<string, ProteinRecord[]>();
  for (const [, id, , database, target] of catalog.rows("mesh_mappings.tsv")) {
    if (database === "UP")
      mapped.set(
        id,
        [catalog.get(target)].filter((record) => record !== undefined),
      );
    else if (database === "HGNC") mapped.set(id, catalog.linked(`HGNC:${target}`));
  }
  const underHeading = addSupplementaryConcepts(catalog, mapped);
  for (const [id, label, synonyms, tree] of catalog.rows("mesh_id_label_mappings.tsv")) {
    const members = underHeading.get(id) ?? [];
    const records = mapped.get(id) ?? (members.length === 1 && PROTEIN_BRANCH.test(tree) ? members[0] : []);
    // Terms with commas are inversions for the printed index, and plurals are classes of proteins.
    const names = [label, ...synonyms.split("|")].filter((name) => !name.includes(", "));
    if (mapped.has(id) || !/[a-z]s$/.test(label)) catalog.addNames(records, "thesaurus", names.map(bareName));
  }
}

/** Returns the entries of each human concept, by the headings that it is filed under. */
function addSupplementaryConcepts(
  catalog: Catalog,
  mapped: Map<string, ProteinRecord[]>,
): Map<string, ProteinRecord[][]> {
  const underHeading = new Map<string, ProteinRecord[][]>();
  for (const [id, label, synonyms, headings] of catalog.rows("mesh_supp_id_label_mappings.tsv")) {
    const organism = /, ([^,]+)$/.exec(label)?.[1];
    const species = organism && (ORGANISMS.get(organism) ?? catalog.taxonomy.find(organism));
    if (!species) continue;
    const names = [label, ...synonyms.split("|")]
      .filter(Boolean)
      .map((name) => bareName(withoutOrganism(catalog, name, organism)));
    const records = mapped.get(id) ?? entriesNamed(catalog, species, names);
    catalog.addNames(records, "thesaurus", names);
    if (species !== HUMAN) continue;
    for (const heading of headings.split(","))
      underHeading.set(heading, [...(underHeading.get(heading) ?? []), records]);
  }
  return underHeading;
}

function withoutOrganism(catalog: Catalog, name: string, organism: string): string {
  const [, rest, last] = /^(.*), ([^,]+)$/.exec(name) ?? [];
  if (last === undefined) return name;
  return last === organism || rest.endsWith(" protein") || catalog.taxonomy.find(last) !== undefined ? rest : name;
}

/** "Catnb protein" is "Catnb", but "TATA-binding protein" stays. */
function bareName(name: string): string {
  const plain = withoutRemarks(name);
  return /(?:ing|ed|ory|ator|like) protein$/i.test(plain) ? plain : plain.replace(/ protein$/i, "");
}

/** The entries that a concept's names point to: by its own label before its synonyms, and by main symbols first. */
function entriesNamed(catalog: Catalog, species: number, [label, ...synonyms]: string[]): ProteinRecord[] {
  const attempts = [
    () => catalog.named(species, "symbol", label),
    () => synonyms.flatMap((name) => catalog.named(species, "locus", name)),
    () => synonyms.flatMap((name) => catalog.named(species, "symbol", name)),
    () => catalog.named(species, "entry-name", label),
    () => catalog.named(species, "synonym", label),
    () => synonyms.flatMap((name) => catalog.named(species, "entry-name", name)),
  ];
  for (const [index, attempt] of attempts.entries()) {
    const records = [...new Set(attempt())];
    // Strains share a protein; two proteins of one strain mean that the name is ambiguous.
    const unambiguous = index === 0 || new Set(records.map((record) => record.taxid)).size === records.length;
    if (records.length > 0 && unambiguous) return records;
  }
  return [];
}
