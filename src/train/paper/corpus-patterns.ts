import { readBc6pmSentences } from "../../corpora/bc6pm-sentences.ts";
import { readBionlpGe09 } from "../../corpora/bionlp-ge09.ts";
import { readComplextome } from "../../corpora/complextome.ts";
import type { LabelledSentence } from "../../corpora/labelled-sentence.ts";
import { ppiGoldPmids } from "../../corpora/ppi-gold.ts";
import { readPpi5 } from "../../corpora/ppi5.ts";
import { builtInConcepts } from "../../extract/patterns/grammar.ts";
import type { Induction, LabelLevel } from "../../extract/patterns/induce.ts";
import { corpusExamples, induceFromBothForms, type TextExample } from "./examples.ts";

/** LLL and IEPA are left out because they are mostly about regulation, and BioRelEx because it has no PMIDs to check. */
const PPI5_TRAINING = ["AIMed", "BioInfer", "HPRD50"] as const;

/** The patterns of the corpora with sentence labels, and of BC6PM with its document labels. None sees a benchmark article. */
export function induceCorpusPatterns(data: string): Record<LabelLevel, Induction> {
  const heldOut = new Set([...ppiGoldPmids(data), ...readComplextome(data, "test").map(({ pmid }) => pmid)]);
  const examplesOf = (sentences: LabelledSentence[]): TextExample[] =>
    corpusExamples(sentences.filter(({ pmid }) => !heldOut.has(pmid)));
  const labelled = examplesOf(
    withoutRepeatedArticles([
      (["train", "dev"] as const)
        .flatMap((split) => readComplextome(data, split))
        .flatMap(({ sentences }) => sentences),
      readBionlpGe09(data),
      ...PPI5_TRAINING.map((corpus) => readPpi5(data, corpus)),
    ]),
  );
  // Each of these sentences has a gold pair, so on them alone every pattern would look precise.
  const distant = examplesOf(readBc6pmSentences(data));
  return {
    sentences: induceFromBothForms(labelled, builtInConcepts(), "sentences"),
    documents: induceFromBothForms(distant, builtInConcepts(), "documents", labelled),
  };
}

/** An abstract that two corpora share would give each of its snippets a support of two. */
function withoutRepeatedArticles(corpora: readonly LabelledSentence[][]): LabelledSentence[] {
  const seen = new Set<string>();
  return corpora.flatMap((corpus) => {
    const fresh = corpus.filter(({ pmid }) => !seen.has(pmid));
    for (const { pmid } of fresh) seen.add(pmid);
    return fresh;
  });
}
