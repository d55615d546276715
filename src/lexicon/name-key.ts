/** The two forms in which names are compared: a key for spelling variants, and a token set for the Jaccard index. */
import { asciiSpelling } from "../text/fold.ts";

/** Gene symbols write Greek letters as these Latin ones: GSK-3β is GSK3B, and PKCθ is PRKCQ. */
const LATIN_OF_GREEK: Record<string, string> = {
  alpha: "a",
  beta: "b",
  gamma: "g",
  delta: "d",
  epsilon: "e",
  zeta: "z",
  eta: "h",
  theta: "q",
  iota: "i",
  kappa: "k",
  lambda: "l",
  mu: "m",
  sigma: "s",
  omega: "w",
};

/** The names that are safe to find inside a word, as in "IkappaBalpha". */
const SPELLED_GREEK = /alpha|beta|gamma|delta|epsilon|zeta|theta|kappa|lambda|sigma/g;
const SHORT_SPELLED_GREEK = /(?<![a-z])(?:eta|iota|mu|omega)(?![a-z])/g;
const NEEDS_FOLDING = new RegExp(`[^ -~]|${SPELLED_GREEK.source}|${SHORT_SPELLED_GREEK.source}`, "i");
const APOSTROPHE = 0x27;
const ROMAN_NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii"];

/** Words that do not tell one protein from another. */
const FILLER_WORDS = new Set(
  "protein proteins gene genes the of and for with to in homolog homologue subunit chain isoform type member family containing precursor".split(
    " ",
  ),
);

/** Lower-case ASCII with Greek letters spelled out. */
function foldName(name: string): string {
  if (!/[^ -~]/.test(name)) return name.toLowerCase();
  // These letters' names are also found in words, so they are recognised only where they stand apart.
  return asciiSpelling(name.replace(/[ηιμµω]/g, " $& ")).toLowerCase();
}

/** What is left of a name without its case, spaces, dashes and way of writing Greek: "GSK-3β" gives "gsk3b". */
export function nameKey(name: string): string {
  if (!NEEDS_FOLDING.test(name)) return withoutGaps(name.toLowerCase());
  const folded = foldName(name);
  // The fly's Delta is no letter D.
  if (Object.hasOwn(LATIN_OF_GREEK, folded)) return folded;
  return withoutGaps(folded.replace(SHORT_SPELLED_GREEK, latinOf).replace(SPELLED_GREEK, latinOf));
}

/** Keeps letters, digits and primes. A gap between two digits becomes a dot, so that "Nkx2-5" is not "Nkx25". */
function withoutGaps(folded: string): string {
  let key = "";
  let start = 0;
  for (let at = 0; at < folded.length; at++) {
    if (isKept(folded.charCodeAt(at))) continue;
    const gap = at;
    while (at < folded.length && !isKept(folded.charCodeAt(at))) at++;
    key += folded.slice(start, gap);
    if (isDigit(folded.charCodeAt(gap - 1)) && isDigit(folded.charCodeAt(at))) key += ".";
    start = at;
  }
  return start === 0 ? folded : key + folded.slice(start);
}

function isKept(code: number): boolean {
  return (code >= 0x61 && code <= 0x7a) || isDigit(code) || code === APOSTROPHE;
}

/** The distinct words, numbers and Greek letters of a name, with Roman numerals as numbers and plurals as singulars. */
export function nameTokens(name: string): string[] {
  const spaced = foldName(name.replace(/\b[IVX]+(?=[A-Ha-h]\b)/g, "$& ")).replace(SPELLED_GREEK, " $& ");
  const tokens = new Set<string>();
  for (const token of spaced.match(/[a-z]+|\d+/g) ?? []) {
    if (!FILLER_WORDS.has(token)) tokens.add(plainToken(token));
  }
  return [...tokens];
}

function plainToken(token: string): string {
  if (Object.hasOwn(LATIN_OF_GREEK, token)) return latinOf(token);
  return arabicOf(token) ?? (token.length > 4 && /[^su]s$/.test(token) ? token.slice(0, -1) : token);
}

/** The number that a lower-case Roman numeral stands for. */
export function arabicOf(numeral: string): string | undefined {
  const index = numeral.length > 4 ? -1 : ROMAN_NUMERALS.indexOf(numeral);
  return index < 0 ? undefined : String(index + 1);
}

/** Whether a name is made of words, whose order and choice vary, and is not just a symbol. */
export function isPhrase(name: string): boolean {
  return /[a-z]{4}/.test(name) ? /[^A-Za-z]/.test(name) : name.includes(" ");
}

function latinOf(greek: string): string {
  return LATIN_OF_GREEK[greek];
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}
