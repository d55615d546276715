import type { Bundle } from "../assets/bundle.ts";
import { once } from "../assets/resource-table.ts";
import {
  hashLowerBound,
  indexedText,
  keyHash,
  lowerBound,
  POPULARITY_STEPS,
  REFERENCE_STRAIN,
  REVIEWED,
  STORED_KINDS,
  type StoredKind,
  sectionName,
} from "./layout.ts";
import { nameKey } from "./name-key.ts";
import { PhraseIndex } from "./phrase-index.ts";

const TAB = 0x09;
const DIGIT_ZERO = 0x30;

export interface StoredName {
  text: string;
  kind: StoredKind;
}

/** A view of one entry. Its strings are decoded only when asked for. */
export class Entry {
  readonly taxid: number;
  private knownSymbol: string | undefined = undefined;
  private knownGene: string | undefined = undefined;

  constructor(
    private readonly shard: Shard,
    private readonly index: number,
    /** Tells entries of one lexicon apart. */
    readonly id: number,
  ) {
    this.taxid = shard.taxids[index];
  }

  get accession(): string {
    return this.shard.field(this.shard.lineStarts[this.index]);
  }

  /** The main gene name, else the first half of the entry name, else any name. */
  get symbol(): string {
    if (this.knownSymbol === undefined) {
      const { names } = this;
      const name = names.find(({ kind }) => kind === "symbol") ?? names.at(0);
      this.knownSymbol = name ? indexedText(name.text, name.kind) : this.accession;
    }
    return this.knownSymbol;
  }

  /** The entry name first, if it has one, then from the most official on. */
  get names(): StoredName[] {
    return this.shard.fields(this.index).slice(2).map(parseName);
  }

  /** The first half of the entry name, which Swiss-Prot gives to orthologs alike; empty if there is none. */
  get stem(): string {
    const name = this.shard.firstName(this.index);
    return name?.kind === "entry-name" ? indexedText(name.text, name.kind) : "";
  }

  /** The second half of the entry name, which stands for the species or strain; empty if there is none. */
  get ending(): string {
    const name = this.shard.firstName(this.index);
    return name?.kind === "entry-name" ? name.text.slice(name.text.lastIndexOf("_") + 1) : "";
  }

  /** What it shares with its orthologs. */
  get gene(): string {
    this.knownGene ??= this.stem || this.symbol.toUpperCase();
    return this.knownGene;
  }

  /** All its names as they are stored, to search for a word. */
  get storedText(): string {
    return this.shard.line(this.index);
  }

  get geneIds(): number[] {
    return this.shard.fields(this.index)[1].split(",").filter(Boolean).map(Number);
  }

  get reviewed(): boolean {
    return (this.shard.flags[this.index] & REVIEWED) !== 0;
  }

  get referenceStrain(): boolean {
    return (this.shard.flags[this.index] & REFERENCE_STRAIN) !== 0;
  }

  /** log2(1 + citations), its best-known ortholog's where its own are unknown. */
  get popularity(): number {
    return this.shard.popularity[this.index] / POPULARITY_STEPS;
  }

  /** How much the sources say about it, as the length of all its names. */
  get nameBytes(): number {
    return this.shard.lineStarts[this.index + 1] - this.shard.lineStarts[this.index];
  }

  /** The slots of its context profile's words. */
  get context(): Uint16Array {
    return this.shard.context(this.index);
  }
}

/** One name of one entry. An entry name's `text` is its first half. */
export interface NameHit extends StoredName {
  entry: Entry;
}

export interface PhraseHit extends NameHit {
  jaccard: number;
}

const SHARD_ID_STRIDE = 2 ** 25;

/** The entries and name indexes of one shard, viewed in place. */
export class Shard {
  readonly lineStarts: Uint32Array;
  readonly taxids: Uint32Array;
  readonly flags: Uint8Array;
  readonly popularity: Uint8Array;
  private readonly text: Buffer;
  private readonly keyHashes: Uint32Array;
  private readonly keyNames: Uint32Array;
  private readonly entries = new Map<number, Entry>();
  private readonly entriesByGene = new Map<string, Entry[]>();
  private readonly phrases = once(
    () =>
      new PhraseIndex(
        new Uint32Array(this.column("phraseNames")),
        new Uint8Array(this.column("phraseLengths")),
        new Uint16Array(this.column("phraseWords")),
      ),
  );
  private readonly contexts = once(() => ({
    words: new Uint16Array(this.column("contextWords")),
    starts: new Uint32Array(this.column("contextStarts")),
    lengths: new Uint8Array(this.column("contextLengths")),
  }));

  constructor(
    private readonly bundle: Bundle<unknown>,
    private readonly number: number,
  ) {
    this.text = Buffer.from(this.column("text"));
    this.lineStarts = new Uint32Array(this.column("lineStarts"));
    this.taxids = new Uint32Array(this.column("taxids"));
    this.flags = new Uint8Array(this.column("flags"));
    this.popularity = new Uint8Array(this.column("popularity"));
    this.keyHashes = new Uint32Array(this.column("keyHashes"));
    this.keyNames = new Uint32Array(this.column("keyNames"));
  }

  get size(): number {
    return this.taxids.length;
  }

  entry(index: number): Entry {
    let entry = this.entries.get(index);
    if (entry === undefined) {
      entry = new Entry(this, index, this.number * SHARD_ID_STRIDE + index);
      this.entries.set(index, entry);
    }
    return entry;
  }

  /** The orthologs that have this `Entry.gene`. */
  byGene(gene: string): Entry[] {
    let entries = this.entriesByGene.get(gene);
    if (entries === undefined) {
      const named = this.namesWithHash(keyHash(nameKey(gene))).filter((name) => this.kindAt(name) !== "synonym");
      entries = [...new Set(named.map((name) => this.entry(this.entryAt(name))))].filter(
        (entry) => entry.gene === gene,
      );
      this.entriesByGene.set(gene, entries);
    }
    return entries;
  }

  byAccession(accession: string): Entry | undefined {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const found = this.field(this.lineStarts[middle]);
      if (found === accession) return this.entry(middle);
      if (found < accession) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  /** Goes by the key's hash alone, so it is wrong for about one absent key in ten thousand. */
  hasKey(key: string): boolean {
    const hash = keyHash(key);
    return this.keyHashes[hashLowerBound(this.keyHashes, hash)] === hash;
  }

  /** The names with this key, in one species if `taxid` is given. */
  byKey(key: string, taxid?: number): NameHit[] {
    const hits: NameHit[] = [];
    let verified = "";
    for (const name of this.namesWithHash(keyHash(key))) {
      const index = this.entryAt(name);
      if (taxid !== undefined && this.taxids[index] !== taxid) continue;
      const hit = this.hitAt(name, index);
      const lowered = hit.text.toLowerCase();
      if (lowered !== key && lowered !== verified && nameKey(hit.text) !== key) continue;
      verified = lowered;
      hits.push(hit);
    }
    return hits;
  }

  /** The names whose token sets are most like `tokens`. */
  byTokens(tokens: readonly string[], minJaccard: number, taxid?: number): PhraseHit[] {
    return this.phrases()
      .similar(
        tokens,
        minJaccard,
        taxid === undefined ? undefined : (name) => this.taxids[this.entryAt(name)] === taxid,
      )
      .map(({ name, jaccard }) => {
        const { text, kind, entry } = this.hitAt(name, this.entryAt(name));
        return { text, kind, entry, jaccard };
      });
  }

  hasTokens(tokens: readonly string[], minJaccard: number): boolean {
    return this.phrases().similar(tokens, minJaccard).length > 0;
  }

  context(index: number): Uint16Array {
    const { words, starts, lengths } = this.contexts();
    return words.subarray(starts[index], starts[index] + lengths[index]);
  }

  field(offset: number): string {
    return this.text.toString("utf8", offset, this.fieldEnd(offset));
  }

  fields(index: number): string[] {
    return this.line(index).split("\t");
  }

  line(index: number): string {
    return this.text.toString("utf8", this.lineStarts[index], this.lineStarts[index + 1] - 1);
  }

  firstName(index: number): StoredName | undefined {
    const offset = this.fieldEnd(this.fieldEnd(this.lineStarts[index]) + 1) + 1;
    return offset < this.lineStarts[index + 1] ? parseName(this.field(offset)) : undefined;
  }

  private namesWithHash(hash: number): number[] {
    const names: number[] = [];
    for (let at = hashLowerBound(this.keyHashes, hash); this.keyHashes[at] === hash; at++)
      names.push(this.keyNames[at]);
    return names;
  }

  private kindAt(offset: number): StoredKind {
    return STORED_KINDS[this.text[offset] - DIGIT_ZERO];
  }

  private fieldEnd(offset: number): number {
    let end = offset;
    while (this.text[end] !== TAB) end++;
    return end;
  }

  private entryAt(offset: number): number {
    return lowerBound(this.lineStarts, offset) - 1;
  }

  private hitAt(offset: number, index: number): NameHit {
    const kind = this.kindAt(offset);
    return { text: indexedText(this.field(offset + 1), kind), kind, entry: this.entry(index) };
  }

  private column(name: string): SharedArrayBuffer {
    return this.bundle.section(sectionName(this.number, name));
  }
}

function parseName(field: string): StoredName {
  return { text: field.slice(1), kind: STORED_KINDS[field.charCodeAt(0) - DIGIT_ZERO] };
}
