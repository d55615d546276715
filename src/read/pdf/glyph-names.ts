/**
 * Linotype's Pi fonts, in which many journals set Greek letters and signs until about 2015, name their glyphs by
 * catalogue numbers such as "H9252" for β. Each entry is the first number of a run, and the run's characters.
 */
const CATALOGUE: [first: number, characters: string][] = [
  [9003, "ΓΔ"],
  [9021, "Φ"],
  [9251, "αβγδεζηθικλμνξοπρσςτυφχψω"],
  [9278, "φ"],
  [9280, "ε"],
  [11001, "+−×÷=±"],
  [11011, "∼"],
  [11015, "≈"],
  [11021, "<>"],
  [11032, "′″°"],
  [11349, "≤≥"],
  [11545, "+−×"],
  [20849, "()[]"],
  [20862, "/"],
];
const CHARACTERS = new Map(
  CATALOGUE.flatMap(([first, characters]) => Array.from(characters, (character, index) => [first + index, character])),
);

/**
 * A copy of the PDF in which those glyphs have names that PDF.js knows, such as "u03B2". It would otherwise give
 * control characters for them, or nothing. The names keep their length, so the file's offsets stay true.
 */
export function withUnicodeGlyphNames(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(bytes);
  const view = Buffer.from(copy.buffer);
  for (const { 0: name, 1: number, index } of view.toString("latin1").matchAll(/\/H(\d{4,5})(?=[\s/\]])/g)) {
    const code = CHARACTERS.get(Number(number))?.charCodeAt(0).toString(16).toUpperCase();
    if (code) view.write(`/u${code.padStart(4, "0")}`.padEnd(name.length), index, "latin1");
  }
  return copy;
}
