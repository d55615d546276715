import { decodeLoosely } from "../assets/decode.ts";
import { endingOf, hasArticleEnding, hasPackingEnding, mayHoldProse } from "./file-names.ts";
import type { InputFormat } from "./format-table.ts";
import { rootElementOf } from "./markup/prolog.ts";

/** How much of a file's start tells its format. */
export const HEAD_BYTES = 8192;

export type Packing = "gzip" | "tar" | "zip";

/** Why a file is no article. In a folder or archive it is skipped, unless it is `damaged`: named as one, but broken. */
export interface NoArticle {
  reason: string;
  damaged: boolean;
}

const XML_ROOTS = new Map<string, InputFormat>([
  ["pmc-articleset", "jats"],
  ["articles", "jats"],
  ["OAI-PMH", "jats"],
  ["collection", "bioc-xml"],
  ["PubmedArticleSet", "pubmed"],
  ["PubmedArticle", "pubmed"],
  ["full-text-retrieval-response", "elsevier"],
  ["xocs:doc", "elsevier"],
  ["converted-article", "elsevier"],
  ["simple-article", "elsevier"],
  ["TEI", "tei"],
  ["teiCorpus", "tei"],
]);
const HTML_FRAGMENT = /^(?:head|body|meta|title|main|section|header|div|span|p|h[1-6]|table|script|style|link)$/i;
const TAR_MAGIC_OFFSET = 257;
/** Formats that are met in place of an article, by their first bytes. */
const UNREADABLE: [magic: string, reason: string][] = [
  ["\xd0\xcf\x11\xe0", "an old or password-protected Office file; save it as an unprotected DOCX"],
  ["{\\rtf", "an RTF file; save it as DOCX"],
  ["From: <S", "a web archive; save the page as HTML"],
  ["MIME-Ver", "a web archive or an e-mail; save the page as HTML"],
  ["BZh91AY", "packed with bzip2; unpack it, or use gzip"],
  ["\xfd7zXZ", "packed with xz; unpack it, or use gzip"],
];

function latin1(head: Uint8Array, start: number, end: number): string {
  return String.fromCharCode(...head.subarray(start, end));
}

export function packingOf(head: Uint8Array): Packing | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return "gzip";
  if (["PK\x03\x04", "PK\x05\x06"].includes(latin1(head, 0, 4))) return "zip";
  return ["ustar\0", "ustar "].includes(latin1(head, TAR_MAGIC_OFFSET, TAR_MAGIC_OFFSET + 6)) ? "tar" : undefined;
}

/** The format of a file that is not packed. The name only decides between Markdown and plain text. */
export function formatOf(start: Uint8Array, source: string): InputFormat | NoArticle {
  const head = start.subarray(0, HEAD_BYTES);
  const namedAsArticle = hasArticleEnding(source) || (hasPackingEnding(source) && endingOf(source) === "");
  const magic = latin1(head, 0, 8);
  const unreadable = UNREADABLE.find(([signature]) => magic.startsWith(signature));
  if (unreadable) return { reason: unreadable[1], damaged: namedAsArticle };
  const text = decodeLoosely(head);
  if (/^.{0,1000}?%PDF-\d/s.test(text) && (magic.startsWith("%PDF") || endingOf(source) === "pdf")) return "pdf";
  if (head.length < HEAD_BYTES && text.trim() === "") return { reason: "empty file", damaged: namedAsArticle };
  if (isBinary(text)) return { reason: "binary data, in no known article format", damaged: namedAsArticle };
  return markupFormat(text, source) ?? dataFormat(text, source) ?? proseFormat(text, source);
}

function isBinary(text: string): boolean {
  const odd = text.match(/[^\t-\r -\ufffc]/g)?.length ?? 0;
  return text.includes("\0") || odd > Math.max(4, text.length / 5);
}

function markupFormat(text: string, source: string): InputFormat | NoArticle | undefined {
  const root = rootElementOf(text);
  const declared = /^\s*<(?:\?xml|!DOCTYPE)/i.test(text);
  if (root?.toLowerCase() === "html" || /^\s*<!doctype html/i.test(text)) return "html";
  if (root === "article") {
    if (/xmlns:ce=|<ce:|<item-info/.test(text)) return "elsevier";
    return /<(?:h[1-6]|div|header|section)[\s>]/.test(text) && !/<front[\s>]/.test(text) ? "html" : "jats";
  }
  const doctype = /<!DOCTYPE\s+([\w:-]+)/.exec(text)?.[1];
  if (root === undefined && doctype === "article") return "jats";
  const known = XML_ROOTS.get(root ?? (declared ? doctype : undefined) ?? "");
  if (known) return known;
  if (!declared && (root === undefined || /^(?:md|markdown|txt)$/.test(endingOf(source)))) return undefined;
  if (root === undefined) return { reason: "truncated XML: it has no root element", damaged: hasArticleEnding(source) };
  if (HTML_FRAGMENT.test(root)) return "html";
  const isMarkedUpProse = /^(?:i|b|em|strong|sup|sub|a|img|br)$/.test(root);
  return isMarkedUpProse ? "markdown" : { reason: `XML of an unknown kind, with the root <${root}>`, damaged: false };
}

function dataFormat(text: string, source: string): InputFormat | NoArticle | undefined {
  if (/^\s*[^\r\n|\t]{1,300}\|t\|/.test(text.trimStart())) return "pubtator";
  if (!/^\s*(?:\[\s*)?\{\s*["}]/.test(text) && !/^jsonl?$/.test(endingOf(source))) return undefined;
  // interlit's own results have passages too, but no infons.
  const isBioc = /"(?:documents|PubTator3|infons)"\s*:/.test(text) || /"passages"\s*:.*"offset"\s*:/s.test(text);
  return isBioc ? "bioc-json" : { reason: "JSON, but not BioC", damaged: false };
}

function proseFormat(text: string, source: string): InputFormat {
  const isMarkdown = /^(?:md|markdown)$/.test(endingOf(source)) || /^#{1,6} \S|^---\r?\n\w+:/m.test(text);
  return isMarkdown ? "markdown" : "text";
}

/** Whether a file met in a folder or archive is passed over. Any text would pass for prose, so there the name counts. */
export function isSkipped(format: InputFormat | NoArticle, source: string, from: InputFormat | undefined): boolean {
  if (typeof format !== "string") return !format.damaged && (from === undefined || !hasArticleEnding(source));
  const isProse = format === "text" || format === "markdown";
  return isProse && from === undefined && !hasArticleEnding(source) && !mayHoldProse(source);
}
