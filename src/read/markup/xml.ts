/**
 * A parser of XML into a tree. It jumps from tag to tag, reads attributes only when they are asked for, and passes over
 * unwanted elements. That makes it three times as fast on articles as a parser that visits every character.
 */
import { checkElementDepth } from "../limits.ts";
import type { Element, Node } from "./tree.ts";
import { entityExpander } from "./xml-entities.ts";

export interface XmlOptions {
  /** The start of the file that `xml` was cut from, for its entity declarations. */
  prolog?: string;
  /** Elements that the caller does not need. They are left out of the tree, and their content is not checked. */
  omit?: readonly string[];
}

const [SPACE, SLASH, LESS_THAN, GREATER_THAN, BANG, QUESTION_MARK] = Array.from(" /<>!?", (sign) => sign.charCodeAt(0));
const ATTRIBUTE = /\s+([^\s=<>/]+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')/g;
const REST_OF_START_TAG = new RegExp(`(?:${ATTRIBUTE.source})*\\s*/?>`, "y");
const REST_OF_END_TAG = /\s*>/y;
const DOCTYPE = /<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>/sy;
const EXCERPT_LENGTH = 40;

/** The root element. Tags must be well formed and must nest; a stray "&" or control character is let through. */
export function parseXml(xml: string, { prolog = "", omit = [] }: XmlOptions = {}): Element {
  return new XmlParser(xml.includes("\r") ? xml.replace(/\r\n?/g, "\n") : xml, prolog, omit).parse();
}

class XmlElement implements Element {
  readonly children: Node[] = [];
  private parsed: Element["attributes"] | undefined;

  constructor(
    readonly name: string,
    private readonly restOfTag: string,
    private readonly expand: (text: string) => string,
  ) {}

  get attributes(): Element["attributes"] {
    if (this.parsed) return this.parsed;
    this.parsed = {};
    ATTRIBUTE.lastIndex = 0;
    for (let match = ATTRIBUTE.exec(this.restOfTag); match; match = ATTRIBUTE.exec(this.restOfTag)) {
      this.parsed[match[1]] = this.expand(match[2] ?? match[3]);
    }
    return this.parsed;
  }
}

class XmlParser {
  private position = 0;
  private expand: (text: string) => string;
  private readonly ancestors: Element[] = [];
  private current: Element;

  constructor(
    private readonly xml: string,
    prolog: string,
    private omit: readonly string[],
  ) {
    this.expand = entityExpander(prolog);
    this.current = new XmlElement("", "", this.expand);
  }

  parse(): Element {
    const { xml } = this;
    for (let start = xml.indexOf("<"); start >= 0; start = xml.indexOf("<", this.position)) {
      if (start > this.position) this.addText(this.expand(xml.slice(this.position, start)));
      this.position = start;
      const sign = xml.charCodeAt(start + 1);
      if (sign === SLASH) this.endTag();
      else if (sign === QUESTION_MARK) this.passTo("?>");
      else if (sign === BANG) this.declaration();
      else this.startTag();
    }
    if (this.ancestors.length > 0) throw new Error(`truncated XML: <${this.current.name}> is never closed`);
    this.addText(xml.slice(this.position));
    const [root, another] = this.current.children;
    if (root === undefined || another) throw new Error("malformed XML: it must have one root element");
    return root as Element;
  }

  private addText(text: string): void {
    if (this.ancestors.length > 0) this.current.children.push(text);
    else if (text.trim() !== "") this.fail("text outside the root element");
  }

  private startTag(): void {
    const { xml } = this;
    const nameStart = this.position + 1;
    let nameEnd = nameStart;
    let next = xml.charCodeAt(nameEnd);
    while (next > SPACE && next !== GREATER_THAN && next !== SLASH && next !== LESS_THAN)
      next = xml.charCodeAt(++nameEnd);
    if (nameEnd === nameStart || !this.passRestOfTag(nameEnd, REST_OF_START_TAG))
      this.fail("a broken tag, or a bare <");
    const name = xml.slice(nameStart, nameEnd);
    const isEmpty = xml.charCodeAt(this.position - 2) === SLASH;
    if (this.omit.includes(name) && this.ancestors.length > 0 && (isEmpty || this.passContent(name))) return;
    const element = new XmlElement(name, xml.slice(nameEnd, this.position), this.expand);
    this.current.children.push(element);
    if (isEmpty) return;
    checkElementDepth(this.ancestors.push(this.current));
    this.current = element;
  }

  private endTag(): void {
    const { name } = this.current;
    const nameStart = this.position + 2;
    const matches =
      this.xml.startsWith(name, nameStart) && this.passRestOfTag(nameStart + name.length, REST_OF_END_TAG);
    const parent = this.ancestors.pop();
    if (!parent) this.fail("an end tag outside the root element");
    if (!matches) this.fail(`</${name}> is due`);
    this.current = parent;
  }

  private passRestOfTag(nameEnd: number, rest: RegExp): boolean {
    if (this.xml.charCodeAt(nameEnd) === GREATER_THAN) this.position = nameEnd + 1;
    else {
      rest.lastIndex = nameEnd;
      if (!rest.test(this.xml)) return false;
      this.position = rest.lastIndex;
    }
    return true;
  }

  /** Moves past the end of the element just opened. If its tags do not balance, all is parsed from here on. */
  private passContent(name: string): boolean {
    const tags = tagsNamed(name);
    tags.lastIndex = this.position;
    for (let depth = 1, tag = tags.exec(this.xml); tag; tag = tags.exec(this.xml)) {
      if (this.xml.charCodeAt(tag.index - 1) === SLASH) depth--;
      else if (!tag[0].endsWith("/>")) depth++;
      if (depth > 0) continue;
      this.position = tags.lastIndex;
      return true;
    }
    this.omit = [];
    return false;
  }

  private declaration(): void {
    const { xml, position } = this;
    if (xml.startsWith("<!--", position)) this.passTo("-->");
    else if (xml.startsWith("<![CDATA[", position)) {
      this.passTo("]]>");
      this.addText(xml.slice(position + "<![CDATA[".length, this.position - "]]>".length));
    } else {
      DOCTYPE.lastIndex = position;
      const doctype = this.ancestors.length === 0 ? DOCTYPE.exec(xml)?.[0] : undefined;
      if (doctype === undefined) this.fail("a broken declaration");
      this.expand = entityExpander(doctype);
      this.position += doctype.length;
    }
  }

  private passTo(terminator: string): void {
    const end = this.xml.indexOf(terminator, this.position + 2);
    if (end < 0) throw new Error(`truncated XML: "${terminator}" is missing`);
    this.position = end + terminator.length;
  }

  /** An excerpt can be searched for, where a line number within one record could not be found. */
  private fail(cause: string): never {
    const { xml, position } = this;
    if (xml.startsWith("<", position) && !xml.includes(">", position))
      throw new Error("truncated XML: it ends inside a tag");
    const excerpt = xml.slice(Math.max(0, position - EXCERPT_LENGTH), position + EXCERPT_LENGTH / 2);
    throw new Error(`malformed XML near "${excerpt.replace(/[\s\p{Cc}]+/gu, " ")}" (${cause})`);
  }
}

const tagPatterns = new Map<string, RegExp>();

/** Leading with the name rather than with the ubiquitous "<" lets the search skip ahead. */
function tagsNamed(name: string): RegExp {
  const pattern = tagPatterns.get(name) ?? new RegExp(`${name}(?<=</?${name})${REST_OF_START_TAG.source}`, "g");
  tagPatterns.set(name, pattern);
  return pattern;
}
