/** Turns the built-in lexicon back into the builder's records, so that a user's lexicon can start from it. */
import { openBundle } from "../assets/bundle.ts";
import { packagePath } from "../assets/paths.ts";
import { LEXICON_KIND, SECTIONS } from "./layout.ts";
import type { Lexicon } from "./lexicon.ts";
import { HUMAN } from "./model-organisms.ts";
import type { NameRecord, ProteinRecord } from "./records.ts";
import type { Entry } from "./shard.ts";
import { entryNameEndings } from "./taxonomy.ts";

export function builtInRecords(lexicon: Lexicon, isWanted: (entry: Entry) => boolean): ProteinRecord[] {
  const entries = [...lexicon.allShards()].flatMap((shard) =>
    Array.from({ length: shard.size }, (_, index) => shard.entry(index)),
  );
  const wanted = entries.filter(isWanted);
  const retired = retiredAccessions(new Set(wanted.map((entry) => entry.accession)));
  const exemplars = exemplarsOf(entries);
  // Entries store only their species; the ending of the entry name tells the strain.
  const strainOf = (entry: Entry): number | undefined => entryNameEndings().get(entry.ending);
  const referenceStrains = new Map<number, number | undefined>();
  for (const entry of entries) {
    if (entry.referenceStrain && !referenceStrains.get(entry.taxid)) referenceStrains.set(entry.taxid, strainOf(entry));
  }
  return wanted.map((entry) => {
    const exemplar = exemplars.get(entry.stem) ?? entry;
    const borrowed = exemplar !== entry && exemplar.popularity === entry.popularity;
    return {
      accession: entry.accession,
      taxid: (entry.referenceStrain ? referenceStrains.get(entry.taxid) : strainOf(entry)) ?? entry.taxid,
      entryName: entryNameOf(entry),
      reviewed: entry.reviewed,
      names: entry.names.filter((name): name is NameRecord => name.kind !== "entry-name"),
      secondaryAccessions: retired.get(entry.accession),
      geneIds: entry.geneIds,
      citations: borrowed || entry.popularity === 0 ? undefined : Math.round(2 ** entry.popularity - 1),
      contextSlots: entry.context,
    };
  });
}

function entryNameOf({ names: [first] }: Entry): string | undefined {
  return first?.kind === "entry-name" ? first.text : undefined;
}

/** By the first half of the entry name, the ortholog whose citations the others borrow. */
function exemplarsOf(entries: readonly Entry[]): Map<string, Entry> {
  const exemplars = new Map<string, Entry>();
  for (const entry of entries) {
    if (entry.popularity === 0) continue;
    const { stem, popularity, taxid } = entry;
    const best = exemplars.get(stem)?.popularity ?? 0;
    if (stem !== "" && (popularity > best || (popularity === best && taxid === HUMAN))) exemplars.set(stem, entry);
  }
  return exemplars;
}

/** By current accession. */
function retiredAccessions(wanted: ReadonlySet<string>): Map<string, string[]> {
  const section = openBundle(packagePath("models/lexicon.bin"), LEXICON_KIND).section(SECTIONS.retired);
  const retired = new Map<string, string[]>();
  for (const line of Buffer.from(section).toString().trim().split("\n")) {
    const [secondary, accession] = line.split("\t");
    if (wanted.has(accession)) retired.set(accession, [...(retired.get(accession) ?? []), secondary]);
  }
  return retired;
}
