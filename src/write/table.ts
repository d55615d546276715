import type { Result } from "../model/result.ts";
import { excerptText } from "./excerpt.ts";
import { knownLabels } from "./labels.ts";
import { counted, lines, singleLine } from "./plain-text.ts";
import {
  methodNames,
  type Partner,
  placeOf,
  type ReportedPair,
  reportedPairs,
  shortSpecies,
  supportOf,
} from "./reported.ts";
import type { Display, OutputDocument, Writer } from "./writer.ts";

interface Row {
  cells: string[];
  methods: string;
  sentence: string;
  place: string;
}

interface Block {
  heading: string;
  retraction?: string;
  rows: Row[];
  others: number;
  /** Pairs that would be reported if both names had an accession. */
  withoutAccession: string[];
}

const HEADER = ["#", "Score", "Protein A", "UniProt", "Protein B", "UniProt", "Species", ""];
const DEFAULT_COLUMNS = 100;
/** Lines longer than this are hard to read, however wide the terminal. */
const MOST_COLUMNS = 140;
const LEAST_COLUMNS = 40;
const MAX_WITHOUT_ACCESSION = 3;
const LEAST_SCORE_WITHOUT_ACCESSION = 0.3;
const GAP = "  ";
const STYLES = { bold: 1, faint: 2, red: 31 };

const widthOf = (text: string): number => [...text].length;

/** The article's name for a protein, with the gene symbol where that is a different word. */
function labelOf({ name, symbol }: Partner): string {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return symbol === "" || letters(name) === letters(symbol) ? name : `${name} (${symbol})`;
}

function rowOf({ rank, a, b, interaction }: ReportedPair): Row {
  const [best, ...more] = supportOf(interaction);
  const species = [...new Set([a.species, b.species])].map(shortSpecies).join(" / ");
  const cells = [`${rank}`, interaction.score.toFixed(2), labelOf(a), a.accession, labelOf(b), b.accession, species];
  return {
    cells: [...cells, knownLabels(interaction.known).join()].map(singleLine),
    methods: singleLine(methodNames(interaction).join(", ")),
    sentence: singleLine(`"${excerptText(best)}"`),
    place: singleLine(placeOf(best) + (more.length > 0 ? `; ${counted(more.length, "more sentence")}` : "")),
  };
}

/** An article's main finding may be of a newly named protein or of a family, and must not pass unseen. */
function pairsWithoutAccession({ otherInteractions, proteins }: Result): string[] {
  const label = (index: number): string => {
    const { name, kind } = proteins[index];
    return name + { protein: "", family: " (a family)", unknown: " (not in the lexicon)" }[kind];
  };
  return otherInteractions
    .filter(
      ({ status, score }) => ["unidentified", "family"].includes(status) && score >= LEAST_SCORE_WITHOUT_ACCESSION,
    )
    .slice(0, MAX_WITHOUT_ACCESSION)
    .map(({ a, b }) => singleLine(`${label(a)} with ${label(b)}`));
}

function wrap(text: string, columns: number): string[] {
  const wrapped: string[] = [];
  let line = "";
  for (const word of text.split(" ").filter(Boolean)) {
    if (line !== "" && widthOf(line) + 1 + widthOf(word) > columns) {
      wrapped.push(line);
      line = "";
    }
    line += line === "" ? word : ` ${word}`;
  }
  return [...wrapped, line];
}

function layOut(
  { heading, retraction, rows, others, withoutAccession }: Block,
  columns: number,
  colour: boolean,
): string {
  const paint = (style: keyof typeof STYLES, text: string): string =>
    colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  const widths = HEADER.map((title, column) =>
    rows.reduce((widest, { cells }) => Math.max(widest, widthOf(cells[column])), title.length),
  );
  const aligned = (cells: string[]): string => {
    const padded = cells.map((cell, column) => cell + " ".repeat(widths[column] - widthOf(cell)));
    return GAP + padded.join(GAP).trimEnd();
  };
  const indent = " ".repeat(2 * GAP.length + widths[0]);
  const indented = (text: string): string[] => wrap(text, columns - indent.length).map((line) => indent + line);

  const output = wrap(heading, columns).map((line) => paint("bold", line));
  if (retraction !== undefined) {
    output.push(...wrap(`RETRACTED: ${retraction}`, columns).map((line) => paint("red", line)));
  }
  if (rows.length === 0) {
    const hint = others > 0 ? ` (--format html shows ${counted(others, "weaker or negated candidate")})` : "";
    output.push(paint("faint", `${GAP}No interactions found${hint}.`));
  } else output.push(paint("faint", aligned(HEADER)));
  for (const { cells, methods, sentence, place } of rows) {
    const source = indented(methods === "" ? `[${place}]` : `by ${methods} [${place}]`);
    output.push(paint("bold", aligned(cells)), ...indented(sentence), ...source.map((line) => paint("faint", line)));
  }
  if (withoutAccession.length > 0) {
    const note = wrap(`Also stated, but with no accession: ${withoutAccession.join("; ")}.`, columns - GAP.length);
    output.push(...note.map((line) => paint("faint", GAP + line)));
  }
  return lines(output);
}

export const tableWriter: Writer<Block> = {
  render(result: Result): Block {
    const { id, metadata } = result.article;
    return {
      heading: singleLine(metadata.title ? `${id}: ${metadata.title}` : id),
      retraction: metadata.retraction && singleLine(metadata.retraction),
      rows: reportedPairs(result).map(rowOf),
      others: result.otherInteractions.length,
      withoutAccession: pairsWithoutAccession(result),
    };
  },
  createDocument({ columns, colour = false }: Display = {}): OutputDocument<Block> {
    const width = Math.min(Math.max(columns || DEFAULT_COLUMNS, LEAST_COLUMNS), MOST_COLUMNS);
    let written = 0;
    return {
      begin: () => "",
      add: (block) => (written++ === 0 ? "" : "\n") + layOut(block, width, colour),
      end: () => "",
    };
  },
};
