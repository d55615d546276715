/** Everything that the pair classifier learns from. */
import { bc6pmTestPmids, readBc6pmSentences } from "../../corpora/bc6pm-sentences.ts";
import { readBionlpGe09 } from "../../corpora/bionlp-ge09.ts";
import { readBiorelexPairs } from "../../corpora/biorelex-pairs.ts";
import { readComplextome } from "../../corpora/complextome.ts";
import type { LabelledSentence } from "../../corpora/labelled-sentence.ts";
import { readPoolSentences } from "../../corpora/pool-sentences.ts";
import { ppiGoldPmids, readPpiGold } from "../../corpora/ppi-gold.ts";
import { type ParsedSentence, PPI5_CORPORA, readPpi5, readPpi5Parses } from "../../corpora/ppi5.ts";
import { writeSentences } from "../../corpora/written-sentences.ts";
import { seededRandom } from "../../learn/random.ts";
import type { Job } from "../job.ts";

export type Corpus = (typeof PPI5_CORPORA)[number] | "ComplexTome" | "BioRelEx" | "GE09" | "BC6PM" | "pool" | "written";

export interface CorpusSentence extends LabelledSentence {
  corpus: Corpus;
}

export interface Material {
  sentences: CorpusSentence[];
  parses: ParsedSentence[];
}

const SENTENCES_PER_TEMPLATE = 30;

/** Less the articles of ppi-gold and of the ComplexTome and BC6PM test sets. */
export async function readMaterial({ data, seed }: Job): Promise<Material> {
  const from = (corpus: Corpus, sentences: LabelledSentence[]): CorpusSentence[] =>
    sentences.map((sentence) => ({ ...sentence, corpus }));
  const complextome = [...readComplextome(data, "train"), ...readComplextome(data, "dev")];
  const biorelex = [...readBiorelexPairs(data, "train"), ...readBiorelexPairs(data, "dev")];
  const test = readComplextome(data, "test");
  const heldOutTexts = [
    ...(await readPpiGold(data)).map(({ article }) => article.text),
    ...test.flatMap((document) => document.sentences.map(({ text }) => text)),
  ];
  const material = {
    sentences: [
      ...PPI5_CORPORA.flatMap((corpus) => from(corpus, readPpi5(data, corpus))),
      ...from(
        "ComplexTome",
        complextome.flatMap((document) => document.sentences),
      ),
      ...from("BioRelEx", notQuoting(heldOutTexts, biorelex)),
      ...from("GE09", readBionlpGe09(data)),
      ...from("BC6PM", readBc6pmSentences(data)),
      ...from("pool", notQuoting(heldOutTexts, await readPoolSentences(data))),
      ...from("written", writeSentences(SENTENCES_PER_TEMPLATE, seededRandom(seed))),
    ],
    parses: PPI5_CORPORA.flatMap((corpus) => readPpi5Parses(data, corpus)),
  };
  return without(material, new Set([...ppiGoldPmids(data), ...bc6pmTestPmids(data), ...test.map(({ pmid }) => pmid)]));
}

function without({ sentences, parses }: Material, pmids: ReadonlySet<string>): Material {
  return {
    sentences: sentences.filter(({ pmid }) => !pmids.has(pmid)),
    parses: parses.filter(({ pmid }) => !pmids.has(pmid)),
  };
}

const QUOTED_LETTERS = 50;

/** BioRelEx and much of the pool give no PMIDs, so a paper is dropped when one of its sentences begins as a stretch of `texts` does. */
function notQuoting(texts: readonly string[], sentences: readonly LabelledSentence[]): LabelledSentence[] {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  const all = letters(texts.join(""));
  const quoted = new Set(
    sentences
      .filter(({ text }) => all.includes(letters(text).slice(0, QUOTED_LETTERS)))
      .map(({ document }) => document),
  );
  return sentences.filter(({ document }) => !quoted.has(document));
}
