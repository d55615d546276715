/** BioRelEx (Khachatrian et al. 2019): sentences about binding, marked as affirmed, speculated or negated. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assertion } from "../model/interaction.ts";
import {
  inTextOrder,
  type LabelledEntity,
  type LabelledSentence,
  labelPairs,
  unorderedKey,
} from "./labelled-sentence.ts";

interface BiorelexRecord {
  paperid: string;
  text: string;
  entities: { label: string; names: Record<string, { mentions: [start: number, end: number][] }> }[];
  interactions: { participants: [number, number]; label: number }[];
}

const PROTEIN_TYPES = new Set([
  "protein",
  "protein-family",
  "protein-complex",
  "protein-isoform",
  "fusion-protein",
  "gene",
]);
const ASSERTIONS: Record<number, Assertion> = { 1: "affirmed", 0: "speculated", [-1]: "negated" };

/** The corpus relates entities, not mentions, so each mention of a protein carries the label of them all. */
export function readBiorelexPairs(data: string, split: "train" | "dev"): LabelledSentence[] {
  const records: BiorelexRecord[] = JSON.parse(
    readFileSync(join(data, `corpora/biorelex/1.0alpha7.${split}.json`), "utf8"),
  );
  return records.map(toSentence).filter((sentence) => sentence.pairs.length > 0);
}

function toSentence({ paperid, text, entities: things, interactions }: BiorelexRecord): LabelledSentence {
  const entities = things
    .flatMap(({ label: type, names }, index): LabelledEntity[] =>
      Object.values(names).flatMap(({ mentions }) =>
        mentions.map(([start, end]) => ({ start, end, type, identity: String(index) })),
      ),
    )
    .filter((entity) => PROTEIN_TYPES.has(entity.type))
    .sort(inTextOrder);
  const assertions = new Map(
    interactions.map(({ participants: [first, second], label }) => [
      unorderedKey(String(first), String(second)),
      ASSERTIONS[label],
    ]),
  );
  const pairs = labelPairs(entities, (first, second) => {
    const assertion = assertions.get(unorderedKey(first.identity, second.identity));
    return assertion ? { interacts: true, assertion } : { interacts: false };
  });
  return { document: paperid, pmid: "", text, entities, pairs };
}
