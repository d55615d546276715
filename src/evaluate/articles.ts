/** The default preset, end to end. */
import { readBc6pmDocuments } from "../corpora/bc6pm-sentences.ts";
import { readEntrezGenes } from "../corpora/entrez-genes.ts";
import { homonymOrthologs } from "../corpora/orthologs.ts";
import { ppiGoldPmids } from "../corpora/ppi-gold.ts";
import { abstractArticle } from "../corpora/pubtator-corpus.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { itemKey, scoreItems } from "../metrics/biocreative.ts";
import { mean, ratio } from "../metrics/measures.ts";
import { createExtractor, type Extractor } from "../pipeline/extractor.ts";
import type { Job } from "../train/job.ts";
import { negativeArticles } from "../train/ranker.ts";
import { FALSE_KINDS, falseKindOf, LOSSES, lossOf, type Orthologs } from "./articles/losses.ts";
import { methodTables } from "./articles/methods.ts";
import { accessionsOf, type Outcome, outOfFold } from "./articles/out-of-fold.ts";
import { calibrationError, calibrationFloor, SCORE_COLUMNS, scoreRow } from "./articles/scores.ts";
import { percent, type ReportTable } from "./report.ts";

export async function evaluateArticles(job: Job): Promise<ReportTable[]> {
  const extractor = createExtractor({ models: job.models });
  const { fullTexts, abstracts } = await outOfFold(job);
  const orthologs = homonymOrthologs(
    job.data,
    extractor.lexicon,
    fullTexts.flatMap(({ gold }) => gold.pairs.flat()),
  );
  const open = fullTexts.filter(({ gold }) => !gold.sealed);
  const rows = [
    ["all", ...scoreRow(fullTexts)],
    ["sealed", ...scoreRow(fullTexts.filter(({ gold }) => gold.sealed))],
    ["not sealed", ...scoreRow(open)],
    ["curated", ...scoreRow(fullTexts.filter(({ gold }) => gold.curated))],
    ["all, orthologs mapped", ...scoreRow(fullTexts, { orthologs })],
    ["all, title and abstract alone", ...scoreRow(abstracts)],
  ];
  return [
    { title: "Pairs and proteins on ppi-gold/core, out of fold", columns: ["subset", ...SCORE_COLUMNS], rows },
    calibrationTable(fullTexts),
    ...errorTables(open, extractor.lexicon, orthologs),
    ...methodTables(job.data, fullTexts),
    await negativesTable(job, extractor),
    bc6pmTable(job, extractor),
  ];
}

function calibrationTable(outcomes: readonly Outcome[]): ReportTable {
  const pairs = outcomes.flatMap((outcome) => {
    const gold = new Set(outcome.gold.pairs.map(itemKey));
    return outcome.interactions.map((pair) => ({
      score: pair.score,
      correct: gold.has(itemKey(accessionsOf(pair, outcome))),
    }));
  });
  const figures = [
    mean(pairs.map(({ score }) => score)),
    mean(pairs.map(({ correct }) => +correct)),
    calibrationError(pairs),
    calibrationFloor(pairs),
  ];
  return {
    title: "Calibration of the reported pairs",
    columns: ["pairs", "mean score", "share correct", "calibration error", "error expected by chance alone"],
    rows: [[pairs.length, ...figures.map((figure) => figure.toFixed(3))]],
  };
}

function errorTables(outcomes: readonly Outcome[], lexicon: Lexicon, orthologs: Orthologs): ReportTable[] {
  const table = (title: string, kinds: readonly string[], items: string[]): ReportTable => ({
    title,
    columns: ["kind", "pairs", "share"],
    rows: kinds.map((kind) => {
      const count = items.filter((item) => item === kind).length;
      return [kind, count, percent(ratio(count, items.length))];
    }),
  });
  const losses = outcomes.flatMap((outcome) =>
    outcome.gold.pairs.map((pair) => lossOf(pair, outcome, lexicon, orthologs)),
  );
  const falseKinds = outcomes.flatMap((outcome) =>
    outcome.interactions.flatMap((pair) => falseKindOf(pair, outcome, orthologs) ?? []),
  );
  return [
    table("Where gold pairs are lost, articles that are not sealed", LOSSES, losses),
    table("What false pairs are, articles that are not sealed", FALSE_KINDS, falseKinds),
  ];
}

async function negativesTable(job: Job, { extract }: Extractor): Promise<ReportTable> {
  const articles = await negativeArticles(job, "scored");
  const answered = articles.filter(({ article }) => extract(article).interactions.length > 0).length;
  return {
    title: "Pool articles that no database lists and that name no method, the half never trained on",
    columns: ["articles", "with any pair", "share"],
    rows: [[articles.length, answered, percent(ratio(answered, articles.length))]],
  };
}

/** Its gold is in Entrez Gene ids. A reported pair whose proteins have none counts as false. */
function bc6pmTable(job: Job, { extract, lexicon }: Extractor): ReportTable {
  const trainedOn = ppiGoldPmids(job.data);
  const documents = readBc6pmDocuments(job.data, "TestSet").filter(({ id }) => !trainedOn.has(id));
  const { genesOf } = readEntrezGenes(job.data, lexicon);
  const gold = new Map(
    documents.map(({ id, relations }) => [id, relations.map(({ infons }) => [infons.Gene1, infons.Gene2])]),
  );
  const found = new Map(
    documents.map(({ id, passages }) => {
      const { interactions, proteins } = extract(abstractArticle(id, passages[0].text, passages[1]?.text ?? ""));
      const geneOf = (protein: number): string => {
        const accession = proteins[protein].entry?.accession ?? "";
        const entry = lexicon.find(accession);
        return (entry && genesOf(entry)[0]) ?? accession;
      };
      return [id, interactions.map(({ a, b }) => [geneOf(a), geneOf(b)])];
    }),
  );
  const { precision, recall, f } = scoreItems(gold, found).micro;
  return {
    title: "bc6pm relations test set, end to end, exact Entrez Gene ids",
    columns: ["abstracts", "micro P", "micro R", "micro F"],
    rows: [[documents.length, ...[precision, recall, f].map(percent)]],
  };
}
