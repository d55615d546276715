import type { Finding } from "../finding.ts";
import type { GroundedArticle } from "../grounded.ts";
import { contextFinding, distinctProteins } from "./rules.ts";

/** A panel that names more proteins than this does not say which of them meet. */
const MAX_PANEL_PROTEINS = 5;

/**
 * A panel that names a detection method often gives the bait in one sentence and the prey in another. Where it names
 * only one protein, the other is the one that the caption's title names.
 */
export function findInPanels({ context }: GroundedArticle): Finding[] {
  return context.panels.flatMap(({ letters, sentences }, index, panels) => {
    if (!sentences.some((sentence) => context.namedIn(sentence).length > 0)) return [];
    let mentions = distinctProteins(sentences.flatMap((sentence) => sentence.mentions));
    if (mentions.length === 1 && letters.length > 0) {
      const opening = panels.slice(Math.max(0, index - 26), index).findLast((panel) => panel.letters.length === 0);
      const title = opening && opening.figure === panels[index].figure ? opening.sentences[0].mentions : [];
      mentions = distinctProteins([...mentions, ...title]).sort((first, second) => first.start - second.start);
    }
    if (mentions.length > MAX_PANEL_PROTEINS) return [];
    return mentions.flatMap((second, position) => {
      const sentence = sentences.find((candidate) => candidate.mentions.includes(second));
      const earlier = mentions.slice(0, position);
      if (!sentence) return [];
      return earlier
        .filter((first) => first.start < sentence.start)
        .map((first) => contextFinding("caption-panel", sentence, first, second));
    });
  });
}
