export interface Identifier {
  kind: "pmid" | "pmcid" | "doi";
  value: string;
}

const FORMS: [Identifier["kind"], RegExp][] = [
  ["pmcid", /^(?:pmcid: ?)?(PMC\d{1,9})$/i],
  [
    "pmcid",
    /^https?:\/\/(?:(?:www\.|pmc\.)?ncbi\.nlm\.nih\.gov|europepmc\.org)\/(?:pmc\/)?articles\/(PMC\d{1,9})\/?$/i,
  ],
  ["pmid", /^(?:pmid:? ?)?([1-9]\d{0,8})$/i],
  ["pmid", /^https?:\/\/pubmed\.ncbi\.nlm\.nih\.gov\/([1-9]\d{0,8})\/?$/i],
  ["doi", /^(?:doi: ?|https?:\/\/(?:dx\.)?doi\.org\/)?(10\.\d{4,9}\/[^\s"\\]+)$/i],
];

/** The article that an argument names, if it has the form of a PMID, PMCID or DOI, or of a link to one. */
export function parseIdentifier(argument: string): Identifier | undefined {
  for (const [kind, form] of FORMS) {
    const value = form.exec(argument)?.[1];
    if (value) return { kind, value: kind === "pmcid" ? value.toUpperCase() : value };
  }
  return undefined;
}
