import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { nameKey } from "../../src/lexicon/name-key.ts";
import type { NameKind, ProteinRecord } from "../../src/lexicon/records.ts";
import type { Taxonomy } from "../../src/lexicon/taxonomy.ts";

/** Clone, contig and placeholder ids, which no article calls a protein by. */
const PLACEHOLDER =
  /^(?:(?:LOC|MGC|FLJ|RGD|Gm|PRO|OTTHUM[GP]|OTTMUSG|ENS[A-Z]*|IMAGE)[:_]?\d{4,}|DKFZ.*|\d{7}[A-Z]\d\dRik|[A-Z]\d{6}[A-Z]\d\dRik|[A-Z]{1,2}\d{5,}(?:\.\d+)?|(?:wu|si|zgc|im|sb|zmp|id|hm|ik):.*|[db][JAK]\d+[A-Z]\d+\.\d.*|RP\d+-.*|f[a-l]\d\d[a-h]\d\d|D\d+(?:Ertd|Wsu|Bwg).*)$/;

/** The entries being assembled, with the joins that the tables need. */
export class Catalog {
  readonly records = new Map<string, ProteinRecord>();
  /** By another database's id, such as "MGI:98834". */
  private readonly crossReferences = new Map<string, ProteinRecord[]>();
  private readonly current = new Map<string, string>();

  constructor(
    readonly folder: string,
    readonly taxonomy: Taxonomy,
  ) {}

  text(file: string): string {
    const bytes = readFileSync(join(this.folder, file));
    return (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
  }

  /** The rows of a tab-separated table, less `#` comments. */
  rows(file: string): string[][] {
    return this.text(file)
      .split(/\r?\n/)
      .filter((line) => line !== "" && !line.startsWith("#"))
      .map((line) => line.split("\t"));
  }

  /** The entry of a current or retired accession. */
  get(accession: string): ProteinRecord | undefined {
    return this.records.get(accession) ?? this.records.get(this.current.get(accession) ?? "");
  }

  retire(secondary: string, primary: string): void {
    const record = this.records.get(primary);
    if (!record) return;
    record.secondaryAccessions ??= [];
    record.secondaryAccessions.push(secondary);
    this.current.set(secondary, primary);
  }

  link(id: string, record: ProteinRecord): void {
    if (!this.linked(id).includes(record)) this.crossReferences.set(id, [...this.linked(id), record]);
  }

  linked(id: string): ProteinRecord[] {
    return this.crossReferences.get(id) ?? [];
  }

  /** The entries of a species with a name of this kind. The fly's symbols differ by case, so the same case wins. */
  named(species: number, kind: NameKind | "entry-name", name: string): ProteinRecord[] {
    const records = this.linked(`${species} ${kind} ${nameKey(name)}`);
    const sameCase = records.filter((record) => record.names.some(({ text }) => text === name));
    return sameCase.length > 0 ? sameCase : records;
  }

  index(record: ProteinRecord, kind: NameKind | "entry-name", name: string): void {
    this.link(`${this.taxonomy.speciesOf(record.taxid ?? 0)} ${kind} ${nameKey(name)}`, record);
  }

  addNames(records: readonly ProteinRecord[], kind: NameKind, names: readonly string[]): void {
    for (const text of names.map((name) => name.trim())) {
      if (text === "" || (kind !== "symbol" && kind !== "locus" && PLACEHOLDER.test(text))) continue;
      for (const record of records) {
        record.names.push({ text, kind });
        if (kind === "symbol" || kind === "synonym" || kind === "locus") this.index(record, kind, text);
      }
    }
  }

  /** A full name such as "ATM serine/threonine kinase (S. pombe)" is added without its remark. */
  addFullName(records: readonly ProteinRecord[], name: string): void {
    if (/^(?:Uncharacterized|predicted gene|RIKEN|novel |hypothetical|cDNA seq|expressed seq|similar to)/i.test(name))
      return;
    this.addNames(records, "full-name", [withoutRemarks(name)]);
  }
}

export function withoutRemarks(name: string): string {
  return name.replace(/ \([^()]*\)(?=[ ,]|$)/g, "");
}
