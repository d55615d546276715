import type { Result } from "../model/result.ts";
import { excerptText } from "./excerpt.ts";
import { jsonLine } from "./json.ts";
import { type Partner, type ReportedPair, reportedPairs, rounded, supportOf } from "./reported.ts";
import { streamingWriter, type Writer } from "./writer.ts";

function agentOf({ symbol, accession, name }: Partner): object {
  return { name: symbol || name, db_refs: { UP: accession, TEXT: name } };
}

function statementOf({ a, b, interaction }: ReportedPair, { article }: Result): object {
  const { pmid, pmcid, doi, retraction } = article.metadata;
  return {
    type: "Complex",
    members: [agentOf(a), agentOf(b)],
    belief: rounded(interaction.score),
    evidence: supportOf(interaction).map((evidence) => ({
      source_api: "interlit",
      source_id: article.id,
      pmid,
      text: excerptText(evidence),
      text_refs: { PMID: pmid, PMCID: pmcid, DOI: doi },
      annotations: { found_by: evidence.rule, figure: evidence.figure, retraction },
      epistemics: { section_type: evidence.section },
    })),
  };
}

export const indraWriter: Writer<string> = streamingWriter(
  (result) =>
    reportedPairs(result)
      .map((pair) => jsonLine(statementOf(pair, result)))
      .join(",\n"),
  { head: "[\n", separator: ",\n", tail: "\n]\n" },
);
