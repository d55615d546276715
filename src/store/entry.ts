/** A result in the form that the store keeps. Workers make it, so nothing here touches SQLite. */
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { MiTerm } from "../model/interaction.ts";
import type { ProteinEntry } from "../model/mention.ts";
import type { Provenance, Result } from "../model/result.ts";
import { excerptText } from "../write/excerpt.ts";
import { MI } from "../write/mi-terms.ts";
import { type Partner, placeOf, type ReportedPair, reportedPairs, supportOf } from "../write/reported.ts";
import { digestOf, type Identity, identityOf } from "./identity.ts";

export interface StoredProtein extends ProteinEntry {
  /** What the article calls it. */
  name: string;
}

/** One article's reported pair, with its best sentence. */
export interface StoredPair {
  a: StoredProtein;
  b: StoredProtein;
  score: number;
  methods: MiTerm[];
  sentence: string;
  /** As "results, Figure 2A". */
  place: string;
}

export interface ArticleFacts {
  title: string | null;
  year: number | null;
  journal: string | null;
  type: string | null;
  licence: string | null;
  retraction: string | null;
  triage: number;
}

export interface Entry {
  identity: Identity;
  /** Digest of the models and options that made it. */
  settings: string;
  isFullText: boolean;
  facts: ArticleFacts;
  /** Best first. */
  pairs: StoredPair[];
  /** The whole result. */
  packed: Uint8Array;
}

/** Brotli's quality 1 packs about as tightly as gzip's fastest level, in a third of the time. */
export const QUICK_PACKING = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 }, chunkSize: 64 * 1024 };

export function settingsOf(provenance: Provenance): string {
  return digestOf(JSON.stringify(provenance));
}

export function entryOf(result: Result, identity: Identity = identityOf(result.article)): Entry {
  const { metadata, passages } = result.article;
  const { title = null, year = null, journal = null, type = null, licence = null, retraction = null } = metadata;
  return {
    identity,
    settings: settingsOf(result.provenance),
    isFullText: passages.some(({ section }) => section !== "title" && section !== "abstract"),
    facts: { title, year, journal, type, licence, retraction, triage: result.triage },
    pairs: reportedPairs(result).map(storedPair),
    // A copy, because zlib returns a view of a larger buffer, all of which a message would carry.
    packed: new Uint8Array(brotliCompressSync(JSON.stringify(result), QUICK_PACKING)),
  };
}

/** The packed result, under the id that it has in the store or the run. */
export function unpackResult(packed: Uint8Array, id: string): Result {
  const result: Result = JSON.parse(brotliDecompressSync(packed).toString());
  result.article.id = id;
  return result;
}

function storedPair({ a, b, interaction }: ReportedPair): StoredPair {
  const protein = ({ index: _, ...rest }: Partner): StoredProtein => rest;
  const methods = new Map(interaction.experiments.map(({ method }) => [method.id, method]));
  methods.delete(MI.unspecifiedMethod.id);
  const [best] = supportOf(interaction);
  return {
    a: protein(a),
    b: protein(b),
    score: interaction.score,
    methods: [...methods.values()],
    sentence: excerptText(best),
    place: placeOf(best),
  };
}
