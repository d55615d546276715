const INITIAL_SLOTS = 1 << 13;

/** Numbers the distinct spellings of tokens. A known spelling is found in place, without making a string. */
export class SpellingTable {
  readonly spellings: string[] = [];
  /** Open addressing; each slot is a pair: the hash, then the type plus one, or zero if the slot is free. */
  private slots = new Int32Array(2 * INITIAL_SLOTS);
  /** Type `t` is spelt `units[offsets[t]]` up to `units[offsets[t + 1]]`. */
  private units = new Uint16Array(8 * INITIAL_SLOTS);
  private offsets = new Int32Array(INITIAL_SLOTS);

  /** The UTF-16 units of all spellings together. */
  get unitCount(): number {
    return this.offsets[this.spellings.length];
  }

  /** The type of `text` from `start` to `end`. Equal spellings must come with equal hashes. */
  typeOf(text: Uint16Array, start: number, end: number, hash: number): number {
    const { slots, units, offsets } = this;
    const mask = slots.length - 2;
    for (let slot = firstSlot(hash) & mask; ; slot = (slot + 2) & mask) {
      const type = slots[slot + 1] - 1;
      if (type < 0) return this.add(text.subarray(start, end), hash, slot);
      if (slots[slot] !== hash || offsets[type + 1] - offsets[type] !== end - start) continue;
      let position = start;
      for (let unit = offsets[type]; position < end && units[unit] === text[position]; unit++) position++;
      if (position === end) return type;
    }
  }

  private add(spelling: Uint16Array, hash: number, slot: number): number {
    const type = this.spellings.length;
    const start = this.offsets[type];
    const end = start + spelling.length;
    if (end > this.units.length) {
      const units = new Uint16Array(2 * end);
      units.set(this.units);
      this.units = units;
    }
    this.units.set(spelling, start);
    this.offsets[type + 1] = end;
    // A string of its own: a slice would keep its whole article in memory.
    this.spellings.push(stringOf(spelling));
    this.slots[slot] = hash;
    this.slots[slot + 1] = type + 1;
    if (4 * this.spellings.length > this.slots.length) this.grow();
    return type;
  }

  private grow(): void {
    const slots = new Int32Array(2 * this.slots.length);
    const mask = slots.length - 2;
    for (let old = 0; old < this.slots.length; old += 2) {
      if (this.slots[old + 1] === 0) continue;
      let slot = firstSlot(this.slots[old]) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = this.slots[old];
      slots[slot + 1] = this.slots[old + 1];
    }
    const offsets = new Int32Array(slots.length / 2);
    offsets.set(this.offsets);
    this.slots = slots;
    this.offsets = offsets;
  }
}

function firstSlot(hash: number): number {
  return hash ^ (hash >>> 15);
}

/** Longer spellings would overflow the stack as arguments. */
const MAX_ARGUMENTS = 1024;

function stringOf(units: Uint16Array): string {
  return units.length <= MAX_ARGUMENTS
    ? Reflect.apply(String.fromCharCode, undefined, units)
    : Buffer.from(units.buffer, units.byteOffset, units.byteLength).toString("utf16le");
}
