import { join } from "node:path";
import { decodeXML } from "entities";
import { buildArticle } from "../read/article-builder.ts";
import type { AnnotatedArticle } from "./pubtator-corpus.ts";
import { readTarball } from "./tarball.ts";

const CAPTION = /<passage>.*?<text>(.*?)<\/text>(.*?)<\/passage>/gs;
const ANNOTATION = /key="type">([^<]*)<.*?<location offset="(\d+)" length="(\d+)"/gs;

/** Bio-ID's figure captions, an article at a time. `ids` is such as "Uniprot:P04637", and `type` its prefix. */
export function readBioid(data: string): AnnotatedArticle[] {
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
    const annotations = captions.flatMap(({ text, tags }, index) => {
      const offsetOf = (bytes: number): number =>
        article.passages[index].start + Buffer.from(text).toString("utf8", 0, bytes).length;
      return Array.from(tags.matchAll(ANNOTATION), ([, ids, offset, length]) => ({
        start: offsetOf(Number(offset)),
        end: offsetOf(Number(offset) + Number(length)),
        type: ids.split(/[:_]/)[0],
        ids,
      }));
    });
    return [{ article, annotations }];
  });
}
