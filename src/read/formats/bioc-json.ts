import { messageOf } from "../../model/errors.ts";
import type { Draft } from "../draft.ts";
import { draftOfBioc, type Infons } from "./bioc.ts";

type JsonObject = Record<string, unknown>;

export function readBiocJson(json: string, header: string): Draft {
  const document = objectOf(parseJson(json));
  if (!Array.isArray(document.passages)) throw new Error("not a BioC document: it has no list of passages");
  // PubTator puts these beside the infons.
  const beside = { "article-id_pmid": document.pmid, "article-id_pmc": document.pmcid, journal: document.journal };
  return draftOfBioc({
    source: /"source"\s*:\s*"([^"]*)"/.exec(header)?.[1] ?? "",
    id: textOf(document.id),
    infons: { ...infonsOf(beside), ...infonsOf(document.infons) },
    passages: document.passages.map(objectOf).map(({ infons, text, sentences }) => ({
      infons: infonsOf(infons),
      text: textOf(text) || (Array.isArray(sentences) ? sentences.map((s) => textOf(objectOf(s).text)).join(" ") : ""),
    })),
  });
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Error(`malformed JSON (${messageOf(error)})`);
  }
}

function objectOf(value: unknown): JsonObject {
  return typeof value === "object" && value !== null ? (value as JsonObject) : {};
}

function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

function infonsOf(value: unknown): Infons {
  const entries = Object.entries(objectOf(value)).map(([key, inner]) => [key, textOf(inner)]);
  return Object.fromEntries(entries.filter(([, text]) => text !== ""));
}
