/** Full-text sentences of the article pool, with the model-made labels of `resources/pairs/pool-labels.tsv`. */
import { resourceRows } from "../assets/resource-table.ts";
import { hashText } from "../learn/hash.ts";
import { readArticleFile } from "../read/index.ts";
import { segment } from "../text/segment.ts";
import {
  type LabelledEntity,
  type LabelledPair,
  type LabelledSentence,
  labelPairs,
  unorderedKey,
} from "./labelled-sentence.ts";
import { poolPath } from "./pool.ts";

const LETTERS = "abcdef";

/** The labels hold no text, so a sentence that the readers no longer give letter for letter is left out. */
export async function readPoolSentences(data: string): Promise<LabelledSentence[]> {
  const rows = resourceRows("pairs/pool-labels.tsv");
  const sentences: LabelledSentence[] = [];
  for (const file of new Set(rows.map(([file]) => file))) {
    const rowsByHash = new Map(rows.filter((row) => row[0] === file).map((row) => [Number.parseInt(row[1], 16), row]));
    for await (const article of readArticleFile(poolPath(data, file))) {
      for (const { start, end } of segment(article).sentences) {
        const text = article.text.slice(start, end);
        const hash = hashText(text) >>> 0;
        const row = rowsByHash.get(hash);
        if (!row) continue;
        rowsByHash.delete(hash);
        sentences.push({ document: file, pmid: article.metadata.pmid ?? "", text, ...parseLabels(row[2], row[3]) });
      }
    }
  }
  return sentences;
}

/** Only the mentions that state an interaction are labelled with it; their proteins' other mentions get no label. */
export function parseLabels(names: string, labels: string): Pick<LabelledSentence, "entities" | "pairs"> {
  const entities = names.split(" ").map((name): LabelledEntity => {
    const [start, end, identity] = name.split(/[-:]/);
    return { start: Number(start), end: Number(end), type: "protein", identity };
  });
  const listed = labels.split(" ");
  const proteinsOf = (label: string): string =>
    unorderedKey(
      ...([...label.slice(-2)].map((letter) => entities[LETTERS.indexOf(letter)].identity) as [string, string]),
    );
  const notNegative = new Set(listed.filter((label) => label !== "-").map(proteinsOf));
  const pairs = labelPairs([...LETTERS.slice(0, entities.length)], (first, second) => {
    if (listed.includes(first + second)) return { interacts: true };
    return notNegative.has(proteinsOf(first + second)) ? undefined : { interacts: false };
  });
  const differs = ({ first, second }: LabelledPair): boolean => entities[first].identity !== entities[second].identity;
  return { entities, pairs: pairs.filter(differs) };
}
