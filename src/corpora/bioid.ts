/** BioCreative VI's Bio-ID: figure captions that SourceData's curators annotated. */
import { join } from "node:path";
import { decodeXML } from "entities";
import type { Article } from "../model/article.ts";
import type { Span } from "../model/span.ts";
import { buildArticle } from "../read/article-builder.ts";
import type { SpeciesDocument } from "./linnaeus.ts";
import { readTarball } from "./tarball.ts";
import { vocabularyRows } from "./vocabulary.ts";

export interface BioidArticle {
  /** One passage a caption. Its id is the number of its PMCID. */
  article: Article;
  /** The type is the corpus's own: "Uniprot:Q14457", "protein:name", "CVCL_0030". */
  annotations: (Span & { type: string })[];
}

const CAPTION = /<passage>.*?<text>(.*?)<\/text>(.*?)<\/passage>/gs;
const ANNOTATION = /key="type">([^<]*)<.*?<location offset="(\d+)" length="(\d+)"/gs;

export function readBioid(data: string): BioidArticle[] {
  return [...readTarball(join(data, "corpora/bioid/train.tar.gz"))].flatMap(([path, xml]) => {
    const id = /caption_bioc\/(\d+)\.xml$/.exec(path)?.[1];
    if (id === undefined) return [];
    const captions = Array.from(xml.toString().matchAll(CAPTION), ([, text, tags]) => ({
      text: decodeXML(text),
      tags,
    }));
    const article = buildArticle(
      { id, metadata: { pmcid: `PMC${Number(id)}` } },
      captions.map(({ text }) => ({ kind: "figure-caption", section: "results", text })),
    );
    const annotations = captions.flatMap(({ text, tags }, index) => {
      const bytes = Buffer.from(text);
      const offsetOf = (byte: number): number => article.passages[index].start + bytes.toString("utf8", 0, byte).length;
      return Array.from(tags.matchAll(ANNOTATION), ([, type, offset, length]) => ({
        start: offsetOf(Number(offset)),
        end: offsetOf(Number(offset) + Number(length)),
        type: decodeXML(type),
      }));
    });
    return [{ article, annotations }];
  });
}

/** Each cell line with its species in Cellosaurus, or 0 if that lacks the line. */
export function readBioidCellLines(data: string): SpeciesDocument[] {
  const taxids = new Map(
    vocabularyRows(data, "cellosaurus/species-to-taxid.tsv.gz").map(([name, id]) => [name, Number(id)]),
  );
  const species = new Map(
    vocabularyRows(data, "cellosaurus/Cellosaurus.tsv.gz").map(([, id, name]) => [id, taxids.get(name)]),
  );
  return readBioid(data).map(({ article, annotations }) => ({
    article,
    mentions: annotations
      .filter(({ type }) => type.startsWith("CVCL_"))
      .map(({ start, end, type }) => ({ start, end, taxid: species.get(type.split("|")[0]) ?? 0 })),
  }));
}
