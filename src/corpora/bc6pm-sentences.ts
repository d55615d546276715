/** Distant labels from the relation training set of BioCreative VI's Precision Medicine track (Islamaj Dogan et al. 2019). */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { labelledSentences } from "./labelled-document.ts";
import { type LabelledSentence, unorderedKey } from "./labelled-sentence.ts";

interface BiocPassage {
  text: string;
  offset: number;
  annotations: { infons: Record<string, string>; locations: { offset: number; length: number }[] }[];
}

interface BiocDocument {
  id: string;
  passages: BiocPassage[];
  relations: { infons: { Gene1: string; Gene2: string } }[];
}

/**
 * Two genes "interact" in every sentence of an abstract whose gold relates them, whatever that sentence says. The gold
 * holds only interactions that a mutation affects, so only sentences with a gold pair are kept, and their other pairs
 * count as wrong. Identities are Entrez Gene ids.
 */
export function readBc6pmSentences(data: string): LabelledSentence[] {
  return readBc6pmDocuments(data, "TrainingSet").flatMap(({ id, passages, relations }) => {
    const gold = new Set(relations.map(({ infons }) => unorderedKey(infons.Gene1, infons.Gene2)));
    return passages.flatMap(({ text, offset, annotations }) => {
      const entities = annotations.map(({ infons, locations: [location] }) => {
        const start = location.offset - offset;
        return { start, end: start + location.length, type: infons.type, identity: infons["NCBI GENE"] };
      });
      return labelledSentences({ id, pmid: id, text, entities }, (first, second) => ({
        interacts: first.identity !== second.identity && gold.has(unorderedKey(first.identity, second.identity)),
      })).filter(({ pairs }) => pairs.some((pair) => pair.interacts));
    });
  });
}

export function bc6pmTestPmids(data: string): string[] {
  return readBc6pmDocuments(data, "TestSet").map(({ id }) => id);
}

export function readBc6pmDocuments(data: string, set: "TrainingSet" | "TestSet"): BiocDocument[] {
  const packed = readFileSync(join(data, `corpora/bc6pm/PMtask_Relations_${set}.json.gz`));
  return JSON.parse(gunzipSync(packed).toString()).documents;
}
