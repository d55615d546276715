import { fromPrivateUse, fromSymbolFont } from "../markup/symbol-font.ts";
import type { Page, Piece } from "./pieces.ts";

/** Where the Mathematical Pi font keeps its signs. */
const PI_SIGNS: Record<string, string | undefined> = Object.fromEntries(
  ["1+", "2−", "3×", "5=", "6±", "9′", ",<", ".>", "#≤", "$≥"].map((pair) => [...pair]),
);
/** Elsevier's and Springer's sign fonts, in which "Ca2+" reads "Ca2þ". */
const ADVENT_SIGNS: Record<string, string> = { þ: "+", "¼": "=", ð: "(", Þ: ")", "½": "[" };
const GREEK_STAND_IN = /[abgdekmzhlqstwDW]/g;
/** TeX sets the κ of "NF-κB" as a mathematical italic. */
const MATH_LETTERS = /[\u{1d400}-\u{1d7ff}]/gu;
const MAX_UNMAPPED_SHARE = 0.3;

interface FontUse {
  pieces: number;
  /** Pieces that touch a name or a number, as the β of "TGF-β" does. */
  attached: number;
  onlySigns: boolean;
  hasWords: boolean;
}

/**
 * Older journals set Greek letters and signs in fonts that declare them as plain letters and digits, so "NF-κB" reads
 * "NF-kB". Such a font shows itself by never spelling a word.
 */
export function repairSymbolFonts(pages: readonly Page[]): void {
  const uses = fontUses(pages);
  let [unmapped, total] = [0, 0];
  for (const piece of pages.flatMap((page) => page.pieces)) {
    const use = uses.get(piece.font);
    if (use?.onlySigns && uses.size > 1) piece.text = piece.text.replace(/\S/, (sign) => PI_SIGNS[sign] ?? sign);
    else if (use && !use.hasWords && use.attached * 3 > use.pieces) {
      // These fonts have ω where Symbol has ϖ.
      piece.text = piece.text.replaceAll("v", "w").replace(GREEK_STAND_IN, fromSymbolFont);
    }
    if (use && !use.hasWords) piece.text = piece.text.replace(/[þ¼ðÞ½]/g, (sign) => ADVENT_SIGNS[sign]);
    piece.text = fromPrivateUse(piece.text).replace(MATH_LETTERS, (letter) => letter.normalize("NFKC"));
    unmapped += piece.text.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0;
    total += piece.text.length;
  }
  if (unmapped > total * MAX_UNMAPPED_SHARE)
    throw new Error("a PDF whose fonts do not map to text; run OCR on it first");
}

function fontUses(pages: readonly Page[]): Map<string, FontUse> {
  const uses = new Map<string, FontUse>();
  for (const { pieces } of pages) {
    pieces.forEach((piece, index) => {
      const text = piece.text.trim();
      if (text === "") return;
      const use = uses.get(piece.font) ?? { pieces: 0, attached: 0, onlySigns: true, hasWords: false };
      use.pieces++;
      use.onlySigns &&= PI_SIGNS[text] !== undefined;
      // A font that maps one Greek letter rightly maps them all.
      use.hasWords ||= /[A-Za-z]{4}|[ijnpNP]|[α-ω\u{1d400}-\u{1d7ff}]/u.test(text);
      if (touches(pieces[index - 1], piece) || touches(piece, pieces[index + 1])) use.attached++;
      uses.set(piece.font, use);
    });
  }
  return uses;
}

function touches(first: Piece | undefined, second: Piece | undefined): boolean {
  if (!first || !second || first.font === second.font || Math.abs(first.y - second.y) > first.size * 0.1) return false;
  return /[\w-]$/.test(first.text) && /^[\w-]/.test(second.text) && second.left - first.right < first.size * 0.15;
}
