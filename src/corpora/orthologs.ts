import type { Lexicon } from "../lexicon/lexicon.ts";
import { nameKey } from "../lexicon/name-key.ts";
import type { Entry } from "../lexicon/shard.ts";
import { entrezAccessions } from "./entrez-genes.ts";
import { vocabularyRows } from "./vocabulary.ts";

/**
 * For each gold accession, its homonym orthologs as BioCreative II.5 means them: entries of other species that share a
 * name with it and are its orthologs, by their HomoloGene group or by the first half of their Swiss-Prot entry name.
 */
export function homonymOrthologs(
  data: string,
  lexicon: Lexicon,
  goldAccessions: Iterable<string>,
): Map<string, string[]> {
  const groupsOf = homologyGroups(data);
  const shards = [...lexicon.allShards()];

  function orthologsOf(gold: Entry): string[] {
    const groups = groupsOf(gold);
    const keys = new Set(gold.names.map(({ text }) => nameKey(text))).add(nameKey(gold.stem));
    const homonyms = [...keys].flatMap((key) => shards.flatMap((shard) => shard.byKey(key))).map((hit) => hit.entry);
    const orthologs = homonyms.filter(
      (entry) =>
        entry.taxid !== gold.taxid &&
        ((gold.stem !== "" && entry.stem === gold.stem) || groupsOf(entry).some((group) => groups.includes(group))),
    );
    return [...new Set(orthologs.map((entry) => entry.accession))].sort();
  }

  return new Map(
    [...new Set(goldAccessions)].map((accession) => {
      const gold = lexicon.find(accession);
      return [accession, gold ? orthologsOf(gold) : []];
    }),
  );
}

/** An entry is found in HomoloGene by its Entrez ids, or by its symbol in its species. */
function homologyGroups(data: string): (entry: Entry) => string[] {
  const groups = new Map<string, string>();
  for (const [group, gene, symbol, taxid] of vocabularyRows(data, "orthologs/homologeneData.tsv.gz")) {
    groups.set(gene, group).set(`${taxid} ${symbol.toLowerCase()}`, group);
  }
  for (const { accession, gene } of entrezAccessions(data)) {
    const group = groups.get(gene);
    if (group !== undefined) groups.set(accession, group);
  }
  return ({ accession, geneIds, taxid, symbol }) =>
    [accession, ...geneIds.map(String), `${taxid} ${symbol.toLowerCase()}`].flatMap((key) => groups.get(key) ?? []);
}
