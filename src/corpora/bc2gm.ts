/** BioCreative II Gene Mention (Smith et al. 2008): MEDLINE sentences, with alternative spans for their mentions. */
import { join } from "node:path";
import { lineBatches } from "../assets/file-lines.ts";
import type { Article } from "../model/article.ts";
import { InputError } from "../model/errors.ts";
import type { Span } from "../model/span.ts";
import { articleFromText } from "../read/article-builder.ts";
import type { MentionDocument } from "./mention-document.ts";

/** A line of a GENE.eval file. Its offsets do not count white space, and its `end` is exclusive, unlike the file's. */
export interface Bc2gmMention extends Span {
  sentence: string;
}

export interface Bc2gmGold {
  mentions: Bc2gmMention[];
  alternatives: Bc2gmMention[];
}

export type Bc2gmSplit = "train" | "test";

const SENTENCE_LINE = /^\s*([^\s|]+)\s+(\S.*)$/s;
const MENTION_LINE = /^\s*([^\s|]+)\|(\d+) (\d+)\s*(?:\||$)/;

async function* parsedLines<T>(path: string, form: string, parse: (line: string) => T | undefined): AsyncGenerator<T> {
  let number = 0;
  for await (const lines of lineBatches(path)) {
    for (const line of lines) {
      number++;
      if (line.trim() === "") continue;
      const parsed = /[\0\ufffd]/.test(line) ? undefined : parse(line);
      if (parsed === undefined) throw new InputError(path, `line ${number} is not UTF-8 text of the form "${form}"`);
      yield parsed;
    }
  }
}

/** Each line of a file such as test.in, as an article with the sentence's id. */
export function readBc2gmSentences(path: string): AsyncGenerator<Article> {
  return parsedLines(path, "identifier sentence", (line) => {
    const match = SENTENCE_LINE.exec(line);
    return match ? { ...articleFromText(match[1], match[2].trimEnd()), source: path } : undefined;
  });
}

export async function readBc2gmMentions(path: string): Promise<Bc2gmMention[]> {
  const mentions: Bc2gmMention[] = [];
  const lines = parsedLines(path, "identifier|start end|text", (line) => MENTION_LINE.exec(line) ?? undefined);
  for await (const [, sentence, start, last] of lines) mentions.push({ sentence, start: +start, end: +last + 1 });
  return mentions;
}

export async function readBc2gmGold(data: string, split: Bc2gmSplit): Promise<Bc2gmGold> {
  return {
    mentions: await readBc2gmMentions(bc2gmPath(data, split, "GENE.eval")),
    alternatives: await readBc2gmMentions(bc2gmPath(data, split, "ALTGENE.eval")),
  };
}

export function bc2gmPath(data: string, split: Bc2gmSplit, name = `${split}.in`): string {
  return join(data, "corpora/bc2gm", split, name);
}

/** The training sentences, with offsets into their texts. */
export async function readBc2gmTraining(data: string): Promise<MentionDocument[]> {
  const gold = await readBc2gmGold(data, "train");
  const [mentions, alternatives] = [bySentence(gold.mentions), bySentence(gold.alternatives)];
  const documents: MentionDocument[] = [];
  for await (const article of readBc2gmSentences(bc2gmPath(data, "train"))) {
    const offsets = Array.from(article.text.matchAll(/\S/g), ({ index }) => index);
    const inText = ({ start, end }: Span): Span => ({ start: offsets[start], end: offsets[end - 1] + 1 });
    documents.push({
      article: { ...article, metadata: { pmid: pmidOf(article.id) } },
      mentions: mentions.get(article.id)?.map(inText) ?? [],
      alternatives: alternatives.get(article.id)?.map(inText) ?? [],
    });
  }
  return documents;
}

/** The abstracts that the test sentences come from. */
export async function bc2gmTestPmids(data: string): Promise<Set<string>> {
  const pmids = new Set<string>();
  for await (const pmid of parsedLines(bc2gmPath(data, "test", "test.idmap"), "identifier", pmidOf)) pmids.add(pmid);
  return pmids;
}

/** "P00008997A0472" is a sentence of PMID 8997. */
function pmidOf(sentenceId: string): string | undefined {
  return /^P0*(\d+)/.exec(sentenceId)?.[1];
}

export function bySentence(mentions: readonly Bc2gmMention[]): Map<string, Bc2gmMention[]> {
  const groups = new Map<string, Bc2gmMention[]>();
  for (const mention of mentions) {
    if (!groups.get(mention.sentence)?.push(mention)) groups.set(mention.sentence, [mention]);
  }
  return groups;
}

/** Turns ordered, disjoint spans of an article's text into the corpus's offsets. */
export function bc2gmMentionsOf({ id, text }: Article, spans: readonly Span[]): Bc2gmMention[] {
  let position = 0;
  let counted = 0;
  const countTo = (offset: number): number => {
    counted += [...text.slice(position, offset).replace(/\s/g, "")].length;
    position = offset;
    return counted;
  };
  return spans.map(({ start, end }) => ({ sentence: id, start: countTo(start), end: countTo(end) }));
}
