import type { Article } from "../model/article.ts";
import type { MiTerm } from "../model/interaction.ts";
import { MI } from "./mi-terms.ts";
import { lines, singleLine } from "./plain-text.ts";
import { type ExperimentRecord, experimentRecords, type Participant, publicationIds } from "./records.ts";
import { streamingWriter, type Writer } from "./writer.ts";

type Column = [heading: string, value: (record: ExperimentRecord, article: Article) => string];

const MITAB25_COLUMNS = 15;
const EMPTY = "-";

/** Quotes a value that holds a reserved character. The syntax has no escape for a backslash, so it becomes a slash. */
function quoted(value: string): string {
  const text = singleLine(value).replaceAll("\\", "/");
  return /[|():"]/.test(text) ? `"${text.replaceAll('"', '\\"')}"` : text;
}

function field(database: string, value: string | number, description?: string): string {
  return `${database}:${quoted(String(value))}${description ? `(${quoted(description)})` : ""}`;
}

const termField = ({ id, name }: MiTerm): string => field(MI.psiMi.name, id, name);

function aliases({ symbol, name }: Participant): string {
  const geneName = symbol === "" ? [] : [field(MI.uniprot.name, symbol, MI.geneName.name)];
  return [...geneName, field("unknown", name, MI.authorAssignedName.name)].join("|");
}

/** The one column that starts with the article's own text, so it must not start a spreadsheet formula either. */
function firstAuthor({ metadata }: Article): string {
  const name = singleLine(metadata.firstAuthor ?? "")
    .replace(/[|():"]/g, " ")
    .replace(/^[\s=+\-@]+/, "")
    .trim();
  return name && `${name} et al.${metadata.year ? ` (${metadata.year})` : ""}`;
}

function publications({ id, metadata }: Article): string {
  const fields = publicationIds(metadata).map((publication) => field(publication.database.name, publication.id));
  return fields.join("|") || field("unknown", id);
}

/** The definition allows no cell line here, so the host's own name is among the annotations. */
function hostOrganism({ host, participants }: ExperimentRecord): string {
  return host ? field("taxid", host.taxid, participants.find(({ taxid }) => taxid === host.taxid)?.species) : EMPTY;
}

function interactionAnnotations({ annotations, host }: ExperimentRecord): string {
  const hosts = host ? [{ topic: MI.comment, text: `host: ${host.name}` }] : [];
  return [...annotations, ...hosts].map(({ topic, text }) => field(topic.name, text)).join("|");
}

/** Zero on both sides is how the definition marks a homo-oligomer of unknown size. */
const stoichiometry = ({ participants: [a, b] }: ExperimentRecord): string =>
  a.accession === b.accession ? "0" : EMPTY;

/** A column for each of the two interactors. */
function both(heading: string, value: (participant: Participant) => string = () => EMPTY): Column[] {
  return ["A", "B"].map((side, index) => [`${heading} ${side}`, ({ participants }) => value(participants[index])]);
}

const unused = (heading: string): Column => [heading, () => EMPTY];

/** In the order of the MITAB 2.7 definition, under IntAct's headings. Version 2.5 is the first fifteen. */
const COLUMNS: Column[] = [
  ...both("ID(s) interactor", ({ accession }) => field(MI.uniprot.name, accession)),
  ...both("Alt. ID(s) interactor"),
  ...both("Alias(es) interactor", aliases),
  ["Interaction detection method(s)", ({ method }) => termField(method)],
  ["Publication 1st author(s)", (_, article) => firstAuthor(article)],
  ["Publication Identifier(s)", (_, article) => publications(article)],
  ...both("Taxid interactor", ({ taxid, species }) => field("taxid", taxid, species)),
  ["Interaction type(s)", ({ type }) => termField(type)],
  // Version 2.5 has no annotations, so this column and the score's type say that the row is text-mined.
  ["Source database(s)", () => termField(MI.textMining)],
  unused("Interaction identifier(s)"),
  ["Confidence value(s)", ({ score }) => field("interlit-text-mining", score)],
  unused("Expansion method(s)"),
  ...both("Biological role(s) interactor", ({ biologicalRole }) => termField(biologicalRole)),
  ...both("Experimental role(s) interactor", ({ experimentalRole }) => termField(experimentalRole)),
  ...both("Type(s) interactor", () => termField(MI.protein)),
  ...both("Xref(s) interactor"),
  unused("Interaction Xref(s)"),
  ...both("Annotation(s) interactor"),
  ["Interaction annotation(s)", interactionAnnotations],
  ["Host organism(s)", hostOrganism],
  unused("Interaction parameter(s)"),
  unused("Creation date"),
  unused("Update date"),
  ...both("Checksum(s) interactor"),
  unused("Interaction Checksum(s)"),
  ["Negative", () => "false"],
  ...both("Feature(s) interactor"),
  ["Stoichiometry(s) interactor A", stoichiometry],
  ["Stoichiometry(s) interactor B", stoichiometry],
  ...both("Identification method participant"),
];

function mitabWriter(columns: readonly Column[]): Writer<string> {
  return streamingWriter(
    (result) =>
      lines(
        experimentRecords(result).map((record) =>
          columns.map(([, value]) => value(record, result.article) || EMPTY).join("\t"),
        ),
      ),
    { head: `#${columns.map(([heading]) => heading).join("\t")}\n` },
  );
}

export const mitab25Writer = mitabWriter(COLUMNS.slice(0, MITAB25_COLUMNS));
export const mitab27Writer = mitabWriter(COLUMNS);
