const FORMAT_ENDING = /\.(?:n?xml|jats|bioc|json|jsonl|pubtator|tei|x?html?|pdf|docx|md|markdown|txt|text)$/i;
const PACKING_ENDING = /\.(?:gz|tgz|tar|zip)$/i;
const PACKING_ENDINGS = /(?:\.(?:gz|tgz|tar|zip))+$/i;
/** Endings that hold markup, data or programs. With any other ending, only the content can tell. */
const PROSE_OR_NO_ENDING = /\.(?:md|markdown|txt|text|\d+)$|^[^.]+$/i;
const HOUSEKEEPING = /^(?:readme|licen[cs]e|copying|notice|changelog|manifest|makefile|md5sums?)(?:\.|$)|^~\$|^\./i;
const HIDDEN_FOLDER = /^(?:\.[^.]|__MACOSX$|node_modules$)/;
const PMC_PACKAGE = /^PMC\d+(?:\.\d+)?$/;
const PMC_FULL_TEXT = /\.nxml$|^PMC\d+(?:\.\d+)?\.xml$/;

/** The last part of a path or of `archive:member`. */
export function fileNameOf(source: string): string {
  const inArchive = /\.(?:gz|tgz|tar|zip):([^:/\\]*)$/i.exec(source);
  return inArchive?.[1] ?? source.slice(Math.max(source.lastIndexOf("/"), source.lastIndexOf("\\")) + 1);
}

/** The file's name less the endings that name formats: "journal.pone.1.pdf" keeps its dots. */
export function stemOf(source: string): string {
  const name = fileNameOf(source);
  let stem = name.replace(PACKING_ENDINGS, "");
  while (FORMAT_ENDING.test(stem)) stem = stem.replace(FORMAT_ENDING, "");
  return (stem || name || "article").replace(/\p{Cc}/gu, "_");
}

/** The ending that says what a file holds, in lower case, under any that says how it is packed. */
export function endingOf(source: string): string {
  return /\.([^.]+)$/.exec(fileNameOf(source).replace(PACKING_ENDINGS, ""))?.[1].toLowerCase() ?? "";
}

export function hasArticleEnding(source: string): boolean {
  return FORMAT_ENDING.test(fileNameOf(source).replace(PACKING_ENDINGS, ""));
}

export function hasPackingEnding(source: string): boolean {
  return PACKING_ENDING.test(source);
}

export function mayHoldProse(source: string): boolean {
  return PROSE_OR_NO_ENDING.test(fileNameOf(source).replace(PACKING_ENDINGS, ""));
}

/** A README, a hidden file, an editor's lock file and the like. */
export function isHousekeeping(name: string): boolean {
  return HOUSEKEEPING.test(name);
}

export function isHiddenFolder(name: string): boolean {
  return HIDDEN_FOLDER.test(name);
}

/** PMC's package of one article is a folder named by its PMCID. It holds the JATS, a PDF of the same, and supplements. */
export function isPmcPackage(folderName: string): boolean {
  return PMC_PACKAGE.test(folderName);
}

export function isPmcFullText(fileName: string): boolean {
  return PMC_FULL_TEXT.test(fileName);
}
