import type { Mark } from "../../model/article.ts";
import { cleanLine, cleanText } from "../clean-text.ts";

const NUMBER_LIST = /^[,–−-]?\d{1,4}(?: ?[,–−-] ?\d{1,4}){0,50}[,–−-]?$/;
const LIST_SEPARATOR = /^[,;–−-]$/;
const LAST_WORD = /[\p{L}\p{N}]+$/u;
/** Bases whose superscript number belongs to them: residues (Ser473), units and symbols (cm2, R2). */
const TAKES_NUMBER =
  /^(?:p?(?:Ala|Arg|Asn|Asp|Cys|Gln|Glu|Gly|His|Ile|Leu|Lys|Met|Phe|Pro|Ser|Thr|Trp|Tyr|Val)|\d*[cdkmnµμ]?m|\p{L}|[Cc]hi)$/u;
/** Charges, genotype signs, ordinals and trade marks. */
const JOINS_ANY_BASE = /^(?:\d?[^\p{L}\p{N}]|(?:st|nd|rd|th|TM|o)$)/u;
/** Names that are written fused with their superscript: p27Kip1, pp60src, and symbols of one letter. */
const TAKES_NAME = /^(?:pp?\d+|\p{L})$/u;
/** Enough of the line's end to hold its last word; reading the whole line each time would take quadratic time. */
const TAIL_LENGTH = 24;

export type Script = "superscript" | "subscript";

/** A stretch of text set in one way. */
export interface Run {
  text: string;
  script?: Script;
  link?: Mark["kind"];
  /** In a PDF. */
  font?: string;
}

/** The text and marks of a passage. Neighbouring runs of one script count as one. */
export function joinRuns(runs: Iterable<Run>): { text: string; marks: Mark[] } {
  const line = new LineBuilder();
  let open: Run = { text: "" };
  for (const run of runs) {
    if (run.script === open.script) open.text += run.text;
    else {
      line.addRun(open.text, open.script);
      open = { ...run };
    }
  }
  line.addRun(open.text, open.script);
  return line.take();
}

/** Gathers the runs of one passage into clean text with marks, and keeps superscripts from fusing with names. */
export class LineBuilder {
  private text = "";
  private marks: Mark[] = [];
  /** The last two pieces of `text` in this line or cell. */
  private last = "";
  private beforeLast = "";
  private spacePending = false;
  /** Numbers of a superscript citation, held back because its commas and later numbers may be separate runs. */
  private citation = "";
  private citationIsMarked = false;
  private citationEndsInDigit = false;

  /** With `linksCitations`, a superscript number that is no link is no citation either. */
  constructor(private readonly linksCitations = false) {}

  get isEmpty(): boolean {
    return this.text === "" && this.citation === "";
  }

  private get tail(): string {
    return this.last.length >= TAIL_LENGTH
      ? this.last.slice(-TAIL_LENGTH)
      : this.beforeLast.slice(-TAIL_LENGTH) + this.last;
  }

  add(raw: string, kind?: Mark["kind"]): void {
    if (raw.trim() === "") {
      this.spacePending ||= raw !== "";
      return;
    }
    const run = cleanText(raw);
    const core = run.trim();
    if (core === "") {
      this.spacePending ||= run !== "";
      return;
    }
    this.closeCitation();
    // A linked number that follows a word directly was set as a superscript by a style sheet.
    if (kind === "citation" && !this.spacePending && NUMBER_LIST.test(run) && /[\p{L}\p{N}.]$/u.test(this.tail)) {
      this.addSuperscript(run, kind);
      return;
    }
    this.spacePending ||= run.charCodeAt(0) === 0x20;
    this.append(core, kind);
    this.spacePending = run.charCodeAt(run.length - 1) === 0x20;
  }

  addRun(raw: string, script?: Script, link?: Mark["kind"]): void {
    if (script === "superscript") this.addSuperscript(raw, link);
    else if (script === "subscript") this.addSubscript(raw);
    else this.add(raw, link);
  }

  private addSuperscript(raw: string, kind?: Mark["kind"]): void {
    const script = cleanLine(raw);
    const base = this.spacePending || raw.startsWith(" ") ? "" : (LAST_WORD.exec(this.tail)?.[0] ?? "");
    const numeric = NUMBER_LIST.test(script);
    if (script === "") this.add(raw);
    else if (kind === "citation" || (this.citation !== "" && (numeric || LIST_SEPARATOR.test(script)))) {
      this.extendCitation(script, kind === "citation");
    } else if (/^\d+$/.test(base) && /^[−–-]?\d/.test(script) && !/\p{L}[-\d]+$/u.test(this.tail)) this.add(`^${raw}`);
    else if (numeric && /^\d/.test(script) && this.mayBeCited(base)) this.extendCitation(script, !this.linksCitations);
    else {
      const fuses =
        base === "" || numeric || JOINS_ANY_BASE.test(script) || (TAKES_NAME.test(base) && script.length > 1);
      this.add(fuses ? raw : ` ${raw}`, kind);
    }
    if (raw.endsWith(" ")) this.spacePending = true;
  }

  /** A subscript is part of its name (Bcl-xL, PIP2), unless it numbers residues (Rad51 1-100). */
  private addSubscript(raw: string): void {
    const numbersResidues = /^\d/.test(raw) && (/\d$/.test(this.tail) || /^\d+[–−-]\d\d/.test(raw));
    this.add(numbersResidues ? ` ${raw}` : raw);
  }

  /** Gives a caption's title the full stop that keeps it apart from the legend. */
  endSentence(): void {
    if (this.citation === "" && /[\p{L}\p{N})]$/u.test(this.tail)) {
      this.spacePending = false;
      this.add(". ");
    }
  }

  /** Ends a table's cell or row: `separator` replaces any space. */
  separate(separator: string): void {
    this.closeCitation();
    this.text += separator;
    this.last = this.beforeLast = "";
    this.spacePending = false;
  }

  /** Returns the line and starts another. */
  take(): { text: string; marks: Mark[] } {
    this.closeCitation();
    const line = { text: this.text, marks: this.marks };
    this.text = this.last = this.beforeLast = "";
    this.marks = [];
    this.spacePending = false;
    return line;
  }

  private mayBeCited(base: string): boolean {
    if (base !== "") return !TAKES_NUMBER.test(base);
    return !this.spacePending && /[.,;:)]$/.test(this.tail);
  }

  private extendCitation(script: string, marked: boolean): void {
    const needsComma = this.citation !== "" && /^\d/.test(script) && this.citationEndsInDigit;
    this.citation += needsComma ? `,${script}` : script;
    this.citationIsMarked ||= marked;
    this.spacePending = false;
    this.citationEndsInDigit = /\d/.test(script.slice(-1));
  }

  private closeCitation(): void {
    if (this.citation === "") return;
    const spaceAfter = this.spacePending;
    this.spacePending = true;
    const bracketed = /^[[(]/.test(this.citation) ? this.citation : `[${this.citation}]`;
    this.append(bracketed, this.citationIsMarked ? "citation" : undefined);
    this.citation = "";
    this.citationIsMarked = false;
    this.spacePending = spaceAfter;
  }

  private append(core: string, kind?: Mark["kind"]): void {
    const piece = this.spacePending && this.last !== "" ? ` ${core}` : core;
    this.text += piece;
    this.beforeLast = this.last;
    this.last = piece;
    if (kind) this.marks.push({ kind, start: this.text.length - core.length, end: this.text.length });
  }
}
