/** The shapes of requests. */
import { z } from "zod";
import type { SavedDecisions } from "../curation/decisions.ts";
import { ROLES } from "../curation/roles.ts";
import { EXTRACT_OPTIONS, type OptionSpec } from "../pipeline/options.ts";
import { INPUT_FORMATS } from "../read/index.ts";

export const noQuery = z.strictObject({});

export const articleBytes = z.instanceof(Uint8Array, { error: "send the article as the request's body" });

export const text = (description: string): z.ZodOptional<z.ZodString> =>
  z.string().min(1).optional().describe(description);
export const flag = (description: string): z.ZodType<boolean | undefined> =>
  z.stringbool().optional().describe(description);

export function count(most: number, usual: number): z.ZodType<number> {
  return z.coerce.number().int().min(1).max(most).default(usual);
}

/** Values stay strings here: the pipeline checks them, as it does the command line's. */
function optionSchema(spec: OptionSpec): z.ZodType<string | undefined> {
  const documented = {
    choice: "choices" in spec ? { enum: [...spec.choices] } : {},
    count: { type: "integer", minimum: 1 },
    probability: { type: "number", minimum: 0, maximum: 1 },
    boolean: { type: "boolean" },
    text: {},
  }[spec.type];
  return z.string().meta(documented).optional().describe(spec.description);
}

export const articleQuery = {
  from: z.enum(INPUT_FORMATS).optional().describe("the input format, if it should not be recognised from the content"),
  name: z
    .string()
    .min(1)
    .max(255)
    .default("article")
    .describe("the file's name, which is the id of an article that has no other"),
  ...Object.fromEntries(Object.entries(EXTRACT_OPTIONS).map(([name, spec]) => [name, optionSchema(spec)])),
};

const probability = z.coerce.number().min(0).max(1).optional();
const year = z.coerce.number().int().optional();

export const filterQuery = {
  protein: text("an accession, a gene symbol, or a name that an article used"),
  partner: text("the other protein of the pair"),
  species: text("both proteins are of this species, by name or NCBI Taxonomy id"),
  method: text("part of a method's name, or a PSI-MI id"),
  minScore: probability.describe("least score in an article"),
  minArticles: z.coerce.number().int().min(1).optional().describe("least number of articles that report the pair"),
  minTriage: probability.describe("least triage score"),
  article: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe("only the article with this id; may be repeated"),
  since: year.describe("first year"),
  until: year.describe("last year"),
  title: text("part of the title or the id"),
  journal: text("part of the journal's name"),
  licence: text("part of the licence"),
  type: text("the article type"),
  retracted: flag("only the retracted articles, or only the others"),
  finished: flag("only the articles whose curation is finished, or only the others"),
};

const offset = z.int().min(0);
const span = z.object({ start: offset, end: offset });
const term = z.object({ id: z.string().regex(/^MI:\d{4}$/), name: z.string().min(1) });
const entry = z.object({
  accession: z.string().regex(/^[\w.:-]+$/),
  symbol: z.string(),
  taxid: z.int(),
  species: z.string(),
});
const member = z.object({ name: z.string().min(1), entry: entry.optional() });

const evidence = span.extend({
  text: z.string(),
  section: z.enum([
    "title",
    "abstract",
    "introduction",
    "methods",
    "results",
    "results-discussion",
    "discussion",
    "conclusions",
    "supplement",
    "body",
    "back",
  ]),
  passageKind: z.enum(["title", "heading", "paragraph", "figure-caption", "table-caption", "table"]),
  figure: z.string().optional(),
  a: span,
  b: span,
  assertion: z.enum(["affirmed", "negated", "speculated"]),
  score: z.number(),
  rule: z.string(),
});

const experiment = z.object({
  method: term,
  type: term,
  figure: z.string().optional(),
  evidence: z.array(offset),
  methodSentence: span.optional(),
  ...Object.fromEntries(ROLES.map((role) => [role, z.literal([0, 1]).optional()])),
  host: z.object({ name: z.string(), taxid: z.int() }).optional(),
});

const pair = z
  .object({
    members: z.tuple([member, member]),
    verdict: z.enum(["accepted", "rejected"]).optional(),
    evidence: z.array(evidence).min(1),
    experiments: z.array(experiment).min(1),
  })
  .refine(({ verdict, members }) => verdict !== "accepted" || members.every((each) => each.entry), {
    error: "an accepted pair needs two accessions",
  });

export const savedDecisions: z.ZodType<SavedDecisions> = z.object({
  revision: offset.describe("the revision that these decisions were made on"),
  decisions: z.object({
    species: z.object({ taxid: z.int().positive(), name: z.string() }).optional(),
    corrections: z.array(z.object({ names: z.array(z.string()), entry })),
    pairs: z.array(pair),
    finished: z.boolean(),
  }),
});
