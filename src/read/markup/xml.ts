import { SaxesParser } from "saxes";
import { checkElementDepth } from "../limits.ts";
import type { Element } from "./tree.ts";
import { entityResolver } from "./xml-entities.ts";

export interface XmlOptions {
  /** The start of the file that `xml` was cut from, for its entity declarations. */
  prolog?: string;
  /** Stretches, in order, that the caller does not need: whole elements, which then cost no parsing. */
  omit?: Iterable<[start: number, end: number]>;
}

class MalformedXml extends Error {}

/** The root element of well-formed XML. */
export function parseXml(xml: string, { prolog = "", omit = [] }: XmlOptions = {}): Element {
  try {
    return parseAround(xml, prolog, omit);
  } catch (error) {
    if (!(error instanceof MalformedXml)) throw error;
    // A cut may have split a comment, and it shifts line numbers: only the whole text gives the true verdict.
    return parseAround(xml, prolog, []);
  }
}

function parseAround(xml: string, prolog: string, omit: Iterable<[number, number]>): Element {
  const parser = new SaxesParser();
  const document: Element = { name: "", attributes: {}, children: [] };
  const ancestors: Element[] = [];
  let current = document;
  let ending = false;
  let resolveEntity = entityResolver(prolog);
  const addText = (text: string): void => {
    if (current !== document) current.children.push(text);
  };

  parser.ENTITIES = new Proxy({}, { get: (_, name) => resolveEntity(String(name)) });
  parser.on("doctype", (doctype) => {
    resolveEntity = entityResolver(doctype);
  });
  parser.on("opentag", ({ name, attributes }) => {
    const element: Element = { name, attributes, children: [] };
    current.children.push(element);
    checkElementDepth(ancestors.push(current));
    current = element;
  });
  parser.on("closetag", () => {
    current = ancestors.pop() ?? document;
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: /, "").replace(/\.$/, "");
    throw new MalformedXml(ending ? `truncated XML (${cause})` : `malformed XML at line ${parser.line} (${cause})`);
  });

  // Blank lines before the declaration are not well formed, but they are common and harmless.
  let position = Math.max(0, xml.search(/\S/));
  for (const [start, end] of omit) {
    parser.write(xml.slice(position, start));
    position = end;
  }
  parser.write(xml.slice(position));
  ending = true;
  parser.close();
  return document.children[0] as Element;
}

/** The outermost elements with one of these names, found by their tags alone, for `XmlOptions.omit`. */
export function* elementsNamed(xml: string, names: readonly string[]): Iterable<[number, number]> {
  const opening = new RegExp(`<(${names.join("|")})(?:\\s[^<>]*)?>`, "g");
  for (let match = opening.exec(xml); match; match = opening.exec(xml)) {
    if (match[0].endsWith("/>")) continue;
    const closing = `</${match[1]}>`;
    const end = xml.indexOf(closing, opening.lastIndex);
    if (end < 0) return;
    // Nested namesakes are rare, and left to the parser.
    if (xml.slice(opening.lastIndex, end).includes(`<${match[1]}`)) return;
    opening.lastIndex = end + closing.length;
    yield [match.index, opening.lastIndex];
  }
}
