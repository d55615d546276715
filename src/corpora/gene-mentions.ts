/** The gene and protein names of the corpora that recognition learns from beside BC2GM. */
import { basename, join } from "node:path";
import type { Span } from "../model/span.ts";
import { buildArticle } from "../read/article-builder.ts";
import { readBioid } from "./bioid.ts";
import type { ComplextomeSplit } from "./complextome.ts";
import type { MentionDocument } from "./mention-document.ts";
import { type AnnotatedArticle, readPubtatorCorpus } from "./pubtator-corpus.ts";
import { parseStandoff } from "./standoff.ts";
import { readTarball } from "./tarball.ts";

function documentOf(pmid: string, text: string, mentions: Span[]): MentionDocument {
  const drafts = text.split("\n").map((line) => ({ kind: "paragraph", section: "body", text: line }) as const);
  return { article: buildArticle({ id: pmid, metadata: { pmid } }, drafts), mentions, alternatives: [] };
}

function withTypes({ article, annotations }: AnnotatedArticle, types: RegExp): MentionDocument {
  return { article, mentions: annotations.filter(({ type }) => types.test(type)), alternatives: [] };
}

/** GNormPlus, NLM-Gene or BioRED; `file` is relative to the corpora's folder. */
export function readPubtatorNames(data: string, file: string): MentionDocument[] {
  return readPubtatorCorpus(data, file).map((annotated) => withTypes(annotated, /^(?:Gene|FamilyName)/));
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

export function readBioidNames(data: string): MentionDocument[] {
  return readBioid(data).map((annotated) => withTypes(annotated, /^(?:Uniprot|NCBI gene|protein|gene)$/));
}
