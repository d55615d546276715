import type { Draft } from "../draft.ts";
import { child, childrenNamed, type Element, rawText, textOf } from "../markup/tree.ts";
import { parseXml } from "../markup/xml.ts";
import { draftOfBioc, type Infons } from "./bioc.ts";

export function readBiocXml(xml: string, header: string): Draft {
  const document = parseXml(xml, { prolog: header, omit: ["annotation", "relation"] });
  return draftOfBioc({
    source: /<source>([^<]*)/.exec(header)?.[1].trim() ?? "",
    id: textOf(child(document, "id")) ?? "",
    infons: infonsOf(document),
    passages: childrenNamed(document, "passage").map((passage) => ({
      infons: infonsOf(passage),
      text: rawText(child(passage, "text")) || sentencesOf(passage),
    })),
  });
}

function sentencesOf(passage: Element): string {
  return childrenNamed(passage, "sentence")
    .map((sentence) => rawText(child(sentence, "text")))
    .join(" ");
}

function infonsOf(element: Element): Infons {
  return Object.fromEntries(childrenNamed(element, "infon").map((infon) => [infon.attributes.key, rawText(infon)]));
}
