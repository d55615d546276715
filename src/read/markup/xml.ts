import { SaxesParser } from "saxes";
import { checkElementDepth } from "../limits.ts";
import type { Element } from "./tree.ts";
import { entityResolver } from "./xml-entities.ts";

export interface XmlOptions {
  /** The start of the file that `xml` was cut from, for its entity declarations. */
  prolog?: string;
  /** Elements that the caller would skip. Most are cut out before parsing, and then cost nothing. */
  omit?: readonly string[];
}

const EXCERPT_LENGTH = 40;

class MalformedXml extends Error {}

/** The root element of well-formed XML. */
export function parseXml(xml: string, { prolog = "", omit = [] }: XmlOptions = {}): Element {
  // Blank lines before the declaration are not well formed, but they are common and harmless.
  const start = Math.max(0, xml.search(/\S/));
  const kept: string[] = [];
  let position = start;
  for (const [from, to] of elementsNamed(xml, omit)) {
    kept.push(xml.slice(position, from));
    position = to;
  }
  kept.push(xml.slice(position));
  try {
    return parseWhole(kept.join(""), prolog);
  } catch (error) {
    if (!(error instanceof MalformedXml) || kept.length === 1) throw error;
    // A cut may have split a comment: only the whole text gives the true verdict.
    return parseWhole(xml.slice(start), prolog);
  }
}

function parseWhole(xml: string, prolog: string): Element {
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
    // An excerpt can be searched for, where a line number within one record could not be found.
    const excerpt = xml
      .slice(Math.max(0, parser.position - EXCERPT_LENGTH), parser.position)
      .replace(/[\s\p{Cc}]+/gu, " ");
    throw new MalformedXml(
      ending ? `truncated or malformed XML (${cause})` : `malformed XML near "${excerpt}" (${cause})`,
    );
  });

  parser.write(xml);
  ending = true;
  parser.close();
  return document.children[0] as Element;
}

/** The outermost elements with one of these names, found by their tags alone. */
function* elementsNamed(xml: string, names: readonly string[]): Iterable<[number, number]> {
  if (names.length === 0) return;
  // Leading with the name rather than with the ubiquitous "<" lets the search skip ahead.
  const opening = new RegExp(`(${names.join("|")})(?<=<(?:${names.join("|")}))(?:\\s[^<>]*)?>`, "g");
  for (let match = opening.exec(xml); match; match = opening.exec(xml)) {
    if (match[0].endsWith("/>")) continue;
    // The next tag of this name closes it. Nested namesakes are rare, and left to the parser.
    const closing = `</${match[1]}>`;
    const nextTag = new RegExp(`${match[1]}(?<=</?${match[1]})[\\s/>]`, "g");
    nextTag.lastIndex = opening.lastIndex;
    const end = (nextTag.exec(xml)?.index ?? 0) - "</".length;
    if (end < 0 || !xml.startsWith(closing, end)) return;
    opening.lastIndex = end + closing.length;
    yield [match.index - "<".length, opening.lastIndex];
  }
}
