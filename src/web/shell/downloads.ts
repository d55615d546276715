import type { AcceptedFormat } from "../../curation/accepted.ts";
import { download } from "../api.ts";
import { tell } from "./notices.tsx";
import { type Choice, pickFrom } from "./picker.tsx";

const FORMATS: Record<AcceptedFormat, [label: string, ending: string]> = {
  sda: ["Structured Digital Abstract", ".sda.txt"],
  mitab27: ["MITAB 2.7", ".mitab"],
  mitab25: ["MITAB 2.5", ".mitab25"],
  "psi-xml": ["PSI-MI XML 2.5.4", ".psi.xml"],
  csv: ["CSV, for a spreadsheet", ".csv"],
  tsv: ["Tab-separated text", ".tsv"],
};

type Download = Parameters<typeof download>;

const choiceOf = (label: string, ...value: Download): Choice<Download> => ({ label, note: value[2], value });

const GOLD = [
  choiceOf("Gold for training: the finished articles' pairs", "gold/pairs", {}, "gold.tsv"),
  choiceOf("Gold for training: the finished articles' texts", "gold/articles", {}, "gold.bioc.xml"),
];

/** One article's accepted pairs, or else the whole store's. */
export async function offerDownload(article?: string): Promise<void> {
  const formats = Object.entries(FORMATS).map(([format, [label, ending]]) =>
    choiceOf(label, "accepted", { format, article }, `${article?.replaceAll("/", "_") ?? "accepted"}${ending}`),
  );
  const chosen = await (article === undefined
    ? pickFrom("Download the accepted pairs of all articles", [...formats, ...GOLD])
    : pickFrom("Download this article's accepted pairs", formats));
  if (!chosen) return;
  await download(...chosen);
  tell(`Downloaded ${chosen[2]}.`);
}
