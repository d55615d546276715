const INITIAL_SLOTS = 1 << 13;
/** A slot holds two hashes, then the type plus one or zero if it is free; the fourth number only aligns it. */
const SLOT = 4;
const [CHECK, TYPE] = [1, 2];

/**
 * Numbers the distinct spellings of tokens. A spelling is known by two 32-bit hashes, so that finding it reads one
 * place in memory and makes no string.
 */
export class SpellingTable {
  readonly spellings: string[] = [];
  /** The UTF-16 units of all spellings together. */
  unitCount = 0;
  private slots = new Int32Array(SLOT * INITIAL_SLOTS);

  /** The type of `text` from `start` to `end`, whose hashes are given. */
  typeOf(text: Buffer, start: number, end: number, hash: number, check: number): number {
    const slot = slotOf(this.slots, hash, check);
    const type = this.slots[slot + TYPE] - 1;
    return type >= 0 ? type : this.add(text.toString("utf16le", 2 * start, 2 * end), hash, check, slot);
  }

  /** `spelling` is a string of its own: a slice would keep its whole article in memory. */
  private add(spelling: string, hash: number, check: number, slot: number): number {
    this.unitCount += spelling.length;
    this.slots[slot] = hash;
    this.slots[slot + CHECK] = check;
    this.slots[slot + TYPE] = this.spellings.push(spelling);
    if (2 * SLOT * this.spellings.length > this.slots.length) this.grow();
    return this.spellings.length - 1;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + TYPE] === 0) continue;
      const to = slotOf(this.slots, old[from], old[from + CHECK]);
      for (let field = 0; field < SLOT; field++) this.slots[to + field] = old[from + field];
    }
  }
}

/** The spelling's slot, or the free one where it would be (open addressing). */
function slotOf(slots: Int32Array, hash: number, check: number): number {
  const mask = slots.length - SLOT;
  let slot = (hash ^ (hash >>> 15)) & mask;
  while (slots[slot + TYPE] !== 0 && (slots[slot] !== hash || slots[slot + CHECK] !== check))
    slot = (slot + SLOT) & mask;
  return slot;
}
