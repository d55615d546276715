import type { Article, Passage, Section } from "../model/article.ts";
import type { Result } from "../model/result.ts";
import { firstSpanEndingAfter, type Span } from "../model/span.ts";
import { excerptText } from "./excerpt.ts";
import { jsonLine } from "./json.ts";
import { printable } from "./plain-text.ts";
import { originOf } from "./records.ts";
import { reportedPairs, rounded, supportOf } from "./reported.ts";
import { codePointLocator, type Entity, entitiesOf, type Location, proteinIdentifier } from "./standoff.ts";
import { streamingWriter, type Writer } from "./writer.ts";

export type Infons = Record<string, string>;

export interface BiocAnnotation {
  id: string;
  infons: Infons;
  text: string;
  locations: Location[];
}

export interface BiocRelation {
  id: string;
  infons: Infons;
  nodes: { refid: string; role: string }[];
}

export interface BiocPassage {
  offset: number;
  infons: Infons;
  text: string;
  sentences: never[];
  annotations: BiocAnnotation[];
  relations: never[];
}

export interface BiocDocument {
  id: string;
  infons: Infons;
  passages: BiocPassage[];
  annotations: never[];
  relations: BiocRelation[];
}

/** The date stays empty so that equal input gives equal output. */
export const COLLECTION = { source: "interlit", date: "", key: "", infons: { offset_unit: "code point" } };

/** As NCBI's BioC edition of PMC names them. */
const SECTION_TYPES: Record<Section, string | undefined> = {
  title: "TITLE",
  abstract: "ABSTRACT",
  introduction: "INTRO",
  methods: "METHODS",
  results: "RESULTS",
  "results-discussion": "RESULTS",
  discussion: "DISCUSS",
  conclusions: "CONCL",
  supplement: "SUPPL",
  body: undefined,
  back: "ACK_FUND",
};

function passageType({ kind, section }: Passage): string {
  if (kind === "heading") return section === "abstract" ? "abstract_title_1" : "title_1";
  if (kind === "paragraph") return section === "abstract" ? "abstract" : "paragraph";
  return { title: "front", "figure-caption": "fig_caption", "table-caption": "table_caption", table: "table" }[kind];
}

function infonsOf(values: Record<string, string | number | undefined>): Infons {
  const present = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(present.map(([key, value]) => [key, String(value)]));
}

function articleInfons({ metadata }: Article): Infons {
  const { pmid, pmcid, doi, journal, year, licence, retraction } = metadata;
  const ids = { "article-id_pmid": pmid, "article-id_pmc": pmcid, "article-id_doi": doi };
  return infonsOf({ ...ids, journal, year, license: licence, retraction });
}

const annotationId = (entityIndex: number): string => `T${entityIndex + 1}`;

function relationsOf(result: Result, entities: readonly Entity[], locate: (span: Span) => Location): BiocRelation[] {
  const byStart = new Map<number, number>();
  const firstByProtein = new Map<number, number>();
  entities.forEach(({ start, protein }, index) => {
    if (protein === undefined) return;
    byStart.set(start, index);
    if (!firstByProtein.has(protein)) firstByProtein.set(protein, index);
  });
  // Evidence may say "it", which is no mention; the protein's first mention then stands in.
  const nodeOf = (protein: number, words: Span, role: string): BiocRelation["nodes"] => {
    const here = byStart.get(words.start);
    const index = here !== undefined && entities[here].protein === protein ? here : firstByProtein.get(protein);
    return index === undefined ? [] : [{ refid: annotationId(index), role }];
  };
  return reportedPairs(result).map(({ rank, a, b, interaction }) => {
    const [best] = supportOf(interaction);
    const { offset, length } = locate(best);
    return {
      id: `R${rank}`,
      infons: infonsOf({
        type: "PPI",
        entity1: proteinIdentifier(a.accession),
        entity2: proteinIdentifier(b.accession),
        score: rounded(interaction.score),
        methods: [...new Set(interaction.experiments.map(({ method }) => method.id))].join("|"),
        evidence: excerptText(best),
        evidence_offset: offset,
        evidence_length: length,
      }),
      nodes: [...nodeOf(a.index, best.a, "A"), ...nodeOf(b.index, best.b, "B")],
    };
  });
}

export function biocDocument(result: Result): BiocDocument {
  const { article } = result;
  const text = printable(article.text);
  const locate = codePointLocator(text);
  const passages = article.passages.map(
    (passage, index): BiocPassage => ({
      offset: locate(passage).offset,
      infons: infonsOf({
        type: passageType(passage),
        section_type: SECTION_TYPES[passage.section],
        // These three let interlit read its own output back as it was.
        kind: passage.kind,
        section: passage.section,
        label: passage.label,
        ...(index === 0 && articleInfons(article)),
      }),
      text: text.slice(passage.start, passage.end),
      sentences: [],
      annotations: [],
      relations: [],
    }),
  );
  const entities = entitiesOf(result);
  entities.forEach((entity, index) => {
    passages[firstSpanEndingAfter(article.passages, entity.start)].annotations.push({
      id: annotationId(index),
      infons: infonsOf({ type: entity.type, identifier: entity.identifier }),
      text: text.slice(entity.start, entity.end),
      locations: [locate(entity)],
    });
  });
  const relations = relationsOf(result, entities, locate);
  return { id: article.id, infons: { annotated: originOf(result) }, passages, annotations: [], relations };
}

export const biocJsonWriter: Writer<string> = streamingWriter((result) => jsonLine(biocDocument(result)), {
  head: `${jsonLine(COLLECTION).slice(0, -1)},"documents":[\n`,
  separator: ",\n",
  tail: "\n]}\n",
});
