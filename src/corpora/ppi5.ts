/** AIMed, BioInfer, HPRD50, IEPA and LLL in the unified format of Pyysalo et al. 2008. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { SaxesParser } from "saxes";
import type { Span } from "../model/span.ts";
import { foldOf } from "./folds.ts";
import { inTextOrder, type LabelledSentence } from "./labelled-sentence.ts";

export const PPI5_CORPORA = ["AIMed", "BioInfer", "HPRD50", "IEPA", "LLL"] as const;
type Ppi5Corpus = (typeof PPI5_CORPORA)[number];
export const PPI5_FOLDS = 10;

export interface Ppi5Sentence extends LabelledSentence {
  /** By document: AIMed's from `AIMed-folds.tsv`, the others' from `foldOf`. */
  fold: number;
}

/** With automatic Penn Treebank tags and collapsed Stanford dependencies, which index the tokens. */
export interface ParsedSentence extends LabelledSentence {
  tokens: (Span & { tag: string })[];
  dependencies: { head: number; child: number; type: string }[];
}

type Attributes = Record<string, string>;

interface RawSentence {
  document: Attributes;
  text: string;
  entities: Attributes[];
  pairs: Attributes[];
  tokens: Attributes[];
  dependencies: Attributes[];
}

/** The sentences that have a pair. */
export function readPpi5(data: string, corpus: Ppi5Corpus): Ppi5Sentence[] {
  const rows = readFileSync(join(data, "corpora/ppi5/AIMed-folds.tsv"), "utf8")
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const listedFolds = new Map(rows.map(([document, , fold]) => [document, Number(fold)]));
  // The automatic parses are nine tenths of the file.
  return parseSentences(readXml(data, corpus).replace(/<sentenceanalyses>.*?<\/sentenceanalyses>/gs, ""))
    .filter((raw) => raw.pairs.length > 0)
    .map(toSentence)
    .map((sentence) => ({
      ...sentence,
      fold: listedFolds.get(sentence.document) ?? foldOf(sentence.pmid, PPI5_FOLDS),
    }));
}

/** Every sentence that the Charniak-Lease parser could parse, in the tokenisation that splits at entities. */
export function readPpi5Parses(data: string, corpus: Ppi5Corpus): ParsedSentence[] {
  const xml = readXml(data, corpus).replace(/<(?:token|dependency) [^>]*id="cl[tp]_[^>]*>/g, "");
  return parseSentences(xml)
    .filter((raw) => raw.dependencies.length > 0)
    .map((raw) => {
      const indexOf = new Map(raw.tokens.map(({ id }, index) => [id, index]));
      return {
        ...toSentence(raw),
        tokens: raw.tokens.map(({ charOffset, POS }) => ({ ...toSpan(charOffset), tag: POS })),
        dependencies: raw.dependencies.map(({ t1, t2, type }) => ({
          head: indexOf.get(t1) ?? -1,
          child: indexOf.get(t2) ?? -1,
          type,
        })),
      };
    });
}

function readXml(data: string, corpus: Ppi5Corpus): string {
  const name = `${corpus.replace("AIMed", "AImed")}-learning-format.xml.gz`;
  return gunzipSync(readFileSync(join(data, "corpora/ppi5/learning-format", name))).toString();
}

function parseSentences(xml: string): RawSentence[] {
  const sentences: RawSentence[] = [];
  let document: Attributes = {};
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    if (name === "document") document = attributes;
    else if (name === "sentence")
      sentences.push({ document, text: attributes.text, entities: [], pairs: [], tokens: [], dependencies: [] });
    else if (name === "entity") sentences.at(-1)?.entities.push(attributes);
    else if (name === "pair") sentences.at(-1)?.pairs.push(attributes);
    else if (name === "token") sentences.at(-1)?.tokens.push(attributes);
    else if (name === "dependency") sentences.at(-1)?.dependencies.push(attributes);
  });
  parser.write(xml).close();
  return sentences;
}

function toSentence({ document, text, entities: rawEntities, pairs: rawPairs }: RawSentence): LabelledSentence {
  const pieces = rawEntities.map(({ charOffset }) => charOffset.split(",").map(toSpan));
  const entities = rawEntities
    .map(({ id, type = "protein" }, index) => ({ ...ownPiece(pieces[index], pieces.flat()), type, identity: id }))
    .sort(inTextOrder);
  const pairs = rawPairs.map(({ e1, e2, interaction }) => {
    const ends = [e1, e2].map((id) => entities.findIndex((entity) => entity.identity === id));
    return { first: Math.min(...ends), second: Math.max(...ends), interacts: interaction === "True" };
  });
  return { document: document.id, pmid: document.PMID ?? document.origId, text, entities, pairs };
}

/** The format's offsets include their end. */
function toSpan(offsets: string): Span {
  const [start, last] = offsets.split("-").map(Number);
  return { start, end: last + 1 };
}

/** A discontinuous name, such as "alpha" and "catenin" in "alpha- and beta-catenin", stands at its least shared piece. */
function ownPiece(own: Span[], all: Span[]): Span {
  const sharers = ({ start, end }: Span): number =>
    all.filter((other) => other.start < end && start < other.end).length;
  return own.reduce((best, piece) => (sharers(piece) < sharers(best) ? piece : best));
}
