import { readBioidCellLines } from "../corpora/bioid-cell-lines.ts";
import { foldOf } from "../corpora/folds.ts";
import { readLinnaeus, type SpeciesDocument } from "../corpora/linnaeus.ts";
import { openLexicon } from "../lexicon/lexicon.ts";
import type { Taxonomy } from "../lexicon/taxonomy.ts";
import { type Counts, poolCounts, ratio, scoresOf } from "../metrics/measures.ts";
import type { SpeciesMention } from "../model/mention.ts";
import { type Span, spansWithin } from "../model/span.ts";
import { recognizeSpecies } from "../recognize/species.ts";
import { segment } from "../text/segment.ts";
import type { Job } from "../train/job.ts";
import { percent, type ReportTable } from "./report.ts";

export async function evaluateSpecies(job: Job): Promise<ReportTable[]> {
  const { taxonomy } = openLexicon();
  job.progress("species in LINNAEUS");
  const names = linnaeusTable(job.data, taxonomy);
  job.progress("cell lines in Bio-ID");
  return [names, cellLineTable(readBioidCellLines(job.data), taxonomy)];
}

function linnaeusTable(data: string, taxonomy: Taxonomy): ReportTable {
  const rows = (["train", "devel", "test"] as const).map((split) => {
    const documents = readLinnaeus(data, split).map(({ article, mentions }) => ({
      gold: mentions,
      // The corpus does not tag cell lines.
      found: recognizeSpecies(segment(article), taxonomy).filter(({ kind }) => kind !== "cell-line"),
    }));
    const scores = (exact: boolean): ReturnType<typeof scoresOf> =>
      scoresOf(poolCounts(documents.map(({ gold, found }) => compareMentions(gold, found, taxonomy, exact))));
    const { precision, recall, f } = scores(false);
    return [
      split,
      documents.flatMap(({ gold }) => gold).length,
      ...[precision, recall, f, scores(true).f].map(percent),
    ];
  });
  return {
    title: "Species ids by mention on LINNAEUS (overlapping span, taxids at species rank)",
    columns: ["split", "mentions", "precision", "recall", "F", "F, exact span"],
    rows,
  };
}

/** A found mention answers one gold mention at most. */
function compareMentions(
  gold: SpeciesDocument["mentions"],
  found: SpeciesMention[],
  taxonomy: Taxonomy,
  exact: boolean,
): Counts {
  const sameSpan = (first: Span, second: Span): boolean => first.start === second.start && first.end === second.end;
  const correct = new Set(
    gold.flatMap(
      (mention) => answersTo(mention, found, taxonomy).find((answer) => !exact || sameSpan(answer, mention)) ?? [],
    ),
  );
  return {
    truePositives: correct.size,
    falsePositives: found.length - correct.size,
    falseNegatives: gold.length - correct.size,
  };
}

function answersTo(gold: Span & { taxid: number }, found: SpeciesMention[], taxonomy: Taxonomy): SpeciesMention[] {
  return spansWithin(found, gold).filter(({ taxid }) => taxid === taxonomy.speciesOf(gold.taxid));
}

function cellLineTable(documents: SpeciesDocument[], taxonomy: Taxonomy): ReportTable {
  const outcomes = documents.flatMap(({ article, mentions }) => {
    const found = recognizeSpecies(segment(article), taxonomy);
    return mentions.map((mention) => ({
      heldOut: foldOf(article.id, 2) === 1,
      known: mention.taxid !== 0,
      correct: answersTo(mention, found, taxonomy).length > 0,
    }));
  });
  const row = (name: string, own: typeof outcomes): (string | number)[] => {
    const known = own.filter((outcome) => outcome.known);
    return [
      name,
      own.length,
      known.length,
      percent(ratio(known.filter(({ correct }) => correct).length, known.length)),
    ];
  };
  return {
    title: "Cell-line mentions of Bio-ID that get their species",
    columns: ["articles", "mentions", "with a species in Cellosaurus", "correct, % of those"],
    rows: [
      row(
        "development half",
        outcomes.filter(({ heldOut }) => !heldOut),
      ),
      row(
        "held-out half",
        outcomes.filter(({ heldOut }) => heldOut),
      ),
      row("all", outcomes),
    ],
  };
}
