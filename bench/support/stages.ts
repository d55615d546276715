import type { ReportTable } from "../../src/evaluate/report.ts";
import { importBuilt } from "./timing.ts";

/** Time by stage over the files, in this thread, with the models loaded beforehand. */
export async function stageTable(files: readonly string[]): Promise<ReportTable> {
  const { createExtractor } =
    await importBuilt<typeof import("../../src/pipeline/extractor.ts")>("pipeline/extractor.js");
  const { readArticleFile } = await importBuilt<typeof import("../../src/read/index.ts")>("read/index.js");
  const { openWriter } = await importBuilt<typeof import("../../src/write/index.ts")>("write/index.js");
  const [extractor, writer] = [createExtractor(), await openWriter("jsonl")];
  extractor.warm();

  const spent = new Map<string, number>();
  let last = performance.now();
  function ended(stage: string): void {
    const now = performance.now();
    spent.set(stage, (spent.get(stage) ?? 0) + now - last);
    last = now;
  }
  for (const file of files) {
    for await (const article of readArticleFile(file)) {
      ended("read");
      writer.render(extractor.extract(article, {}, ended));
      ended("write jsonl");
    }
  }
  const total = [...spent.values()].reduce((sum, each) => sum + each);
  const stages: [string, number][] = [...spent, ["all", total]];
  return {
    title: "Time by stage",
    columns: ["stage", "ms an article", "share"],
    rows: stages.map(([stage, ms]) => [stage, (ms / files.length).toFixed(2), `${Math.round((100 * ms) / total)}%`]),
  };
}
