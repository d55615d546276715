/** Whether the JATS reader keeps all text, by a count that shares no code with it. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { readArticleFile } from "../../read/index.ts";
import type { Job } from "../../train/job.ts";
import type { ReportTable } from "../report.ts";
import { lettersOf } from "./letters.ts";

const FOLDER = "articles/oa-pool/jats";
const COUNTED = { p: "paragraphs", caption: "captions", table: "tables" };
type Counted = keyof typeof COUNTED;

/** Left out by design: front matter but for the abstract, references, peer review, and what is not shown. */
const NOT_TEXT = new Set(
  `ref-list sub-article response journal-meta author-notes contrib-group permissions license funding-group tex-math
  mml:annotation alt-text object-id label citation element-citation mixed-citation`.split(/\s+/),
);

/** eLife closes every caption with a paragraph that holds only its DOI. */
const DOI_NOTE = /^(?:doi|http\w+elife\d+)$/;

/** An element's text, as the stretches between its tags. */
interface Unit {
  name: Counted;
  stretches: string[];
}

export async function poolCoverage(job: Job): Promise<ReportTable> {
  const folder = join(job.data, FOLDER);
  const names = readdirSync(folder);
  const counts = new Map(Object.keys(COUNTED).map((name) => [name, { all: 0, dropped: 0 }]));
  job.progress("the pool's text");
  for (const path of names.map((name) => join(folder, name))) {
    let letters = "";
    for await (const { text } of readArticleFile(path)) letters += lettersOf(text);
    for (const { name, stretches } of unitsOf(readFileSync(path, "utf8"))) {
      const count = counts.get(name) as { all: number; dropped: number };
      count.all++;
      if (holdsInOrder(letters, stretches)) continue;
      count.dropped++;
      job.progress(`${path} lacks a ${name}: ${stretches.join(" ").slice(0, 80)}`);
    }
  }
  return {
    title: `Text of the pool's ${names.length} JATS articles`,
    columns: ["element", "in the XML", "dropped in whole or part"],
    rows: [...counts].map(([name, { all, dropped }]) => [COUNTED[name as Counted], all, dropped]),
  };
}

/** Each stretch belongs to the innermost paragraph, caption or table; the first two do not count inside the last two. */
function unitsOf(xml: string): Unit[] {
  const units: Unit[] = [];
  const open: (Unit | "not text" | undefined)[] = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name }) => {
    const outer = open.at(-1);
    if (outer === "not text" || NOT_TEXT.has(name)) open.push("not text");
    else if (name in COUNTED && (name !== "p" || !outer || outer.name === "p")) {
      open.push(units[units.push({ name: name as Counted, stretches: [] }) - 1]);
    } else open.push(outer);
  });
  parser.on("closetag", () => void open.pop());
  parser.on("text", (text) => {
    const unit = open.at(-1);
    const letters = typeof unit === "object" ? lettersOf(text) : "";
    if (letters !== "" && !DOI_NOTE.test(letters)) (unit as Unit).stretches.push(letters);
  });
  // Entities of the publishers' DTDs are errors to a bare parser, and hold no letters that matter here.
  parser.on("error", () => {});
  parser.write(xml).close();
  return units.filter(({ stretches }) => stretches.length > 0);
}

function holdsInOrder(letters: string, stretches: readonly string[]): boolean {
  let position = 0;
  return stretches.every((stretch) => {
    const found = letters.indexOf(stretch, position);
    position = found + stretch.length;
    return found >= 0;
  });
}
