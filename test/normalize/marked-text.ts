import { once } from "../../src/assets/resource-table.ts";
import { openLexicon } from "../../src/lexicon/lexicon.ts";
import type { Section } from "../../src/model/article.ts";
import type { NameSpan } from "../../src/model/mention.ts";
import { loadNormalizer, type NormalizeOptions, normalize } from "../../src/normalize/normalize.ts";
import { buildArticle } from "../../src/read/article-builder.ts";
import { recognizeSpecies } from "../../src/recognize/species.ts";
import { findAbbreviations } from "../../src/text/abbreviations.ts";
import { segment } from "../../src/text/segment.ts";

export const lexicon = openLexicon();
export const sharedNormalizer = once(() => loadNormalizer(lexicon));

/** A paragraph, or one for each section. Names stand in {braces}, so that no test depends on the recogniser. */
export type Marked = string | Partial<Record<Section, string>>;

export function recognized(marked: Marked) {
  const sections = Object.entries(typeof marked === "string" ? { results: marked } : marked) as [Section, string][];
  const drafts = sections.map(([section, text]) => ({
    kind: "paragraph" as const,
    section,
    text: text.replace(/[{}]/g, ""),
  }));
  const segmented = segment(buildArticle({ id: "test" }, drafts));
  const braced = sections.map(([, text]) => text).join("\n");
  const names = Array.from(braced.matchAll(/\{(.*?)\}/g), ({ 1: name, index }, count): NameSpan => {
    const start = index - 2 * count;
    return { start, end: start + name.length, confidence: 0.97 };
  });
  const species = recognizeSpecies(segmented, lexicon.taxonomy);
  return { segmented, names, species, abbreviations: findAbbreviations(segmented) };
}

export function ground(marked: Marked, options: Partial<NormalizeOptions> = {}, normalizer = sharedNormalizer()) {
  return normalize(recognized(marked), normalizer, { strategy: "learnt", threshold: 0, ...options });
}

/** Each protein's entry name, such as P53_HUMAN, or its name and kind if it has no entry. */
export function identities(marked: Marked, options: Partial<NormalizeOptions> = {}): string[] {
  return ground(marked, options).proteins.map(({ name, kind, entry }) =>
    entry ? (lexicon.find(entry.accession)?.names[0].text ?? "") : `${name} (${kind})`,
  );
}
