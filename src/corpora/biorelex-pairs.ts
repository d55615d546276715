/** BioRelEx (Khachatrian et al. 2019): sentences about binding, marked as affirmed, speculated or negated. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assertion } from "../model/interaction.ts";
import {
  inTextOrder,
  type LabelledEntity,
  type LabelledPair,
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

/** The corpus relates entities, not mentions. Their nearest two mentions get the label, and their others none. */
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
  const keyOf = ({ first, second }: LabelledPair): string =>
    unorderedKey(entities[first].identity, entities[second].identity);
  const gap = ({ first, second }: LabelledPair): number => entities[second].start - entities[first].end;
  const isNearest = (pair: LabelledPair): boolean =>
    !pairs.some((other) => keyOf(other) === keyOf(pair) && gap(other) >= 0 && gap(other) < gap(pair));
  return {
    document: paperid,
    pmid: "",
    text,
    entities,
    pairs: pairs.filter((pair) => !pair.interacts || isNearest(pair)),
  };
}
