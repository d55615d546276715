import type { Tokens } from "../model/segmented.ts";
import { ASTRAL, classOf, DIGIT, KNOWN_CLASSES, LETTER, SPACE } from "./characters.ts";
import { SpellingTable } from "./spelling-table.ts";

/** Past either bound the next text starts a new table, and every cache by type starts afresh with it. */
const MAX_SPELLINGS = 200_000;
const MAX_SPELLING_UNITS = 4_000_000;
/** Texts up to this length reuse one work space. */
const SHARED_WORK_UNITS = 1 << 18;
const BLANK = 0x20;
const HASH_MULTIPLIER = 0x01000193;
const CHECK_MULTIPLIER = 0x5bd1e995;

interface WorkSpace {
  units: Uint16Array;
  /** The same memory as `units`. */
  bytes: Buffer;
  starts: Int32Array;
  ends: Int32Array;
  types: Int32Array;
}

function workSpace(size: number): WorkSpace {
  const [starts, ends, types] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const units = new Uint16Array(size);
  return { units, bytes: Buffer.from(units.buffer), starts, ends, types };
}

const sharedWork = workSpace(SHARED_WORK_UNITS);
let table = new SpellingTable();

/** A token is a run of letters, a run of digits or one other character: "Cdc28p" is three tokens. */
export function tokenize(text: string): Tokens {
  if (table.spellings.length > MAX_SPELLINGS || table.unitCount > MAX_SPELLING_UNITS) table = new SpellingTable();
  const work = text.length <= SHARED_WORK_UNITS ? sharedWork : workSpace(text.length);
  // Reading a typed array is faster than charCodeAt, which has to cope with every kind of string.
  work.bytes.write(text, "utf16le");
  const count = scan(work, text.length, table);
  return {
    count,
    starts: work.starts.slice(0, count),
    ends: work.ends.slice(0, count),
    types: work.types.slice(0, count),
    spellings: table.spellings,
  };
}

function scan({ units, bytes, starts, ends, types }: WorkSpace, length: number, spellings: SpellingTable): number {
  const classes = KNOWN_CLASSES;
  let count = 0;
  for (let position = 0; position < length; ) {
    const start = position++;
    let unit = units[start];
    if (unit === BLANK) continue;
    const kind = classOf(unit);
    if (kind === SPACE) continue;
    let hash = Math.imul(unit, HASH_MULTIPLIER);
    let check = unit;
    if (kind === LETTER || kind === DIGIT) {
      for (; position < length; position++) {
        unit = units[position];
        if ((classes[unit] || classOf(unit)) !== kind) break;
        hash = Math.imul(hash ^ unit, HASH_MULTIPLIER);
        check = (Math.imul(check, CHECK_MULTIPLIER) + unit) | 0;
      }
    } else if (kind === ASTRAL && position < length && isLowSurrogate(units[position])) {
      hash ^= units[position++];
    }
    starts[count] = start;
    ends[count] = position;
    types[count++] = spellings.typeOf(bytes, start, position, hash, check);
  }
  return count;
}

function isLowSurrogate(code: number): boolean {
  return (code & 0xfc00) === 0xdc00;
}

/** The index of the first token from `first` on that starts at or after `offset`, or the count if none does. */
export function firstTokenFrom({ starts, count }: Tokens, offset: number, first = 0): number {
  let low = first;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (starts[middle] >= offset) high = middle;
    else low = middle + 1;
  }
  return low;
}
