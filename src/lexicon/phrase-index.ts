/**
 * Finds the names whose token sets have a high Jaccard index with a query's (section 2.2.1 of the paper). A name that
 * reaches the index t holds one of the query's n - ceil(t * n) + 1 rarest tokens, so only their lists are read.
 */
import { WORD_SLOTS, wordSlot } from "./layout.ts";

/** A token in more names than this, such as "kinase" or "1", does not make a candidate on its own. */
const MAX_LIST_LENGTH = 1500;
const MAX_RESULTS = 24;
/** Names this far below the best one are left out. */
const JACCARD_BEAM = 0.1;

export interface SimilarName {
  /** The name's offset in its shard's text. */
  name: number;
  jaccard: number;
}

export class PhraseIndex {
  private readonly wordStarts: Uint32Array;
  /** The phrases that hold each word, as ranges of `lists`. */
  private readonly listStarts = new Uint32Array(WORD_SLOTS + 1);
  private readonly lists: Uint32Array;
  /** A bit for each word of a phrase. It bounds the words shared with a query, so that few phrases need be read. */
  private readonly signatures: Int32Array;
  private readonly inQuery = new Uint8Array(WORD_SLOTS);

  constructor(
    private readonly names: Uint32Array,
    private readonly lengths: Uint8Array,
    private readonly words: Uint16Array,
  ) {
    const { listStarts } = this;
    const wordStarts = new Uint32Array(lengths.length + 1);
    const lists = new Uint32Array(words.length);
    const signatures = new Int32Array(lengths.length);
    for (let at = 0; at < words.length; at++) listStarts[words[at] + 1]++;
    for (let slot = 0; slot < WORD_SLOTS; slot++) listStarts[slot + 1] += listStarts[slot];
    const next = listStarts.slice();
    for (let phrase = 0, at = 0; phrase < lengths.length; phrase++) {
      for (const end = at + lengths[phrase]; at < end; at++) {
        lists[next[words[at]]++] = phrase;
        signatures[phrase] |= bitOf(words[at]);
      }
      wordStarts[phrase + 1] = at;
    }
    this.wordStarts = wordStarts;
    this.lists = lists;
    this.signatures = signatures;
  }

  /** Best first. Tokens are compared by their 16-bit hashes. */
  similar(tokens: readonly string[], minJaccard: number, accept?: (name: number) => boolean): SimilarName[] {
    const { listStarts, lists, inQuery, signatures, lengths } = this;
    const listLength = (slot: number): number => listStarts[slot + 1] - listStarts[slot];
    const slots = [...new Set(tokens.map(wordSlot))].sort((a, b) => listLength(a) - listLength(b));
    const found = new Map<number, number>();
    let least = minJaccard;
    for (const slot of slots) inQuery[slot] = 1;
    const signature = slots.reduce((bits, slot) => bits | bitOf(slot), 0);
    const sharingABit = slots.length - bitCount(signature);
    for (let rank = 0; rank <= slots.length - Math.ceil(least * slots.length) && rank < slots.length; rank++) {
      if (listLength(slots[rank]) > MAX_LIST_LENGTH) break;
      for (let at = listStarts[slots[rank]]; at < listStarts[slots[rank] + 1]; at++) {
        const most = bitCount(signatures[lists[at]] & signature) + sharingABit;
        if (most / (slots.length + lengths[lists[at]] - most) < least) continue;
        const jaccard = this.jaccard(lists[at], slots.length);
        if (jaccard < least || accept?.(this.names[lists[at]]) === false) continue;
        found.set(this.names[lists[at]], jaccard);
        least = Math.max(least, jaccard - JACCARD_BEAM);
      }
    }
    for (const slot of slots) inQuery[slot] = 0;
    return [...found]
      .map(([name, jaccard]) => ({ name, jaccard }))
      .filter(({ jaccard }) => jaccard >= least)
      .sort((a, b) => b.jaccard - a.jaccard || a.name - b.name)
      .slice(0, MAX_RESULTS);
  }

  private jaccard(phrase: number, queryLength: number): number {
    const start = this.wordStarts[phrase];
    const end = this.wordStarts[phrase + 1];
    let shared = 0;
    for (let at = start; at < end; at++) shared += this.inQuery[this.words[at]];
    return shared / (queryLength + end - start - shared);
  }
}

function bitOf(slot: number): number {
  return 1 << (slot & 31);
}

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
