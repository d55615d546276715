import fc from "fast-check";

const NAMES = ["p53", "MDM2", "IκBα", "β-catenin", "Cdc28p", "focal adhesion kinase", "FAK", "cyclin A", "𝒚", "😀"];
const GLUE = [" ", " ", " binds ", ". ", ".", "?", " (", ")", " [3]", "-", "/", ", ", "\u00a0", "E. coli", "The "];

/** Names with Greek and astral characters, among the punctuation that rules look at. */
export const awkwardText = fc
  .array(fc.constantFrom(...NAMES, ...GLUE), { maxLength: 40, size: "max" })
  .map((parts) => parts.join(""));
