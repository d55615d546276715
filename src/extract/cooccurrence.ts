/** The paper's baseline (2.3.4): any two proteins of one sentence, or of one caption, interact. */
import type { Passage } from "../model/article.ts";
import type { Mention } from "../model/mention.ts";
import type { Finding } from "./finding.ts";
import type { ProteinSentence } from "./sentences.ts";

/** More proteins than this make a list rather than a statement, and the pairs would grow with their square. */
const MAX_PROTEINS = 40;
/** Many times what a real article gives. */
const MAX_ARTICLE_PAIRS = 250_000;

export function isCaption({ kind }: Passage): boolean {
  return kind === "figure-caption" || kind === "table-caption";
}

/** The sentences of each caption. A caption of several paragraphs is one. */
export function captionsOf(sentences: readonly ProteinSentence[]): ProteinSentence[][] {
  const captions: ProteinSentence[][] = [];
  sentences.forEach((sentence, index) => {
    const { passage } = sentence;
    if (!isCaption(passage)) return;
    const previous = sentences[index - 1]?.passage;
    const continues =
      previous === passage ||
      (previous?.kind === passage.kind && passage.label !== undefined && previous.label === passage.label);
    if (continues) captions[captions.length - 1].push(sentence);
    else captions.push([sentence]);
  });
  return captions;
}

/** The most proteins that one of an article's `groups` may name. It is lower for a huge text made of lists. */
export function affordableProteins(groups: readonly (readonly ProteinSentence[])[]): number {
  const counts = groups.map(
    (group) => new Set(group.flatMap(({ mentions }) => mentions.map(({ protein }) => protein))).size,
  );
  const pairsUpTo = (limit: number): number =>
    counts.reduce((total, count) => total + (count > limit ? 0 : (count * (count - 1)) / 2), 0);
  let limit = MAX_PROTEINS;
  while (limit > 2 && pairsUpTo(limit) > MAX_ARTICLE_PAIRS) limit--;
  return limit;
}

/** Pairs every two proteins of `sentences`, which are consecutive and count as one, at their first mentions. */
export function cooccurrences(sentences: readonly ProteinSentence[], rule: string, maxProteins: number): Finding[] {
  const firstMentions = new Map<number, { mention: Mention; sentence: ProteinSentence; repeat?: Mention }>();
  for (const sentence of sentences) {
    for (const mention of sentence.mentions) {
      const known = firstMentions.get(mention.protein);
      if (known) known.repeat ??= mention;
      else firstMentions.set(mention.protein, { mention, sentence });
    }
  }
  if (firstMentions.size > maxProteins) return [];
  const span = { start: sentences[0].start, end: sentences[sentences.length - 1].end };
  return [...firstMentions.values()].flatMap(({ mention: first, sentence, repeat }, index, all) =>
    [...(repeat ? [repeat] : []), ...all.slice(index + 1).map(({ mention }) => mention)].map(
      (second): Finding => ({ sentence, span, first, second, score: 1, assertion: "affirmed", rule }),
    ),
  );
}
