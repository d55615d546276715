import { STORED_KINDS } from "./layout.ts";
import { modelOrganisms } from "./model-organisms.ts";
import { nameKey, nameTokens } from "./name-key.ts";
import type { NameHit, Shard } from "./shard.ts";

export interface SearchOptions {
  taxid?: number;
  limit: number;
}

/** `score` is 1 for a spelling of the name, else a little less than the Jaccard index of the two names' tokens. */
export type SearchHit = NameHit & { score: number };

const MIN_JACCARD = 0.4;
const INEXACT_DISCOUNT = 0.9;
const MAX_QUERY_LENGTH = 200;

/** Each entry once, by closeness; then model organisms, official names and much-cited entries come first. */
export function searchShards(shards: readonly Shard[], query: string, { taxid, limit }: SearchOptions): SearchHit[] {
  if (query.length > MAX_QUERY_LENGTH) return [];
  const [key, tokens] = [nameKey(query), nameTokens(query)];
  if (key === "") return [];
  const species = [...modelOrganisms().keys()].reverse();
  const hits = shards
    .flatMap((shard): SearchHit[] => [
      ...shard.byKey(key, taxid).map((hit) => ({ ...hit, score: 1 })),
      ...shard.byTokens(tokens, MIN_JACCARD, taxid).map((hit) => ({ ...hit, score: INEXACT_DISCOUNT * hit.jaccard })),
    ])
    .sort(
      (a, b) =>
        b.score - a.score ||
        species.indexOf(b.entry.taxid) - species.indexOf(a.entry.taxid) ||
        Number(b.entry.reviewed) - Number(a.entry.reviewed) ||
        Number(b.entry.referenceStrain) - Number(a.entry.referenceStrain) ||
        Number(b.kind === "symbol") - Number(a.kind === "symbol") ||
        b.entry.popularity - a.entry.popularity ||
        STORED_KINDS.indexOf(a.kind) - STORED_KINDS.indexOf(b.kind),
    );
  const best = new Map<number, SearchHit>();
  for (const hit of hits) if (!best.has(hit.entry.id)) best.set(hit.entry.id, hit);
  return [...best.values()].slice(0, limit);
}
