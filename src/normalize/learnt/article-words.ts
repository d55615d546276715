import { hashText } from "../../learn/hash.ts";
import { contextSlot } from "../../lexicon/context-words.ts";
import { WORD_SLOTS } from "../../lexicon/layout.ts";
import type { SegmentedArticle, Tokens } from "../../model/segmented.ts";

/** About a title and an abstract. */
const OPENING_TOKENS = 350;

/** The slot of each token type, for as long as a table of spellings lives. */
const slotsByTable = new WeakMap<readonly string[], number[]>();

/** 1 in the slot of each word that the article has, to compare with entries' context profiles. */
export function articleWords({ types, count, spellings }: Tokens): Uint8Array {
  const slots = slotsOf(spellings);
  const words = new Uint8Array(WORD_SLOTS);
  for (let token = 0; token < count; token++) {
    const slot = slots[types[token]];
    if (slot >= 0) words[slot] = 1;
  }
  return words;
}

/** The slots of the distinct words that the article opens with. */
export function topicWords({ tokens }: SegmentedArticle): number[] {
  const slots = slotsOf(tokens.spellings);
  const opening = tokens.types.subarray(0, Math.min(tokens.count, OPENING_TOKENS));
  return [...new Set(Array.from(opening, (type) => slots[type]))].filter((slot) => slot >= 0);
}

/** Outside the article, the hash of nothing. */
export function wordHash({ types, count, spellings }: Tokens, token: number): number {
  return hashText(token >= 0 && token < count ? spellings[types[token]].toLowerCase() : "");
}

function slotsOf(spellings: readonly string[]): number[] {
  const slots = slotsByTable.get(spellings) ?? [];
  slotsByTable.set(spellings, slots);
  while (slots.length < spellings.length) slots.push(contextSlot(spellings[slots.length]));
  return slots;
}
