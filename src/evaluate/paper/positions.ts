/** Where in an article its interactions stand (3.3). */
import { isCaption } from "../../extract/cooccurrence.ts";
import type { ProteinSentence } from "../../extract/sentences.ts";
import { ratio, sum } from "../../metrics/measures.ts";
import type { Section } from "../../model/article.ts";
import { keyOf, type LabelledArticle, PAIR_OUTCOMES } from "../../train/paper/label.ts";
import { percent, type ReportTable } from "../report.ts";

const SECTION_NAMES: Record<Section, string> = {
  title: "Title",
  abstract: "Abstract",
  introduction: "Introduction",
  methods: "Methods",
  results: "Results",
  "results-discussion": "Results and Discussion",
  discussion: "Discussion",
  conclusions: "Conclusions",
  supplement: "Supplement",
  body: "Other",
  back: "Other",
};
const PLACES = [...new Set([...Object.values(SECTION_NAMES), "Figure", "Table"])];
const POSITIONS = ["heading", "first", "middle", "last"] as const;

/** Captions are not told apart by the section that they are in. */
function placeOf({ passage }: ProteinSentence): string {
  if (!isCaption(passage)) return SECTION_NAMES[passage.section];
  return passage.kind === "figure-caption" ? "Figure" : "Table";
}

function positionOf(
  { passage, index }: ProteinSentence,
  sentences: readonly ProteinSentence[],
): (typeof POSITIONS)[number] {
  if (passage.kind === "heading" || passage.kind === "title") return "heading";
  if (sentences[index - 1]?.passage !== passage) return "first";
  return sentences[index + 1]?.passage === passage ? "middle" : "last";
}

/** Fig. 3. A sentence counts once for each gold pair in it. The last row and column are totals. */
export function positionTable(articles: readonly LabelledArticle[]): ReportTable {
  const evidence = articles.flatMap(({ findings, grounded }) =>
    findings.map(({ sentence }) => ({ place: placeOf(sentence), position: positionOf(sentence, grounded.sentences) })),
  );
  const countsOf = (items: typeof evidence): number[] => [
    ...POSITIONS.map((wanted) => items.filter(({ position }) => position === wanted).length),
    items.length,
  ];
  return {
    title: "Fig. 3: evidence for gold pairs, by section and position in the paragraph",
    columns: ["section", ...POSITIONS, "all"],
    rows: [
      ...PLACES.map((wanted) => [wanted, ...countsOf(evidence.filter(({ place }) => place === wanted))]),
      ["all", ...countsOf(evidence)],
    ],
  };
}

/** Of the sentences that could hold a pair, how many hold a gold one. */
export function positionShareTable(articles: readonly LabelledArticle[]): ReportTable {
  const candidates = articles.flatMap(({ findings, grounded: { sentences } }) => {
    const labelled = new Set(findings.map(({ sentence }) => sentence));
    return sentences
      .filter(
        ({ passage, mentions }) =>
          passage.kind !== "table" && mentions.some(({ protein }) => protein !== mentions[0].protein),
      )
      .map((sentence) => ({ position: positionOf(sentence, sentences), isLabelled: labelled.has(sentence) }));
  });
  return {
    title: "Sentences with two proteins that hold a gold pair, by position",
    columns: ["position", "sentences", "% with a gold pair"],
    rows: POSITIONS.map((wanted) => {
      const there = candidates.filter(({ position }) => position === wanted);
      return [wanted, there.length, percent(ratio(there.filter(({ isLabelled }) => isLabelled).length, there.length))];
    }),
  };
}

export function sectionShareTable(articles: readonly LabelledArticle[]): ReportTable {
  const pairsIn = (isCounted: (sentence: ProteinSentence) => boolean): number =>
    sum(
      articles.map(
        ({ findings, grounded }) =>
          new Set(
            findings
              .filter(({ sentence }) => isCounted(sentence))
              .map(({ first, second }) => keyOf(first, second, grounded)),
          ).size,
      ),
    );
  const wholes = [pairsIn(() => true), sum(articles.map(({ pairs }) => pairs.length))];
  return {
    title: "Gold pairs that each section mentions",
    columns: ["section", "pairs", "% of recovered pairs", "% of all gold pairs"],
    rows: PLACES.map((place) => {
      const pairs = pairsIn((sentence) => placeOf(sentence) === place);
      return [place, pairs, ...wholes.map((whole) => percent(ratio(pairs, whole)))];
    }),
  };
}

export function recoveryTable(articles: readonly LabelledArticle[]): ReportTable {
  const outcomes = articles.flatMap((article) => article.outcomes);
  const count = (wanted: string): number => outcomes.filter((outcome) => outcome === wanted).length;
  const positive = sum(articles.map(({ findings }) => new Set(findings.map(({ sentence }) => sentence)).size));
  const sentences = sum(articles.map(({ grounded }) => grounded.sentences.length));
  return {
    title: `Labelling: ${count("recovered")} of ${outcomes.length} gold pairs recovered, in ${positive} of ${sentences} sentences`,
    columns: ["outcome", "pairs", "%"],
    rows: PAIR_OUTCOMES.map((outcome) => [outcome, count(outcome), percent(ratio(count(outcome), outcomes.length))]),
  };
}

export function lostPairTable(articles: readonly LabelledArticle[]): ReportTable {
  return {
    title: "The gold pairs that were lost",
    columns: ["article", "accession", "accession", "why"],
    rows: articles.flatMap(({ article, pairs, outcomes }) =>
      pairs.flatMap((pair, index) => (outcomes[index] === "recovered" ? [] : [[article.id, ...pair, outcomes[index]]])),
    ),
  };
}
