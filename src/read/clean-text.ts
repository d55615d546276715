const NEEDS_CLEANING = /[^ -~\u00a1-\u00ac\u00ae-\u02ff\u0370-\u167f\u2010-\u2027\u2030-\u205e\u2070-\u2fff]| {2}/;
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff\ufffe\uffff]/g;
const SPACES = /[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu;
const LIGATURES = /[\ufb00-\ufb06]/g;

/** One plain space for each run of white space, letters for ligatures, composed accents, nothing invisible. */
export function cleanText(text: string): string {
  if (!NEEDS_CLEANING.test(text)) return text;
  return text
    .replace(INVISIBLE, "")
    .replace(SPACES, " ")
    .replace(LIGATURES, (ligature) => ligature.normalize("NFKC"))
    .normalize("NFC");
}

export function cleanLine(text: string): string {
  return cleanText(text).trim();
}
