/** Measures normalisation on the test sets of BioCreative II, NLM-Gene and species assignment. */
import { readEntrezGenes } from "../corpora/entrez-genes.ts";
import { NLM_GENE_TEST, readBc2gn, readIdentities, SPECIES_ASSIGNMENT_TEST } from "../corpora/gene-identities.ts";
import { openLexicon } from "../lexicon/lexicon.ts";
import { HUMAN } from "../lexicon/model-organisms.ts";
import { type Counts, poolCounts, scoresOf } from "../metrics/measures.ts";
import { SPECIES_STRATEGIES } from "../model/options.ts";
import { loadNormalizer } from "../normalize/normalize.ts";
import { loadRecognizer } from "../recognize/proteins.ts";
import type { Job } from "../train/job.ts";
import { type Bench, compareGenes, goldGenes, speciesAccuracy } from "./normalization-scores.ts";
import { percent, type ReportTable } from "./report.ts";

const MIN_GENES_OF_SPECIES = 10;

export async function evaluateNormalization(job: Job): Promise<ReportTable[]> {
  const lexicon = openLexicon();
  const sources = { data: job.data, lexicon, genes: readEntrezGenes(job.data, lexicon) };
  const bench: Bench = {
    ...sources,
    recognizer: loadRecognizer(lexicon, job.models),
    normalizer: loadNormalizer(lexicon, job.models),
  };
  const human = readBc2gn(job.data);
  const mixed = readIdentities(sources, NLM_GENE_TEST);
  const assigned = readIdentities(sources, SPECIES_ASSIGNMENT_TEST);
  const humanCounts = (options: Parameters<typeof compareGenes>[3]): Counts =>
    poolCounts(human.map(({ article, genes }) => compareGenes(bench, article, genes, options)));
  const mixedCounts = (options: Parameters<typeof compareGenes>[3], families = false): Counts =>
    poolCounts(mixed.map((document) => compareGenes(bench, document.article, goldGenes(document, families), options)));

  job.progress("normalisation: scoring the test sets");
  const learnt = { strategy: "learnt" } as const;
  const goldSpecies = mixed.flatMap((document) => goldGenes(document, false).map(sources.genes.speciesOf));
  const species = [...new Set(goldSpecies)]
    .filter((taxid) => taxid !== undefined)
    .map((taxid) => ({ taxid, count: goldSpecies.filter((other) => other === taxid).length }))
    .filter(({ count }) => count >= MIN_GENES_OF_SPECIES)
    .sort((a, b) => b.count - a.count);
  return [
    {
      title: "Normalisation: Entrez Gene ids by document",
      columns: ["test set", "gold ids", "precision", "recall", "F"],
      rows: [
        row("BC2GN, species fixed to human", humanCounts({ ...learnt, taxid: HUMAN })),
        row("BC2GN, species not given", humanCounts(learnt)),
        row("NLM-Gene, genes", mixedCounts(learnt)),
        row("NLM-Gene, genes and the members of families", mixedCounts(learnt, true)),
      ],
    },
    {
      title: "Normalisation by species (NLM-Gene test)",
      columns: ["species", "gold ids", "precision", "recall", "F"],
      rows: species.map(({ taxid }) =>
        row(lexicon.taxonomy.nameOf(taxid) ?? String(taxid), mixedCounts({ ...learnt, scoredTaxid: taxid })),
      ),
    },
    {
      title: "Species strategies",
      columns: ["strategy", "species-assignment accuracy", "NLM-Gene F", "BC2GN F, species not given"],
      rows: SPECIES_STRATEGIES.map((strategy) => [
        strategy,
        percent(speciesAccuracy(bench, assigned, strategy)),
        percent(scoresOf(mixedCounts({ strategy })).f),
        percent(scoresOf(humanCounts({ strategy })).f),
      ]),
    },
  ];
}

function row(name: string, counts: Counts): (string | number)[] {
  const { precision, recall, f } = scoresOf(counts);
  return [name, counts.truePositives + counts.falseNegatives, percent(precision), percent(recall), percent(f)];
}
