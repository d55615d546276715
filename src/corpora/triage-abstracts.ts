/** PubMed abstracts for triage. Both classes come from PubMed, so neither has a format of its own to be learnt. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readPubtatorCorpus } from "./pubtator-corpus.ts";
import { readTarball } from "./tarball.ts";

export interface TriageAbstract {
  pmid: string;
  /** The title, then the abstract. */
  text: string;
  corpus: string;
  /** True if curators took an interaction from it. False means only that it was collected for some other reason. */
  curated: boolean;
}

const GENE_CORPORA = [
  "gnormplus/GNormPlus_Train",
  "gnormplus/GNormPlus_Test",
  "nlm-gene/NLMgene_Train",
  "nlm-gene/NLMgene_Test",
  "biored/Train",
  "biored/Dev",
  "biored/Test",
];

/** Each PMID once, as curated if any corpus has it so. */
export function readTriageAbstracts(data: string): TriageAbstract[] {
  const all = [...precisionMedicine(data), ...complextome(data), ...geneCorpora(data), ...s1000(data)];
  const curatedLast = all.toSorted((first, second) => Number(first.curated) - Number(second.curated));
  return [...new Map(curatedLast.map((abstract) => [abstract.pmid, abstract])).values()];
}

/** Its "no" only denies that a mutation affects an interaction, so those abstracts have no label. */
function precisionMedicine(data: string): TriageAbstract[] {
  const packed = readFileSync(join(data, "corpora/bc6pm/PMtask_Triage_TrainingSet.json.gz"));
  const documents: { id: string; infons: { relevant: string }; passages: { text: string }[] }[] = JSON.parse(
    gunzipSync(packed).toString(),
  ).documents;
  return documents
    .filter(({ infons }) => infons.relevant === "yes")
    .map(({ id, passages }) => ({
      pmid: id,
      text: passages.map(({ text }) => text).join("\n"),
      corpus: "bc6pm",
      curated: true,
    }));
}

/** Those that interaction databases cite, against those from other databases in which no complex is marked. */
function complextome(data: string): TriageAbstract[] {
  const folder = join(data, "corpora/complextome");
  const origins = new Map(
    readFileSync(join(folder, "doc-source.tsv"), "utf8")
      .split("\n")
      .map((line) => line.split("\t") as [string, string]),
  );
  const files = readTarball(join(folder, "splits.tar.gz"));
  return [...files].flatMap(([path, text]) => {
    const pmid = basename(path, ".txt");
    if (!/^\d+$/.test(pmid)) return [];
    const curated = origins.get(pmid)?.startsWith("physical-interaction") === true;
    const hasComplex = files.get(path.replace(/txt$/, "ann"))?.includes("Complex_formation");
    return curated || !hasComplex ? [{ pmid, text: String(text), corpus: "complextome", curated }] : [];
  });
}

function geneCorpora(data: string): TriageAbstract[] {
  return GENE_CORPORA.flatMap((name) =>
    readPubtatorCorpus(data, `${name}.PubTator`).map(({ article }) => ({
      pmid: article.id,
      text: article.text,
      corpus: name.split("/")[0],
      curated: false,
    })),
  );
}

function s1000(data: string): TriageAbstract[] {
  return [...readTarball(join(data, "corpora/s1000/data.tar.gz"))]
    .filter(([path]) => path.endsWith(".txt"))
    .map(([path, text]) => ({ pmid: basename(path, ".txt"), text: String(text), corpus: "s1000", curated: false }));
}
