import { type Bundle, openBundle } from "../assets/bundle.ts";
import { packagePath } from "../assets/paths.ts";
import { once } from "../assets/resource-table.ts";
import type { ProteinEntry, ScoredEntry } from "../model/mention.ts";
import { parseAccession } from "./accession.ts";
import {
  CORE_SHARD,
  type Directory,
  LEXICON_KIND,
  type LexiconInfo,
  outerShardOf,
  SECTIONS,
  SHARD_COUNT,
  type StoredFamily,
} from "./layout.ts";
import { nameKey } from "./name-key.ts";
import type { FamilyRecord } from "./records.ts";
import { type SearchOptions, searchShards } from "./search.ts";
import { type Entry, Shard } from "./shard.ts";
import { openTaxonomy, type Taxonomy } from "./taxonomy.ts";

const ENTRY_NAME = /^([A-Z\d]{1,10})_([A-Z\d]{3,5})$/;

export function openLexicon(path: string = packagePath("models/lexicon.bin")): Lexicon {
  return new Lexicon(openBundle<LexiconInfo>(path, LEXICON_KIND));
}

/** The compiled index of protein names and species. Each part is unpacked when first used. */
export class Lexicon {
  readonly hash: string;
  /** Each source's release, by name. */
  readonly releases: Record<string, string>;
  readonly taxonomy: Taxonomy;
  readonly families: () => FamilyRecord[];
  private readonly shards: Shard[] = [];
  private readonly storedFamilies = once(() => this.json<StoredFamily[]>(SECTIONS.families));
  private readonly familiesByKey = once(
    () => new Map(this.storedFamilies().flatMap((family) => family.keys.map((key) => [key, family]))),
  );
  private readonly directory = once(() => {
    const { species, endings } = this.json<Directory>(SECTIONS.directory);
    return {
      counts: new Map(species.map(([taxid, core, outer]) => [taxid, { core, outer }])),
      endings: new Map(endings),
    };
  });

  constructor(private readonly bundle: Bundle<LexiconInfo>) {
    this.hash = bundle.hash;
    this.releases = bundle.info.releases;
    this.taxonomy = openTaxonomy(bundle);
    this.families = this.storedFamilies;
  }

  /** The model organisms' reviewed entries. */
  get core(): Shard {
    return this.shard(CORE_SHARD);
  }

  /** The shard with those entries of a species that are not in the core, if there are any. */
  outerShard(taxid: number): Shard | undefined {
    return this.directory().counts.get(taxid)?.outer ? this.shard(outerShardOf(taxid)) : undefined;
  }

  /** The core first. Each is unpacked only when reached. */
  *allShards(): Generator<Shard> {
    for (let number = 0; number < SHARD_COUNT; number++) yield this.shard(number);
  }

  entryCount(taxid: number): number {
    const counts = this.directory().counts.get(taxid);
    return counts ? counts.core + counts.outer : 0;
  }

  /** The table that name-filter.ts reads. */
  nameFilter(): Uint16Array {
    return new Uint16Array(this.bundle.section(SECTIONS.nameFilter));
  }

  family(key: string): FamilyRecord | undefined {
    return this.familiesByKey().get(key);
  }

  /** The entry of an accession. An isoform's or a retired one gives the current entry: the first, if it was split. */
  entry(accession: string): ProteinEntry | undefined {
    const entry = this.find(accession);
    return entry && this.describe(entry);
  }

  /** As `entry`, with all that is stored. */
  find(accession: string): Entry | undefined {
    const plain = parseAccession(accession) ?? accession;
    const entry = this.current(plain);
    if (entry) return entry;
    const retired = Buffer.from(this.bundle.section(SECTIONS.retired));
    const line = /\s/.test(plain) ? -1 : retired.indexOf(`\n${plain}\t`);
    if (line < 0) return undefined;
    return this.current(retired.toString("utf8", retired.indexOf("\t", line) + 1, retired.indexOf("\n", line + 1)));
  }

  /** The entry that is called, say, "P53_HUMAN". */
  byEntryName(entryName: string): Entry | undefined {
    const [, stem, ending] = ENTRY_NAME.exec(entryName) ?? [];
    const taxid = ending ? this.directory().endings.get(ending) : undefined;
    if (taxid === undefined) return undefined;
    return this.shardsOf(taxid)
      .flatMap((shard) => shard.byKey(nameKey(stem), taxid))
      .find(({ entry }) => entry.names[0].text === entryName)?.entry;
  }

  describe(entry: Entry): ProteinEntry {
    const { accession, symbol, taxid } = entry;
    return { accession, symbol, taxid, species: this.taxonomy.nameOf(taxid) ?? `taxid ${taxid}` };
  }

  /** The entries that a person may mean by an accession, an entry name or a name, best first. */
  search(query: string, options: SearchOptions): (ScoredEntry & { matchedName: string })[] {
    const id = query.trim().toUpperCase();
    const identified = parseAccession(id) ? this.find(id) : this.byEntryName(id);
    if (identified) return [{ ...this.describe(identified), score: 1, matchedName: id }];
    const taxid = options.taxid === undefined ? undefined : this.taxonomy.speciesOf(options.taxid);
    const shards = taxid === undefined ? [...this.allShards()] : this.shardsOf(taxid);
    return searchShards(shards, query, { ...options, taxid }).map(({ entry, text, score }) => ({
      ...this.describe(entry),
      score,
      matchedName: text,
    }));
  }

  /** The shards that may hold a species' entries. */
  shardsOf(taxid: number): Shard[] {
    const outer = this.outerShard(taxid);
    return outer ? [this.core, outer] : [this.core];
  }

  private current(accession: string): Entry | undefined {
    for (const shard of this.allShards()) {
      const entry = shard.byAccession(accession);
      if (entry) return entry;
    }
    return undefined;
  }

  private shard(number: number): Shard {
    this.shards[number] ??= new Shard(this.bundle, number);
    return this.shards[number];
  }

  private json<T>(section: string): T {
    return JSON.parse(Buffer.from(this.bundle.section(section)).toString());
  }
}
