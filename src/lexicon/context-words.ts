/** Context profiles, as in GNAT: the rarer words of what is known about an entry, to compare with an article's. */
import { wordSlot } from "./layout.ts";
import type { ProteinRecord } from "./records.ts";
import type { Columns, PlacedRecord } from "./shard-builder.ts";

/** Cutting words to this length joins "mitochondria" and "mitochondrial" at no cost. */
const STEM_LENGTH = 7;
const MAX_WORDS = 48;
/** A word in more than this share of the profiles tells nothing. */
const MAX_PROFILE_SHARE = 0.08;
const MIN_SHARE_BASE = 100;

/** The slot of a word that can be part of a profile, else -1. */
export function contextSlot(word: string): number {
  return /^[A-Za-z][a-z]{3,}$/.test(word) ? wordSlot(word.slice(0, STEM_LENGTH).toLowerCase()) : -1;
}

/** With `borrow`, an entry with no context of its own shares the profile of its best-known ortholog. */
export function contextColumns(entries: readonly PlacedRecord[], borrow: boolean): Columns {
  const owners = entries.map(({ record, exemplar }) =>
    borrow && !record.context?.length && exemplar.context ? exemplar : record,
  );
  const profiles = new Map([...new Set(owners)].map((owner) => [owner, wordCounts(owner)]));
  const spread = new Map<number, number>();
  for (const counts of profiles.values())
    for (const slot of counts.keys()) spread.set(slot, (spread.get(slot) ?? 0) + 1);

  const words: number[] = [];
  const places = new Map<ProteinRecord, { start: number; length: number }>();
  for (const [owner, counts] of profiles) {
    const best =
      (!owner.context?.length && owner.contextSlots) ||
      tellingWords(counts, spread, Math.max(profiles.size, MIN_SHARE_BASE));
    places.set(owner, { start: words.length, length: best.length });
    words.push(...best);
  }
  return {
    contextWords: Uint16Array.from(words),
    contextStarts: Uint32Array.from(owners, (owner) => places.get(owner)?.start ?? 0),
    contextLengths: Uint8Array.from(owners, (owner) => places.get(owner)?.length ?? 0),
  };
}

function wordCounts({ context = [], names }: ProteinRecord): Map<number, number> {
  const counts = new Map<number, number>();
  for (const text of [...context, ...names.filter((name) => name.text.includes(" ")).map((name) => name.text)]) {
    for (const slot of text.split(/[^A-Za-z]+/).map(contextSlot)) {
      if (slot >= 0) counts.set(slot, (counts.get(slot) ?? 0) + 1);
    }
  }
  return counts;
}

/** The words with the highest TF-IDF. */
function tellingWords(counts: Map<number, number>, spread: Map<number, number>, profiles: number): number[] {
  return [...counts]
    .map(([slot, count]) => ({ slot, count, share: (spread.get(slot) ?? 1) / profiles }))
    .filter(({ share }) => share <= MAX_PROFILE_SHARE)
    .sort((a, b) => a.count * Math.log(a.share) - b.count * Math.log(b.share))
    .slice(0, MAX_WORDS)
    .map(({ slot }) => slot)
    .sort((a, b) => a - b);
}
