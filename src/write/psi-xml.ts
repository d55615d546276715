import type { Article } from "../model/article.ts";
import type { MiTerm } from "../model/interaction.ts";
import type { Result } from "../model/result.ts";
import { type Markup, markup, XML_DECLARATION } from "./markup.ts";
import { MI } from "./mi-terms.ts";
import {
  type Annotation,
  type ExperimentRecord,
  experimentRecords,
  type Participant,
  publicationIds,
} from "./records.ts";
import type { OutputDocument, Writer } from "./writer.ts";

/** Ids are unique in the whole file, so the markup is made where the chunks meet. */
interface Entry extends Pick<Article, "id" | "metadata"> {
  records: ExperimentRecord[];
}

const HEAD = `${XML_DECLARATION}<entrySet xmlns="http://psi.hupo.org/mi/mif" level="2" version="5" minorVersion="4">\n`;
const NO_ENTRY = "  <!-- No interactions were found. The schema has no valid form for that. -->\n";

const names = (label: string): Markup => markup`<names><shortLabel>${label}</shortLabel></names>`;

function reference(tag: string, database: MiTerm, id: string, type: MiTerm = MI.identity): Markup {
  return markup`<${tag} db="${database.name}" dbAc="${database.id}" id="${id}" refType="${type.name}" refTypeAc="${type.id}"/>`;
}

function term(tag: string, { id, name }: MiTerm): Markup {
  return markup`<${tag}>${names(name)}<xref>${reference("primaryRef", MI.psiMi, id)}</xref></${tag}>`;
}

function attributeList(annotations: readonly Annotation[]): Markup {
  const attributes = annotations.map(
    ({ topic, text }) => markup`
          <attribute name="${topic.name}" nameAc="${topic.id}">${text}</attribute>`,
  );
  return markup`<attributeList>${attributes}
        </attributeList>`;
}

function organism(tag: string, taxid: number, name: string): Markup {
  return markup`<${tag} ncbiTaxId="${taxid}">${name !== "" && names(name)}</${tag}>`;
}

function bibref({ id, metadata }: Entry): Markup {
  const references = publicationIds(metadata).map((publication, index) =>
    reference(index === 0 ? "primaryRef" : "secondaryRef", publication.database, publication.id, MI.primaryReference),
  );
  if (references.length > 0) return markup`<xref>${references}</xref>`;
  return attributeList([{ topic: MI.publicationTitle, text: metadata.title || id }]);
}

function experiment(id: number, { method, host }: ExperimentRecord, entry: Entry): Markup {
  const { title, journal, year } = entry.metadata;
  const details = [
    { topic: MI.journal, text: journal ?? "" },
    { topic: MI.publicationYear, text: String(year ?? "") },
  ].filter(({ text }) => text !== "");
  const hosts = host && markup`<hostOrganismList>${organism("hostOrganism", host.taxid, host.name)}</hostOrganismList>`;
  return markup`
      <experimentDescription id="${id}">
        <names><shortLabel>${entry.id}</shortLabel>${title && markup`<fullName>${title}</fullName>`}</names>
        <bibref>${bibref(entry)}</bibref>${hosts}
        ${term("interactionDetectionMethod", method)}
        ${term("participantIdentificationMethod", MI.participantIdentification)}${details.length > 0 && attributeList(details)}
      </experimentDescription>`;
}

function interactor(id: number, { accession, symbol, name, taxid, species }: Participant): Markup {
  const alias = (type: MiTerm, text: string): Markup | false =>
    text !== "" && markup`<alias type="${type.name}" typeAc="${type.id}">${text}</alias>`;
  return markup`
      <interactor id="${id}">
        <names><shortLabel>${symbol || accession}</shortLabel>${alias(MI.geneName, symbol)}${alias(MI.authorAssignedName, name)}</names>
        <xref>${reference("primaryRef", MI.uniprot, accession)}</xref>
        ${term("interactorType", MI.protein)}
        ${organism("organism", taxid, species)}
      </interactor>`;
}

function participant(id: number, interactorId: number, { biologicalRole, experimentalRole }: Participant): Markup {
  return markup`
          <participant id="${id}">
            <interactorRef>${interactorId}</interactorRef>
            ${term("biologicalRole", biologicalRole)}
            <experimentalRoleList>${term("experimentalRole", experimentalRole)}</experimentalRoleList>
          </participant>`;
}

function interaction(id: number, experimentId: number, participants: Markup[], record: ExperimentRecord): Markup {
  return markup`
      <interaction id="${id}">
        ${names(record.participants.map(({ symbol, accession }) => symbol || accession).join("-"))}
        <experimentList><experimentRef>${experimentId}</experimentRef></experimentList>
        <participantList>${participants}
        </participantList>
        ${term("interactionType", record.type)}
        <confidenceList><confidence>${term("unit", MI.literatureScore)}<value>${record.score}</value></confidence></confidenceList>
        ${attributeList(record.annotations)}
      </interaction>`;
}

/** The compact form: experiments and interactors are listed once, and interactions refer to them. */
function entryOf(entry: Entry, nextId: () => number): Markup {
  const experiments: Markup[] = [];
  const interactors = new Map<string, { id: number; element: Markup }>();
  const interactorId = (member: Participant): number => {
    const known = interactors.get(member.accession);
    if (known) return known.id;
    const id = nextId();
    interactors.set(member.accession, { id, element: interactor(id, member) });
    return id;
  };
  const interactions = entry.records.map((record) => {
    const experimentId = nextId();
    experiments.push(experiment(experimentId, record, entry));
    const participants = record.participants.map((member) => participant(nextId(), interactorId(member), member));
    return interaction(nextId(), experimentId, participants, record);
  });
  return markup`  <entry>
    <source><names><shortLabel>interlit</shortLabel><fullName>Text mining with interlit</fullName></names></source>
    <experimentList>${experiments}
    </experimentList>
    <interactorList>${[...interactors.values()].map(({ element }) => element)}
    </interactorList>
    <interactionList>${interactions}
    </interactionList>
  </entry>
`;
}

export const psiXmlWriter: Writer<Entry> = {
  render(result: Result): Entry {
    return { id: result.article.id, metadata: result.article.metadata, records: experimentRecords(result) };
  },
  createDocument(): OutputDocument<Entry> {
    let lastId = 0;
    return {
      begin: () => HEAD,
      add: (entry) => (entry.records.length > 0 ? entryOf(entry, () => ++lastId).text : ""),
      end: () => `${lastId === 0 ? NO_ENTRY : ""}</entrySet>\n`,
    };
  },
};
