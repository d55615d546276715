/** The gene and protein names of the corpora that recognition learns from beside BC2GM. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { decodeXML } from "entities";
import type { Span } from "../model/span.ts";
import { buildArticle } from "../read/article-builder.ts";
import type { ComplextomeSplit } from "./complextome.ts";
import type { MentionDocument } from "./mention-document.ts";
import { parseStandoff } from "./standoff.ts";
import { readTarball } from "./tarball.ts";

function documentOf(pmid: string, text: string, mentions: Span[]): MentionDocument {
  const drafts = text.split("\n").map((line) => ({ kind: "paragraph", section: "body", text: line }) as const);
  return { article: buildArticle({ id: pmid, metadata: { pmid } }, drafts), mentions, alternatives: [] };
}

/** GNormPlus, NLM-Gene or BioRED; `file` is relative to the corpora's folder. */
export function readPubtatorNames(data: string, file: string): MentionDocument[] {
  const records = readFileSync(join(data, "corpora", file), "utf8")
    .trim()
    .split(/(?:\r?\n){2,}/);
  return records.map((record) => {
    const [title, abstract, ...rows] = record.split(/\r?\n/);
    const text = [title, abstract].map((line) => line.replace(/^\d+\|.\|/, "")).join("\n");
    const mentions = rows
      .map((row) => row.split("\t"))
      .filter(([, , , , type]) => /^(?:Gene|FamilyName)/.test(type))
      .map(([, start, end]) => ({ start: +start, end: +end }));
    return documentOf(title.split("|")[0], text, mentions);
  });
}

export function readComplextomeNames(data: string, split: ComplextomeSplit): MentionDocument[] {
  const files = readTarball(join(data, "corpora/complextome/splits.tar.gz"));
  const paths = [...files.keys()].filter((path) => path.includes(`/${split}-set/`) && path.endsWith(".ann"));
  return paths.sort().map((path) => {
    const entities = [...parseStandoff(String(files.get(path))).entities.values()];
    const mentions = entities.filter(({ type }) => /Protein|Family|Complex/.test(type));
    return documentOf(basename(path, ".ann").split("_")[0], String(files.get(path.replace(/ann$/, "txt"))), mentions);
  });
}

const CAPTION = /<passage>.*?<text>(.*?)<\/text>(.*?)<\/passage>/gs;
const GENE = /key="type">(?:Uniprot|NCBI gene|protein|gene):.*?<location offset="(\d+)" length="(\d+)"/gs;
export function readBioidNames(data: string): MentionDocument[] {
  return [...readTarball(join(data, "corpora/bioid/train.tar.gz"))].flatMap(([path, xml]) => {
    const id = /caption_bioc\/0*(\d+)\.xml$/.exec(path)?.[1];
    if (id === undefined) return [];
    const captions = Array.from(xml.toString().matchAll(CAPTION), ([, text, tags]) => ({
      text: decodeXML(text),
      tags,
    }));
    const article = buildArticle(
      { id, metadata: { pmcid: `PMC${id}` } },
      captions.map(({ text }) => ({ kind: "figure-caption", section: "results", text })),
    );
    const mentions = captions.flatMap(({ text, tags }, index) => {
      const offsetOf = (bytes: number): number =>
        article.passages[index].start + Buffer.from(text).toString("utf8", 0, bytes).length;
      return Array.from(tags.matchAll(GENE), ([, offset, length]) => ({
        start: offsetOf(Number(offset)),
        end: offsetOf(Number(offset) + Number(length)),
      }));
    });
    return [{ article, mentions, alternatives: [] }];
  });
}
