import type { Run } from "./line-builder.ts";

const SCRIPTS = /([⁰¹²³⁴-⁹⁺⁻]+(?:[,˒–][⁰¹²³⁴-⁹]+){0,50}|[₀-₉₊₋]+)/;

/** Splits text at superscript and subscript characters ("p53¹²", "Ca²⁺"), which become ordinary ones. */
export function unicodeRuns(text: string): Run[] {
  return text.split(SCRIPTS).map((piece, index) => {
    if (index % 2 === 0) return { text: piece };
    return {
      text: piece.normalize("NFKC").replaceAll("˒", ","),
      script: /^[₀-₋]/.test(piece) ? "subscript" : "superscript",
    };
  });
}
