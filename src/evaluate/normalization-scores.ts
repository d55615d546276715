import type { IdentifiedDocument, IdentitySources } from "../corpora/gene-identities.ts";
import { HUMAN } from "../lexicon/model-organisms.ts";
import { type Counts, compareSets, mean } from "../metrics/measures.ts";
import type { Article } from "../model/article.ts";
import { commonestOf } from "../model/maps.ts";
import type { SpeciesStrategy } from "../model/options.ts";
import { spansWithin } from "../model/span.ts";
import { decideNames, type Normalizer, normalize } from "../normalize/normalize.ts";
import type { Recognizer } from "../recognize/proteins.ts";
import { recognize } from "../train/normalizer/recognition.ts";

export interface Bench extends IdentitySources {
  recognizer: Recognizer;
  normalizer: Normalizer;
}

export interface GeneScoring {
  strategy: SpeciesStrategy;
  /** Given to the normaliser, as `--species` does. */
  taxid?: number;
  /** Only this species' genes count, on both sides. */
  scoredTaxid?: number;
}

/** The learnt strategy's entries count from this confidence on. It has the best F in folds of the training sets. */
const MIN_CONFIDENCE = 0.45;

export function goldGenes({ mentions }: IdentifiedDocument, withFamilies: boolean): string[] {
  return [
    ...new Set(
      mentions
        .filter(({ family }) => withFamilies || !family)
        .flatMap(({ identities }) => identities.map(({ id }) => id)),
    ),
  ];
}

/** From raw text. An entry with no Entrez id is a false positive, and gold that no entry maps to is missed. */
export function compareGenes(
  bench: Bench,
  article: Article,
  gold: readonly string[],
  { strategy, taxid, scoredTaxid }: GeneScoring,
): Counts {
  const { lexicon, genes } = bench;
  const { proteins } = normalize(recognize(article, lexicon, bench.recognizer), bench.normalizer, {
    strategy,
    taxid,
    threshold: MIN_CONFIDENCE,
  });
  const isScored = (species: number | undefined): boolean => scoredTaxid === undefined || species === scoredTaxid;
  const found = proteins.flatMap((protein) => {
    const entry = protein.entry && lexicon.find(protein.entry.accession);
    if (!entry || !isScored(entry.taxid)) return [];
    const ids = genes.genesOf(entry);
    return ids.find((id) => gold.includes(id)) ?? ids[0] ?? entry.accession;
  });
  return compareSets(new Set(found), new Set(gold.filter((gene) => isScored(genes.speciesOf(gene)))));
}

/**
 * The share of gold gene mentions that get their species, given their spans but not the species mentions. One that the
 * gold gives to several species counts as wrong. A name left undecided takes its document's commonest species, else human.
 */
export function speciesAccuracy(
  bench: Bench,
  documents: readonly IdentifiedDocument[],
  strategy: SpeciesStrategy,
): number {
  const verdicts = documents.flatMap(({ article, mentions }) => {
    const names = mentions
      .filter(({ start }, at) => at === 0 || start >= mentions[at - 1].end)
      .map(({ start, end }) => ({ start, end, confidence: 1 }));
    const decisions = decideNames({ ...recognize(article, bench.lexicon, bench.recognizer), names }, bench.normalizer, {
      strategy,
    });
    const placed = decisions
      .flatMap(({ occurrences, taxid }) => occurrences.map(({ start, end }) => ({ start, end, taxid })))
      .sort((a, b) => a.start - b.start);
    const usual = commonestOf(placed.flatMap(({ taxid }) => taxid ?? [])) ?? HUMAN;
    return mentions.map((mention) => {
      const taxid = spansWithin(placed, mention)[0]?.taxid ?? usual;
      return Number(mention.identities.length > 0 && mention.identities.every((identity) => identity.taxid === taxid));
    });
  });
  return mean(verdicts);
}
