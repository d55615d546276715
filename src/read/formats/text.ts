import { cleanLine } from "../clean-text.ts";
import type { Block, Draft } from "../draft.ts";
import { joinRuns } from "../markup/line-builder.ts";
import { unicodeRuns } from "../markup/unicode-scripts.ts";
import { tidyMetadata } from "../metadata.ts";
import { withoutPageFurniture } from "../structure/page-furniture.ts";
import { recoverStructure } from "../structure/prose.ts";
import { unwrapLines } from "../structure/unwrap.ts";

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

export function readText(text: string): Draft {
  const lines = withoutPageFurniture(
    text
      .replaceAll("\u00a0", " ")
      .split("\f")
      .map((page) => page.split(LINE_BREAK)),
  );
  const blocks = recoverStructure([...groupsOf(lines)].flatMap(blocksOfGroup));
  return { metadata: tidyMetadata({ title: blocks.find(({ kind }) => kind === "title")?.text }), blocks };
}

function isRow(line: string): boolean {
  return line.trim().includes("\t");
}

/** Runs of lines with no blank line among them, which are all rows of a table or all not. */
function* groupsOf(lines: readonly string[]): Iterable<string[]> {
  let group: string[] = [];
  for (const line of lines) {
    const isBlank = line.trim() === "";
    if (group.length > 0 && (isBlank || isRow(line) !== isRow(group[0]))) {
      yield group;
      group = [];
    }
    if (!isBlank) group.push(line);
  }
  if (group.length > 0) yield group;
}

function blocksOfGroup(lines: string[]): Block[] {
  // "1.<tab>" starts an item of a numbered list, not a row.
  if (lines.length > 1 && isRow(lines[0]) && !/^\s*(?:\[?\d+[.)\]]|[•*-])\t[^\t]*$/.test(lines[0])) {
    return [
      { kind: "table", text: lines.map((row) => row.trimEnd().split("\t").map(cleanLine).join("\t")).join("\n") },
    ];
  }
  return unwrapLines(lines).map((paragraph) => ({ kind: "paragraph", ...joinRuns(unicodeRuns(paragraph)) }));
}
