/** How well the detection methods of experiments agree with curators' and annotators'. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { decode } from "../../assets/decode.ts";
import { ppiGoldTable } from "../../corpora/ppi-gold.ts";
import { findMethods, knownMethods } from "../../extract/experiments/methods.ts";
import { itemKey } from "../../metrics/biocreative.ts";
import { mean } from "../../metrics/measures.ts";
import { articleFromText } from "../../read/article-builder.ts";
import { child, childrenNamed, findAll, rawText } from "../../read/markup/tree.ts";
import { parseXml } from "../../read/markup/xml.ts";
import { segment } from "../../text/segment.ts";
import { percent, type ReportTable } from "../report.ts";
import { accessionsOf, type Outcome } from "./out-of-fold.ts";

/** The method families of one pair or passage: the gold's, and ours, best first. */
interface Comparison {
  gold: Set<string>;
  found: string[];
}

type FamilyOf = (methodId: string) => string | undefined;

/** Databases use this term where they do not say which kind of affinity capture it was, so it names no family. */
const ANY_AFFINITY_METHOD = "MI:0004";
/** Rarer families would make the average a matter of one or two cases. */
const MIN_FAMILY_SIZE = 3;

/** A term's family is that of its nearest ancestor in resources/methods.tsv. */
function familiesByOntology(data: string): FamilyOf {
  const obo = gunzipSync(readFileSync(join(data, "vocabularies/psi-mi/psi-mi.obo.gz"))).toString();
  const parents = new Map(
    obo
      .split("[Term]")
      .map((term) => [/^id: (\S+)/m.exec(term)?.[1], [...term.matchAll(/^is_a: (\S+)/gm)].map(([, id]) => id)]),
  );
  const families = new Map(knownMethods().map(({ term, family }) => [term.id, family]));
  families.delete(ANY_AFFINITY_METHOD);
  const familyOf: FamilyOf = (id) => families.get(id) ?? parents.get(id)?.map(familyOf).find(Boolean);
  return familyOf;
}

const distinctFamilies = (ids: string[], familyOf: FamilyOf): string[] => [
  ...new Set(ids.flatMap((id) => familyOf(id) ?? [])),
];

export function methodTables(data: string, outcomes: readonly Outcome[]): ReportTable[] {
  const familyOf = familiesByOntology(data);
  return [
    recallTable(
      "Detection methods of correct pairs, against curated methods",
      pairComparisons(data, outcomes, familyOf),
    ),
    recallTable("Detection methods named in ppi-method-passages", passageComparisons(data, familyOf)),
  ];
}

function pairComparisons(data: string, outcomes: readonly Outcome[], familyOf: FamilyOf): Comparison[] {
  const curated = new Map<string, string[]>();
  for (const row of ppiGoldTable(data, "evidence")) {
    const key = `${row.pmid} ${itemKey([row.accession_a, row.accession_b])}`;
    curated.set(key, [...(curated.get(key) ?? []), ...row.detection_method.split("|")]);
  }
  return outcomes.flatMap((outcome) =>
    outcome.interactions.map((interaction) => ({
      gold: new Set(
        distinctFamilies(
          curated.get(`${outcome.gold.article.id} ${itemKey(accessionsOf(interaction, outcome))}`) ?? [],
          familyOf,
        ),
      ),
      found: distinctFamilies(
        interaction.experiments.map(({ method }) => method.id),
        familyOf,
      ),
    })),
  );
}

function passageComparisons(data: string, familyOf: FamilyOf): Comparison[] {
  const folder = join(data, "articles/ppi-method-passages/articles");
  return readdirSync(folder)
    .flatMap((file) => findAll(parseXml(decode(readFileSync(join(folder, file)))), "annotation"))
    .map((annotation) => {
      const id = childrenNamed(annotation, "infon").find((infon) => infon.attributes.key === "PSIMI");
      const mentions = findMethods(segment(articleFromText("", rawText(child(annotation, "text")))));
      return {
        gold: new Set(distinctFamilies([`MI:${rawText(id)}`], familyOf)),
        found: distinctFamilies(
          mentions.map(({ value }) => value.term.id),
          familyOf,
        ),
      };
    });
}

function recallTable(title: string, comparisons: readonly Comparison[]): ReportTable {
  const labelled = comparisons.filter(({ gold }) => gold.size > 0);
  const families = [...new Set(labelled.flatMap(({ gold }) => [...gold]))]
    .map((family) => ({ family, cases: labelled.filter(({ gold }) => gold.has(family)) }))
    .filter(({ cases }) => cases.length >= MIN_FAMILY_SIZE)
    .sort((first, second) => second.cases.length - first.cases.length);
  const shares = families.map(({ family, cases }, rank) => [
    mean(cases.map(({ found }) => +found.includes(family))),
    mean(labelled.filter(({ found }) => found.includes(family)).map(({ gold }) => +gold.has(family))),
    mean(cases.map(({ found }) => +(found[0] === family))),
    +(rank === 0),
  ]);
  const averages = [0, 1, 2, 3].map((column) => mean(shares.map((row) => row[column])));
  return {
    title,
    columns: [
      "family",
      "cases",
      "recall",
      "precision",
      "recall of the first method alone",
      "recall, always guessing the commonest",
    ],
    rows: [
      ...families.map(({ family, cases }, rank) => [family, cases.length, ...shares[rank].map(percent)]),
      ["mean of families", labelled.length, ...averages.map(percent)],
    ],
  };
}
