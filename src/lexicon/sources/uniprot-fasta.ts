import { lineBatches } from "../../assets/file-lines.ts";
import { rowError } from "../../assets/user-table.ts";
import { parseAccession } from "../accession.ts";
import { type EntryVisitor, namesOfKind } from "./uniprot-entry.ts";

/** `>db|Accession|EntryName ProteinName OS=Organism OX=Taxid GN=Gene PE=1 SV=1`; OX came in 2018. */
const HEADER = /^>(sp|tr)\|([\w-]+)\|(\S+) ?(.*)/;

export async function readUniProtFasta(path: string, visit: EntryVisitor): Promise<void> {
  let line = 0;
  for await (const lines of lineBatches(path)) {
    for (const text of lines) {
      line++;
      if (!text.startsWith(">")) continue;
      const [, database, id = "", entryName, description] = HEADER.exec(text.replace(/\s+/g, " ")) ?? [];
      const accession = parseAccession(id);
      if (!accession) throw rowError(path, { line }, "not a UniProtKB header, which begins as >sp|P04637|P53_HUMAN");
      const [name, ...rest] = description.split(/ (?=(?:OS|OX|GN|PE|SV)=)/);
      const field = (key: string): string | undefined =>
        rest
          .find((part) => part.startsWith(key))
          ?.slice(key.length)
          .trim();
      // An isoform's header calls it "Isoform 2 of" the entry.
      const fullName = name.replace(/^Isoform .+? of /, "").replace(/ \(Fragments?\)$/, "");
      visit({
        accession,
        entryName,
        reviewed: database === "sp",
        taxid: Number(field("OX=")) || undefined,
        organism: field("OS="),
        names: [...namesOfKind("symbol", [field("GN=") ?? ""]), ...namesOfKind("full-name", [fullName])],
      });
    }
  }
}
