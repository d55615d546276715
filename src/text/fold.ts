/** From U+03B1 on; the capitals lie in the same order from U+0391. */
const GREEK_ALPHABET =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma tau upsilon phi chi psi omega".split(
    " ",
  );
const FIRST_GREEK_LETTER = 0x3b1;

const LOOKALIKES: Record<string, string> = {
  ß: "β",
  ɛ: "ε",
  "∆": "Δ",
  "′": "'",
  "’": "'",
  "‘": "'",
  "“": '"',
  "”": '"',
  "×": "x",
  "⁄": "/",
  "∕": "/",
  "∼": "~",
};

/** The name of a small Greek letter. */
export function greekName(letter: string): string {
  return GREEK_ALPHABET[letter.charCodeAt(0) - FIRST_GREEK_LETTER];
}

/** Spells text as MEDLINE did in the days of ASCII, keeping its case: "IκBα–p65" gives "IkappaBalpha-p65". */
export function asciiSpelling(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\u00ad]/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[^ -~]/g, (character) => LOOKALIKES[character] ?? character)
    .replace(/^μ(?=[A-Za-z])/, "micro")
    .replace(/[α-ω]/g, greekName)
    .replace(/[Α-ΡΣ-Ω]/g, (capital) => greekName(capital.toLowerCase()).replace(/./, (first) => first.toUpperCase()));
}
