/** The corpora whose gene mentions have identifiers, in one form. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Article } from "../model/article.ts";
import type { Span } from "../model/span.ts";
import { bc6pmTestPmids } from "./bc6pm-sentences.ts";
import { readBioid } from "./bioid.ts";
import type { EntrezGenes } from "./entrez-genes.ts";
import { ppiGoldTable } from "./ppi-gold.ts";
import { type AnnotatedArticle, abstractArticle, readPubtatorCorpus } from "./pubtator-corpus.ts";
import { readTarball } from "./tarball.ts";

export interface Identity {
  /** An Entrez Gene id or a UniProt accession. */
  id: string;
  /** Its species, where a table at hand gives it. */
  taxid?: number;
}

export interface IdentifiedMention extends Span {
  family: boolean;
  identities: Identity[];
}

export interface IdentifiedDocument {
  corpus: string;
  article: Article;
  /** In text order. */
  mentions: IdentifiedMention[];
  /** What the annotators marked wherever it stands. Bio-ID and BC6 mark only the proteins under study. */
  marks: "genes and families" | "genes" | "some genes";
}

export interface IdentitySources {
  data: string;
  lexicon: Lexicon;
  genes: EntrezGenes;
}

export const NLM_GENE_TEST = "nlm-gene/NLMgene_Test.PubTator";
export const SPECIES_ASSIGNMENT_TEST = "species-assignment/SpeAss_Test.PubTator";

/** Of corpora that share an abstract, the first is used. */
const TRAINING_FILES = [
  "nlm-gene/NLMgene_Train.PubTator",
  "gnormplus/GNormPlus_Train.PubTator",
  "species-assignment/SpeAss_Train.PubTator",
  "biored/Train.PubTator",
  "biored/Dev.PubTator",
];
const MARKS: Record<string, IdentifiedDocument["marks"]> = {
  bioid: "some genes",
  bc6pm: "some genes",
  biored: "genes",
  "species-assignment": "genes",
};
const GENE_TYPE = /^(?:Gene|FamilyName|GeneOrGeneProduct|Uniprot|NCBI gene)$/;
const IDENTIFIER = /(?:Uniprot:(\w+))|(\d+)(?:\([Tt]ax:(\d+)\))?(?:\(Species:(\d+)\))?/g;

/** The documents to train on: none is in a test set of normalisation, of BC6's relations or of ppi-gold. */
export function readTrainingIdentities(sources: IdentitySources): IdentifiedDocument[] {
  const { data } = sources;
  const seen = new Set([
    ...ppiGoldTable(data, "articles").flatMap(({ pmid, pmcid }) => [pmid, pmcid]),
    ...bc6pmTestPmids(data),
    ...readBc2gn(data).map(({ article }) => article.id),
    ...[NLM_GENE_TEST, SPECIES_ASSIGNMENT_TEST].flatMap((file) =>
      readPubtatorCorpus(data, file).map(({ article }) => article.id),
    ),
  ]);
  const idOf = ({ article: { metadata } }: IdentifiedDocument): string => metadata.pmid ?? metadata.pmcid ?? "";
  const documents = [
    ...TRAINING_FILES.flatMap((file) => readIdentities(sources, file)),
    ...readBc6pm(data).map((document) => identify(sources, "bc6pm", document)),
    ...readBioid(data).map((document) => identify(sources, "bioid", document)),
  ].filter((document) => !seen.has(idOf(document)));
  shareSpecies(documents.flatMap(({ mentions }) => mentions.flatMap(({ identities }) => identities)));
  return documents.filter((document) => !seen.has(idOf(document)) && seen.add(idOf(document)));
}

/** The tables know the genes of a few species only, but one corpus may state the species of a gene that others use. */
function shareSpecies(identities: readonly Identity[]): void {
  const species = new Map(identities.flatMap(({ id, taxid }) => (taxid === undefined ? [] : [[id, taxid]])));
  for (const identity of identities) identity.taxid ??= species.get(identity.id);
}

/** `file` is in PubTator's format, and relative to the corpora's folder. */
export function readIdentities(sources: IdentitySources, file: string): IdentifiedDocument[] {
  return readPubtatorCorpus(sources.data, file).map((document) => identify(sources, file.split("/")[0], document));
}

/** The test set of BioCreative II's gene normalisation (Morgan et al. 2008): each abstract's human Entrez Gene ids. */
export function readBc2gn(data: string): { article: Article; genes: string[] }[] {
  const rows = readFileSync(join(data, "corpora/bc2gn/bc2GNtest.genelist"), "utf8")
    .split("\n")
    .map((line) => line.split("\t"));
  return Array.from(readTarball(join(data, "corpora/bc2gn/docs.tar.gz")), ([path, bytes]) => {
    const pmid = basename(path, ".txt");
    const [title, ...rest] = bytes
      .toString()
      .trim()
      .split(/\s*\n\s*/);
    return {
      article: abstractArticle(pmid, title, rest.join(" ")),
      genes: rows.filter(([id]) => id === pmid).map(([, gene]) => gene),
    };
  });
}

interface Bc6pmDocument {
  id: string;
  passages: {
    text: string;
    offset: number;
    annotations: { infons: Record<string, string>; locations: { offset: number; length: number }[] }[];
  }[];
}

function readBc6pm(data: string): AnnotatedArticle[] {
  const packed = readFileSync(join(data, "corpora/bc6pm/PMtask_Relations_TrainingSet.json.gz"));
  const documents: Bc6pmDocument[] = JSON.parse(gunzipSync(packed).toString()).documents;
  return documents.map(({ id, passages }) => {
    const article = abstractArticle(id, passages[0].text, passages[1]?.text ?? "");
    const annotations = passages.flatMap(({ offset, annotations }, index) =>
      annotations.map(({ infons, locations: [location] }) => {
        const start = article.passages[index].start + location.offset - offset;
        return { start, end: start + location.length, type: "Gene", ids: infons["NCBI GENE"] ?? "" };
      }),
    );
    return { article, annotations };
  });
}

function identify(
  { lexicon, genes }: IdentitySources,
  corpus: string,
  { article, annotations }: AnnotatedArticle,
): IdentifiedDocument {
  const identityOf = ([, accession, gene, tax, species]: RegExpMatchArray): Identity => {
    const entry = accession ? lexicon.find(accession) : undefined;
    if (accession) return { id: entry?.accession ?? accession, taxid: entry?.taxid };
    const stated = species ?? tax;
    return { id: gene, taxid: stated ? lexicon.taxonomy.speciesOf(Number(stated)) : genes.speciesOf(gene) };
  };
  const mentions = annotations
    .filter(({ type }) => GENE_TYPE.test(type))
    .map(({ start, end, type, ids }) => ({
      start,
      end,
      family: type === "FamilyName",
      identities: Array.from(ids.matchAll(IDENTIFIER), identityOf),
    }))
    .sort((a, b) => a.start - b.start);
  return { corpus, article, mentions, marks: MARKS[corpus] ?? "genes and families" };
}
