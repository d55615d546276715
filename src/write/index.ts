import { UsageError } from "../model/errors.ts";
import type { Writer } from "./writer.ts";

export { type Display, type OutputDocument, type Writer, writeDocument } from "./writer.ts";

export interface OutputFormatInfo {
  name: string;
  /** File endings that choose this format, the usual one first. */
  endings: readonly string[];
  mediaType: string;
  open(): Promise<Writer>;
}

const TEXT = "text/plain";
const TSV = "text/tab-separated-values";
const XML = "application/xml";
const JSON_TYPE = "application/json";

const format = <const Name extends string>(
  name: Name,
  endings: readonly string[],
  mediaType: string,
  open: () => Promise<Writer>,
): OutputFormatInfo & { name: Name } => ({ name, endings, mediaType, open });

/** A format's code loads only when it is asked for. */
export const OUTPUT_FORMATS = [
  format("table", [".txt"], TEXT, async () => (await import("./table.ts")).tableWriter),
  format("json", [".json"], JSON_TYPE, async () => (await import("./json.ts")).jsonWriter),
  format("jsonl", [".jsonl", ".ndjson"], "application/x-ndjson", async () => (await import("./json.ts")).jsonlWriter),
  format("tsv", [".tsv"], TSV, async () => (await import("./delimited.ts")).tsvWriter),
  format("csv", [".csv"], "text/csv", async () => (await import("./delimited.ts")).csvWriter),
  format("bc-ipt", [".ipt", ".ipt.tsv"], TSV, async () => (await import("./biocreative.ts")).iptWriter),
  format("bc-int", [".int", ".int.tsv"], TSV, async () => (await import("./biocreative.ts")).intWriter),
  format("bc-act", [".act", ".act.tsv"], TSV, async () => (await import("./biocreative.ts")).actWriter),
  format("mitab25", [".mitab25"], TSV, async () => (await import("./mitab.ts")).mitab25Writer),
  format("mitab27", [".mitab", ".mitab27"], TSV, async () => (await import("./mitab.ts")).mitab27Writer),
  format("psi-xml", [".psi.xml", ".mif", ".xml"], XML, async () => (await import("./psi-xml.ts")).psiXmlWriter),
  format("sda", [".sda.txt", ".sda"], TEXT, async () => (await import("./sda.ts")).sdaWriter),
  format("bioc-xml", [".bioc.xml", ".bioc"], XML, async () => (await import("./bioc-xml.ts")).biocXmlWriter),
  format("bioc-json", [".bioc.json"], JSON_TYPE, async () => (await import("./bioc.ts")).biocJsonWriter),
  format("pubtator", [".pubtator", ".pubtator.txt"], TEXT, async () => (await import("./pubtator.ts")).pubtatorWriter),
  format("indra", [".indra.json"], JSON_TYPE, async () => (await import("./indra.ts")).indraWriter),
  format("sif", [".sif"], TEXT, async () => (await import("./graphs.ts")).sifWriter),
  format("graphml", [".graphml"], XML, async () => (await import("./graphs.ts")).graphmlWriter),
  format("cytoscape", [".cyjs"], JSON_TYPE, async () => (await import("./graphs.ts")).cytoscapeWriter),
  format("html", [".html", ".htm"], "text/html", async () => (await import("./html.ts")).htmlWriter),
] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number]["name"];

export const OUTPUT_FORMAT_NAMES: readonly OutputFormat[] = OUTPUT_FORMATS.map(({ name }) => name);

/** Throws a UsageError that lists the formats if there is none of this name. */
export function outputFormat(name: string): (typeof OUTPUT_FORMATS)[number] {
  const found = OUTPUT_FORMATS.find((candidate) => candidate.name === name);
  if (!found) throw new UsageError(`unknown format "${name}"; choose from ${OUTPUT_FORMAT_NAMES.join(", ")}`);
  return found;
}

/** The format whose ending matches most of the path, so that `x.bioc.json` is BioC. Undefined if none matches. */
export function formatForPath(path: string): OutputFormat | undefined {
  const lowered = path.toLowerCase();
  const matches = OUTPUT_FORMATS.flatMap(({ name, endings }) =>
    endings.filter((ending) => lowered.endsWith(ending)).map((ending) => ({ name, length: ending.length })),
  );
  return matches.sort((left, right) => right.length - left.length)[0]?.name;
}

export async function openWriter(name: string): Promise<Writer> {
  return outputFormat(name).open();
}
