import { contextSlot } from "../../lexicon/context-words.ts";
import { WORD_SLOTS } from "../../lexicon/layout.ts";
import type { Tokens } from "../../model/segmented.ts";

/** The slot of each token type, for as long as a table of spellings lives. */
const slotsByTable = new WeakMap<readonly string[], number[]>();

/** 1 in the slot of each word that the article has, to compare with entries' context profiles. */
export function articleWords({ types, spellings }: Tokens): Uint8Array {
  const slots = slotsByTable.get(spellings) ?? [];
  slotsByTable.set(spellings, slots);
  while (slots.length < spellings.length) slots.push(contextSlot(spellings[slots.length]));
  const words = new Uint8Array(WORD_SLOTS);
  for (let token = 0; token < types.length; token++) {
    const slot = slots[types[token]];
    if (slot >= 0) words[slot] = 1;
  }
  return words;
}
