import MarkdownIt from "markdown-it";
import type { Block, Draft } from "../draft.ts";
import { type RawMetadata, surnameOf, tidyMetadata } from "../metadata.ts";
import { sectionNamedBy } from "../structure/headings.ts";
import { recoverStructure } from "../structure/prose.ts";
import { unwrapLines } from "../structure/unwrap.ts";
import { htmlFragmentBlocks } from "./html.ts";

const FRONT_MATTER = /^\s*---[ \t]*\n([\w-]+:.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/s;
const FIELD = /^([\w-]+):(.*(?:\n[ \t-].*)*)/gm;
const MIN_LEGEND_LENGTH = 60;

// Indented text is prose here, never code.
const markdown = new MarkdownIt({ html: true }).disable("code");
// Nothing is displayed, so no link is unsafe; one that was refused would stay in the text.
markdown.validateLink = (): boolean => true;
// Converters put a figure's legend in the place of its image's description.
markdown.renderer.rules.image = (tokens, index, options, environment, renderer): string => {
  const { content, children } = tokens[index];
  const isLegend = content.length >= MIN_LEGEND_LENGTH;
  return isLegend ? `<figure>${renderer.renderInline(children ?? [], options, environment)}</figure>` : "";
};
markdown.core.ruler.after("block", "article-text", ({ tokens }) => {
  for (const token of tokens) {
    if (token.type !== "inline") continue;
    // Converters put each heading and paragraph on a line of its own, which Markdown would run together.
    token.content = unwrapLines(token.content.split("\n"))
      .join("<p>")
      .replace(/(?<=[\p{L}\d])--(?=[\p{L}\d])/gu, "–")
      .replace(/(?<!\[)\^([^\s^[\]]{1,40})\^/g, "<sup>$1</sup>")
      .replace(/(?<=[\p{L}\d])~([\p{L}\d]{1,20})~(?!~)/gu, "<sub>$1</sub>");
  }
});

export function readMarkdown(source: string): Draft {
  const text = source.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const [frontMatter = "", fields = ""] = FRONT_MATTER.exec(text) ?? [];
  const raw = metadataOf(fields);
  const body = htmlFragmentBlocks(markdown.render(text.slice(frontMatter.length)));
  const blocks = recoverStructure(withTitle(body, raw.title));
  return { metadata: tidyMetadata({ ...raw, title: blocks.find(({ kind }) => kind === "title")?.text }), blocks };
}

/** The title is a first heading that outranks all others, else the front matter's. */
function withTitle(blocks: Block[], title: string | undefined): Block[] {
  const [first, ...rest] = blocks;
  const outranks = first?.level === 1 && rest.every(({ level }) => level !== 1) && !sectionNamedBy(first.text);
  if (outranks) return [{ kind: "title", text: first.text }, ...rest];
  const { title: clean } = tidyMetadata({ title });
  return clean ? [{ kind: "title", text: clean }, ...blocks] : blocks;
}

/** Only flat fields are needed, and front matter is often not valid YAML, so it is not parsed as such. */
function metadataOf(frontMatter: string): RawMetadata {
  const fields = new Map<string, string>();
  for (const [, key, value] of frontMatter.matchAll(FIELD)) {
    const firstItem = value
      .trim()
      .replace(/^(?:- |[>|]-?\s)/, "")
      .split(/\n[ \t]*- /)[0]
      .trim();
    fields.set(key.toLowerCase(), firstItem.replace(/^(["'])(.*)\1$/s, "$2").replaceAll("''", "'"));
  }
  return {
    pmid: fields.get("pmid"),
    pmcid: fields.get("pmcid") ?? fields.get("pmc"),
    doi: fields.get("doi"),
    title: fields.get("title"),
    firstAuthor: surnameOf((fields.get("authors") ?? fields.get("author"))?.replace(/^\[["']?|["'\]].*$/g, "")),
    journal: fields.get("journal"),
    year: fields.get("year") ?? fields.get("date"),
    licence: fields.get("license") ?? fields.get("licence"),
  };
}
