import type { Mention } from "../model/mention.ts";
import { resolveAnaphor } from "./beyond/anaphora.ts";
import { type Finding, MIN_EVIDENCE_SCORE } from "./finding.ts";
import type { GroundedArticle } from "./grounded.ts";
import { classifyPairs, type PairClassifier } from "./pairs/classifier.ts";
import { mayHaveCue } from "./pairs/screen.ts";
import type { ProteinSentence } from "./sentences.ts";
import { splitWords, type Word } from "./words.ts";

/** A sentence with more mentions than this is a run-on list, taken in windows so that its analysis stays small. */
const WINDOW_MENTIONS = 200;
const OVERLAP = 8;

/** "Cdk4/6 complexes" are those of either kinase: the members of one compressed name are not stated to meet. */
function areTwo(text: string, first: Mention, second: Mention): boolean {
  const isCompressed = second.start === first.end + 1 && text[first.end] === "/" && second.end - second.start <= 2;
  return first.protein !== second.protein && !(isCompressed && /\d/.test(text[second.start]));
}

/** Runs the pair classifier over each sentence of running text that names two proteins, or one and a pronoun. */
export function findByClassifier({ segmented, sentences }: GroundedArticle, classifier: PairClassifier): Finding[] {
  const classify = (sentence: ProteinSentence, mentions: Mention[], words: Word[]): Finding[] =>
    classifyPairs(words, classifier, (first, second) =>
      areTwo(segmented.article.text, mentions[first], mentions[second]),
    ).map(({ first, second, probability, assertion, rule }) => ({
      sentence,
      first: mentions[first],
      second: mentions[second],
      score: probability,
      assertion,
      rule,
    }));

  const classifyInWindows = (sentence: ProteinSentence): Finding[] =>
    Array.from({ length: Math.ceil(sentence.mentions.length / WINDOW_MENTIONS) }, (_, window) => {
      const mentions = sentence.mentions.slice(window * WINDOW_MENTIONS, (window + 1) * WINDOW_MENTIONS + OVERLAP);
      const range = { start: mentions[0].start, end: mentions[mentions.length - 1].end };
      const findings = classify(sentence, mentions, splitWords(segmented.article.text, range, mentions));
      return findings.filter(({ score }) => score >= MIN_EVIDENCE_SCORE);
    }).flat();

  return sentences.flatMap((sentence) => {
    const { mentions, passage } = sentence;
    if (passage.kind === "table" || passage.section === "back") return [];
    if (mentions.length > WINDOW_MENTIONS) return classifyInWindows(sentence);
    const anaphor = resolveAnaphor(sentence, sentences[sentence.index - 1]);
    if (!anaphor) {
      const hasPair = mentions.some(({ protein }) => protein !== mentions[0].protein);
      const isWorthParsing = hasPair && mayHaveCue(segmented.tokens, segmented.sentences[sentence.index]);
      return isWorthParsing ? classify(sentence, mentions, sentence.words) : [];
    }
    const withPronoun = [anaphor.mention, ...mentions];
    const span = { start: sentences[sentence.index - 1].start, end: sentence.end };
    return classify(sentence, withPronoun, splitWords(segmented.article.text, sentence, withPronoun)).map((finding) =>
      finding.first === anaphor.mention
        ? { ...finding, span, first: anaphor.antecedent, rule: `anaphora: ${finding.rule}` }
        : finding,
    );
  });
}
