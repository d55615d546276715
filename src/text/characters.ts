/** The classes of character that tokenising tells apart. */
export const LETTER = 1;
export const DIGIT = 2;
const PUNCTUATION = 3;
export const SPACE = 4;
/** The first half of a surrogate pair. */
export const ASTRAL = 5;

const UNCLASSIFIED = 0;
const classes = new Uint8Array(0x10000);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (/[\s\p{Cc}\u200b]/u.test(character)) return SPACE;
  if (/[0-9]/.test(character)) return DIGIT;
  // It marks a deletion, and is no part of the name beside it: "BaxΔC".
  if (character === "Δ") return PUNCTUATION;
  if (/[\p{L}\p{M}\u00ad]/u.test(character)) return LETTER;
  return /[\ud800-\udbff]/.test(character) ? ASTRAL : PUNCTUATION;
}

/** The class of a UTF-16 unit. The table fills as characters are met, which keeps it out of start-up. */
export function classOf(code: number): number {
  if (classes[code] === UNCLASSIFIED) classes[code] = classify(code);
  return classes[code];
}
