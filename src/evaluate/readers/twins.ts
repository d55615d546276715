/** Each PDF and web page against the same article in JATS. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Article, Section } from "../../model/article.ts";
import type { Result } from "../../model/result.ts";
import { createExtractor } from "../../pipeline/extractor.ts";
import { readArticles } from "../../read/index.ts";
import { segment } from "../../text/segment.ts";
import type { Job } from "../../train/job.ts";
import { percent, type ReportTable } from "../report.ts";
import { lettersOf } from "./letters.ts";

const FOLDER = "articles/format-samples";
const TWIN_ENDING = ".jats.xml";
const OUTSIDE_BODY: ReadonlySet<Section> = new Set(["title", "abstract", "supplement", "back"]);
const TOP_PAIRS = 3;
/** Shorter titles of cited works, such as "Myosin VI", occur in running text too. */
const MIN_CITED_TITLE_LETTERS = 40;

export async function compareTwins(job: Job): Promise<ReportTable> {
  const extractor = createExtractor({ models: job.models });
  const paths = ["pdf", "html"].flatMap((kind) =>
    readdirSync(join(job.data, FOLDER, kind)).map((name) => join(job.data, FOLDER, kind, name)),
  );
  const articles = await Promise.all(paths.map(onlyArticle));
  const twins = articles.filter(({ source }) => source.endsWith(TWIN_ENDING));
  const rows: ReportTable["rows"] = [];
  for (const copy of articles.filter((article) => !twins.includes(article))) {
    const twin = twins.find((candidate) => areTwins(copy, candidate));
    if (!twin) continue;
    job.progress(basename(copy.source));
    rows.push([basename(copy.source), ...comparison(extractor.extract(copy), extractor.extract(twin))]);
  }
  return {
    title: "PDF and HTML against the same article in JATS",
    columns: [
      "file",
      "body sentences that cite nothing",
      "whole, %",
      "in the same section, %",
      "proteins",
      "found, %",
      "running heads outside back matter",
      "references kept",
      "top pairs shared",
    ],
    rows,
  };
}

async function onlyArticle(path: string): Promise<Article> {
  const bytes = readFileSync(path);
  // One twin was encoded as UTF-8 twice, which shows in its control characters.
  const isGarbled = path.endsWith(TWIN_ENDING) && /[\u0080-\u009f]/.test(bytes.toString());
  for await (const article of readArticles(isGarbled ? Buffer.from(bytes.toString(), "latin1") : bytes, path)) {
    return article;
  }
  throw new Error(`${path} holds no article`);
}

function areTwins(copy: Article, twin: Article): boolean {
  const sharesName = copy.source.replace(/\.\w+$/, TWIN_ENDING) === twin.source;
  return sharesName || (copy.metadata.doi !== undefined && copy.metadata.doi === twin.metadata.doi);
}

function comparison(copy: Result, twin: Result): (string | number)[] {
  const passages = copy.article.passages.map(({ start, end, section }) => ({
    letters: lettersOf(copy.article.text.slice(start, end)),
    section,
  }));
  const sentences = plainSentences(twin.article).map(({ letters, section }) => ({
    section,
    foundIn: passages.filter((passage) => passage.letters.includes(letters)).map((passage) => passage.section),
  }));
  const whole = sentences.filter(({ foundIn }) => foundIn.length > 0);
  const [ownProteins, proteins] = [accessionsOf(copy), accessionsOf(twin)];
  const [ownPairs, pairs] = [topPairsOf(copy), topPairsOf(twin)];
  const twinLetters = lettersOf(twin.article.text);
  // Copyright notices and keywords rightly name the author or the journal.
  const mainLetters = passages.flatMap(({ letters, section }) => (section === "back" ? [] : letters)).join("");
  return [
    sentences.length,
    percent(whole.length / sentences.length),
    percent(whole.filter(({ foundIn, section }) => foundIn.includes(section)).length / whole.length),
    proteins.length,
    proteins.length > 0 ? percent(proteins.filter((one) => ownProteins.includes(one)).length / proteins.length) : "",
    surplusOf(runningHeadsOf(twin.article), mainLetters, twinLetters),
    surplusOf(citedTitlesOf(twin.article), lettersOf(copy.article.text), twinLetters),
    pairs.length > 0 ? `${pairs.filter((pair) => ownPairs.includes(pair)).length} of ${pairs.length}` : "",
  ];
}

/** Formats set citations in their own ways, so only sentences without them can be compared. */
function plainSentences(article: Article): { letters: string; section: Section }[] {
  return segment(article).sentences.flatMap(({ start, end, passage }) => {
    const { kind, section, marks } = article.passages[passage];
    const cites = marks.some((mark) => mark.kind === "citation" && mark.start < end && mark.end > start);
    if (kind !== "paragraph" || OUTSIDE_BODY.has(section) || cites) return [];
    return { letters: lettersOf(article.text.slice(start, end)), section };
  });
}

function accessionsOf({ proteins }: Result): string[] {
  return [...new Set(proteins.flatMap(({ entry }) => entry?.accession ?? []))];
}

function topPairsOf({ interactions, proteins }: Result): string[] {
  return interactions
    .slice(0, TOP_PAIRS)
    .map(({ a, b }) => [proteins[a].entry?.accession, proteins[b].entry?.accession].sort().join(" "));
}

/** Running heads name the journal, the first author or the short title. */
function runningHeadsOf({ source, metadata }: Article): string[] {
  const xml = readFileSync(source, "utf8");
  const heads = xml.matchAll(/<alt-title[^>]*"running-head"[^>]*>(.*?)<\/alt-title>/gs);
  const names = [metadata.journal ?? [], `${metadata.firstAuthor} et al`, Array.from(heads, ([, head]) => head)];
  return names.flat().map(markupLetters);
}

function citedTitlesOf({ source }: Article): string[] {
  const [, references = ""] = /<ref-list(.*)<\/ref-list>/s.exec(readFileSync(source, "utf8")) ?? [];
  const titles = references.matchAll(/<article-title>(.*?)<\/article-title>/gs);
  return Array.from(titles, ([, title]) => markupLetters(title)).filter(
    (letters) => letters.length >= MIN_CITED_TITLE_LETTERS,
  );
}

function markupLetters(markup: string): string {
  return lettersOf(markup.replace(/<[^>]*>|&#?\w+;/g, ""));
}

/** How much more often the phrases occur in the copy than in its twin. */
function surplusOf(phrases: readonly string[], own: string, other: string): number {
  return phrases.reduce((sum, phrase) => sum + Math.max(0, own.split(phrase).length - other.split(phrase).length), 0);
}
