/** The classes of character that tokenising tells apart. */
export const LETTER = 1;
export const DIGIT = 2;
const PUNCTUATION = 3;
export const SPACE = 4;
/** The first half of a surrogate pair. */
export const ASTRAL = 5;

/** By UTF-16 unit; zero until `classOf` has met it, which keeps the table out of start-up. */
export const KNOWN_CLASSES = new Uint8Array(0x10000);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (/[\s\p{Cc}\u200b]/u.test(character)) return SPACE;
  if (/[0-9]/.test(character)) return DIGIT;
  // It marks a deletion, and is no part of the name beside it: "BaxΔC".
  if (character === "Δ") return PUNCTUATION;
  if (/[\p{L}\p{M}\u00ad]/u.test(character)) return LETTER;
  return /[\ud800-\udbff]/.test(character) ? ASTRAL : PUNCTUATION;
}

export function classOf(code: number): number {
  KNOWN_CLASSES[code] ||= classify(code);
  return KNOWN_CLASSES[code];
}
