/** The BioNLP 2009 shared task (Kim et al. 2009): its Binding events with two or more themes, as pairs. */
import { basename, join } from "node:path";
import type { Assertion } from "../model/interaction.ts";
import { labelledSentences } from "./labelled-document.ts";
import { type LabelledSentence, unorderedKey } from "./labelled-sentence.ts";
import { parseStandoff, type Standoff } from "./standoff.ts";
import { readTarball } from "./tarball.ts";

/** The task's Binding includes binding to a gene, which shows in the site or in the words after the theme. */
const DNA_SITE = /promoter|enhancer|element|\bgenes?\b|\bsites?\b|sequence|\bLTR\b|\bDNA\b|\bbox\b/i;
const CHARACTERS_AFTER_THEME = 14;

/** The training and development sets; the test set has no gold events. */
export function readBionlpGe09(data: string): LabelledSentence[] {
  const files = readTarball(join(data, "corpora/bionlp-ge09/data.tar.gz"));
  const paths = [...files.keys()].filter((path) => path.endsWith(".a2") && !path.includes("test/"));
  return paths.sort().flatMap((path) => {
    const pmid = basename(path, ".a2");
    const [text, proteins, events] = ["txt", "a1", "a2"].map((ending) =>
      String(files.get(path.replace(/a2$/, ending))),
    );
    const standoff = parseStandoff(`${proteins}\n${events}`);
    const bound = boundPairs(standoff, text);
    const entities = [...standoff.entities.values()].filter((entity) => entity.type === "Protein");
    return labelledSentences({ id: pmid, pmid, text, entities }, (first, second) => {
      const assertion = bound.get(unorderedKey(first.identity, second.identity));
      return assertion ? { interacts: true, assertion } : { interacts: false };
    });
  });
}

function boundPairs({ entities, links }: Standoff, text: string): Map<string, Assertion> {
  const bound = new Map<string, Assertion>();
  for (const { id, targets } of links.filter((link) => link.type === "Binding")) {
    const [themes, sites] = ["Theme", "Site"].map((role) =>
      targets.flatMap((target) => (target.role.startsWith(role) ? (entities.get(target.id) ?? []) : [])),
    );
    const context = [
      ...sites.map(({ start, end }) => text.slice(start, end)),
      ...themes.map(({ end }) => text.slice(end, end + CHARACTERS_AFTER_THEME)),
    ];
    if (context.some((words) => DNA_SITE.test(words))) continue;
    const has = (type: string): boolean => links.some((link) => link.type === type && link.targets[0].id === id);
    const assertion = has("Negation") ? "negated" : has("Speculation") ? "speculated" : "affirmed";
    for (const first of themes) {
      for (const second of themes)
        if (first !== second) bound.set(unorderedKey(first.identity, second.identity), assertion);
    }
  }
  return bound;
}
