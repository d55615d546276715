/** ComplexTome (Mehryary et al. 2024): complex formation in abstracts and full-text paragraphs. */
import { basename, join } from "node:path";
import { labelledSentences } from "./labelled-document.ts";
import { type LabelledSentence, unorderedKey } from "./labelled-sentence.ts";
import { parseStandoff } from "./standoff.ts";
import { readTarball } from "./tarball.ts";

export type ComplextomeSplit = "train" | "dev" | "test";

export interface ComplextomeDocument {
  id: string;
  pmid: string;
  sentences: LabelledSentence[];
  /** Every gold relation, also across sentences, as the `unorderedKey` of two identities. */
  relations: Set<string>;
}

/** The corpus's own system and its published scores cover relations between entities of type Protein alone. */
export function readComplextome(
  data: string,
  split: ComplextomeSplit,
  types: readonly string[] = ["Protein"],
): ComplextomeDocument[] {
  const files = readTarball(join(data, "corpora/complextome/splits.tar.gz"));
  const paths = [...files.keys()].filter((path) => path.includes(`/${split}-set/`) && path.endsWith(".ann"));
  return paths.sort().map((path) => {
    const id = basename(path, ".ann");
    const pmid = id.split("_")[0];
    const text = String(files.get(path.replace(/ann$/, "txt")));
    const standoff = parseStandoff(String(files.get(path)));
    const entities = [...standoff.entities.values()].filter((entity) => types.includes(entity.type));
    const relations = new Set<string>();
    for (const { type, targets } of standoff.links) {
      const [first, second] = targets.map((target) => standoff.entities.get(target.id));
      if (type !== "Complex_formation" || !first || !second) continue;
      if (entities.includes(first) && entities.includes(second))
        relations.add(unorderedKey(first.identity, second.identity));
    }
    const sentences = labelledSentences({ id, pmid, text, entities }, (first, second) => ({
      interacts: relations.has(unorderedKey(first.identity, second.identity)),
    }));
    return { id, pmid, sentences, relations };
  });
}
