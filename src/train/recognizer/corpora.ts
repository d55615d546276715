/** The texts that the recogniser learns from, less every document that something is scored on. */
import { join } from "node:path";
import { bc2gmTestPmids, readBc2gmTraining } from "../../corpora/bc2gm.ts";
import { bc6pmTestPmids } from "../../corpora/bc6pm-sentences.ts";
import { NLM_GENE_TEST, readBc2gn, SPECIES_ASSIGNMENT_TEST } from "../../corpora/gene-identities.ts";
import { readBioidNames, readComplextomeNames, readPubtatorNames } from "../../corpora/gene-mentions.ts";
import type { MentionDocument } from "../../corpora/mention-document.ts";
import { ppiGoldPmids } from "../../corpora/ppi-gold.ts";
import type { Article } from "../../model/article.ts";
import { readInputs } from "../../read/all.ts";

interface MentionCorpus {
  /** Names the annotators' way of marking names, which is not BC2GM's. */
  convention: string;
  documents: MentionDocument[];
}

export async function readMentionCorpora(data: string): Promise<{ bc2gm: MentionDocument[]; others: MentionCorpus[] }> {
  const goldPmids = ppiGoldPmids(data);
  const bc2gm = (await readBc2gmTraining(data)).filter((document) => !goldPmids.has(pmidOf(document)));
  const taken = new Set([
    ...goldPmids,
    ...(await bc2gmTestPmids(data)),
    ...bc6pmTestPmids(data),
    ...readBc2gn(data).map(({ article }) => article.id),
    ...[NLM_GENE_TEST, SPECIES_ASSIGNMENT_TEST].flatMap((file) => readPubtatorNames(data, file).map(pmidOf)),
    ...bc2gm.map(pmidOf),
  ]);
  const others = Object.entries({
    gnormplus: readPubtatorNames(data, "gnormplus/GNormPlus_Train.PubTator"),
    "nlm-gene": readPubtatorNames(data, "nlm-gene/NLMgene_Train.PubTator"),
    biored: ["Train", "Dev", "Test"].flatMap((split) => readPubtatorNames(data, `biored/${split}.PubTator`)),
    complextome: readComplextomeNames(data, "train"),
    bioid: readBioidNames(data),
  }).map(([convention, all]) => {
    const documents = all.filter((document) => !taken.has(pmidOf(document)));
    for (const document of documents) taken.add(pmidOf(document));
    return { convention, documents };
  });
  return { bc2gm, others };
}

export async function readPoolArticles(data: string): Promise<Article[]> {
  const goldPmids = ppiGoldPmids(data);
  const articles: Article[] = [];
  for await (const article of readInputs([join(data, "articles/oa-pool/jats")])) {
    if (!goldPmids.has(article.id)) articles.push(article);
  }
  return articles;
}

export function pmidOf({ article }: MentionDocument): string {
  return article.metadata.pmid ?? article.id;
}
