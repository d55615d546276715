import { join } from "node:path";
import { decodeXML } from "entities";
import { buildArticle } from "../read/article-builder.ts";
import type { SpeciesDocument } from "./linnaeus.ts";
import { readTarball } from "./tarball.ts";
import { vocabularyRows } from "./vocabulary.ts";

const CAPTION = /<passage>.*?<text>(.*?)<\/text>(.*?)<\/passage>/gs;
const CELL_LINE = /key="type">(CVCL_\w+)<.*?<location offset="(\d+)" length="(\d+)"/gs;

/** Bio-ID's captions, an article at a time, with each cell line's species in Cellosaurus, or 0 if that lacks the line. */
export function readBioidCellLines(data: string): SpeciesDocument[] {
  const taxids = new Map(
    vocabularyRows(data, "cellosaurus/species-to-taxid.tsv.gz").map(([name, id]) => [name, Number(id)]),
  );
  const species = new Map(
    vocabularyRows(data, "cellosaurus/Cellosaurus.tsv.gz").map(([, id, name]) => [id, taxids.get(name)]),
  );
  return [...readTarball(join(data, "corpora/bioid/train.tar.gz"))].flatMap(([path, xml]) => {
    const id = /caption_bioc\/(\d+)\.xml$/.exec(path)?.[1];
    if (id === undefined) return [];
    const captions = Array.from(xml.toString().matchAll(CAPTION), ([, text, tags]) => ({
      text: decodeXML(text),
      tags,
    }));
    const article = buildArticle(
      { id },
      captions.map(({ text }) => ({ kind: "figure-caption", section: "results", text })),
    );
    const mentions = captions.flatMap(({ text, tags }, index) => {
      const offsetOf = (bytes: number): number =>
        article.passages[index].start + Buffer.from(text).toString("utf8", 0, bytes).length;
      return Array.from(tags.matchAll(CELL_LINE), ([, line, offset, length]) => ({
        start: offsetOf(Number(offset)),
        end: offsetOf(Number(offset) + Number(length)),
        taxid: species.get(line) ?? 0,
      }));
    });
    return [{ article, mentions }];
  });
}
