/** What the workbench asks a curator. */
import { correctedProteins } from "../../curation/candidates.ts";
import type { Member, Species } from "../../curation/decisions.ts";
import { parseAccession } from "../../lexicon/accession.ts";
import type { Protein, ProteinEntry } from "../../model/mention.ts";
import { type Span, spansWithin } from "../../model/span.ts";
import type { ProteinHit } from "../../server/replies.ts";
import { counted } from "../../write/plain-text.ts";
import { call } from "../api.ts";
import { type Choice, matching, pick } from "../shell/picker.tsx";
import { tally } from "../tally.ts";
import type { State } from "./session.ts";

const SEARCH_HINT = "Name or accession, such as “p53” or “p53 in mouse”";
const MOST_SPECIES = 30;

function distinct<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** The species that the article is taken to be about: the curator's, or else that of most protein mentions. */
export function mainSpecies({ result: { proteins, mentions }, decisions }: State): Species | undefined {
  if (decisions.species) return decisions.species;
  const entries = mentions.flatMap(({ protein }) => proteins[protein].entry ?? []);
  const commonest = tally(entries.map(({ taxid }) => taxid))[0]?.[0];
  const entry = entries.find(({ taxid }) => taxid === commonest);
  return entry && { taxid: entry.taxid, name: entry.species };
}

const findSpecies = (q: string): Promise<Species[]> => (q === "" ? Promise.resolve([]) : call("species", { q }));

function entryChoice(
  name: string,
  { accession, symbol, taxid, species }: ProteinEntry,
  note: string,
): Choice<Required<Member>> {
  return {
    value: { name, entry: { accession, symbol, taxid, species } },
    label: `${symbol} ${accession}`,
    detail: species,
    note,
  };
}

/** The lexicon lacks unreviewed and new entries, so a well-formed accession is taken on the curator's word. */
function unlistedEntry(text: string, species: Species | undefined): Choice<Required<Member>>[] {
  const accession = parseAccession(text);
  if (!accession || !species) return [];
  const entry = { accession, symbol: "", taxid: species.taxid, species: species.name };
  return [entryChoice(accession, entry, "not in the lexicon; “in SPECIES” sets another")];
}

/** Hits in the article's species come first. */
async function searchLexicon(query: string, state: State): Promise<Choice<Required<Member>>[]> {
  if (query === "") return [];
  const [, name = query, where = ""] = /^(.+) in (.+)$/.exec(query) ?? [];
  const [asked] = await findSpecies(where);
  const search = (q: string, species?: Species, limit?: number): Promise<ProteinHit[]> =>
    call("proteins", { q, species: species?.taxid, limit });
  const hits = asked
    ? await search(name, asked)
    : (await Promise.all([search(query, mainSpecies(state)), search(query, undefined, 40)])).flat();
  if (hits.length === 0) return unlistedEntry(asked ? name : query, asked ?? mainSpecies(state));
  const isExact = (hit: ProteinHit): number => Number(hit.score === 1);
  return hits
    .sort((left, right) => isExact(right) - isExact(left))
    .map((hit) =>
      entryChoice(
        hit.matchedName === hit.accession ? hit.symbol || hit.accession : hit.matchedName,
        hit,
        hit.matchedName,
      ),
    );
}

const byAccession = ({ value }: Choice<Required<Member>>): string => value.entry.accession;

export async function askForEntry(state: State, { name, entry }: Member): Promise<ProteinEntry | undefined> {
  const proteins = correctedProteins(state.result.proteins, state.decisions.corrections);
  const runnersUp = proteins.find((protein) => protein.name === name)?.runnersUp ?? [];
  const offered = runnersUp.map((other) => entryChoice(name, other, `runner-up, ${other.score.toFixed(2)}`));
  const chosen = await pick(`Which protein is “${name}” in this article?`, {
    quote: entry ? `Now ${entry.symbol} ${entry.accession}, ${entry.species}` : "It has no accession yet.",
    placeholder: SEARCH_HINT,
    async choices(query) {
      const found = await searchLexicon(query || name, state);
      const all =
        query === "" ? [...offered, ...found].filter((choice) => byAccession(choice) !== entry?.accession) : found;
      return distinct(all, byAccession);
    },
  });
  return chosen?.entry;
}

/** Offers the proteins of the quoted text first, then the article's others, then the lexicon's. */
export function askForMember(
  state: State,
  span: Span,
  first?: Required<Member>,
): Promise<Required<Member> | undefined> {
  const { article, mentions } = state.result;
  const proteins = correctedProteins(state.result.proteins, state.decisions.corrections);
  const choicesOf = (listed: readonly Protein[], note: string): Choice<Required<Member>>[] =>
    listed.flatMap(({ name, entry }) => {
      if (!entry) return [];
      return [
        {
          ...entryChoice(name, entry, note),
          label: name,
          detail: `${entry.symbol} ${entry.accession}, ${entry.species}`,
        },
      ];
    });
  const quoted = choicesOf(
    spansWithin(mentions, span).map(({ protein }) => proteins[protein]),
    "in this text",
  );
  const others = choicesOf(
    tally(mentions.map(({ protein }) => protein)).map(([index]) => proteins[index]),
    "in the article",
  );
  // The first protein stays on offer, for a self-interaction, but after the rest of the text's.
  const local = [...quoted.filter((choice) => byAccession(choice) !== first?.entry.accession), ...quoted, ...others];
  return pick(first ? `${first.name} interacts with…` : "Add a pair: the first protein", {
    quote: article.text.slice(span.start, span.end),
    placeholder: SEARCH_HINT,
    choices: async (query) =>
      distinct([...matching(local, query), ...(await searchLexicon(query, state))], byAccession),
  });
}

/** Selects text without a mouse. */
export function askForSentence({ result: { article } }: State): Promise<Span | undefined> {
  const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
  const sentences = article.passages.flatMap(({ start: base, end, section, label }) =>
    Array.from(segmenter.segment(article.text.slice(base, end)), ({ segment, index }): Choice<Span> => {
      const text = segment.trimEnd();
      return {
        value: { start: base + index, end: base + index + text.length },
        label: "",
        detail: text,
        note: label ?? section,
      };
    }),
  );
  return pick("Add a pair: which sentence shows it?", {
    placeholder: "Words of the sentence (or cancel, and select it in the text)",
    choices: (query) => matching(sentences, query).filter(({ detail }) => detail !== ""),
  });
}

/** An answer without a species hands the choice back to the models. */
export async function askForSpecies(
  { result, decisions }: State,
  usual: readonly Species[],
): Promise<{ species?: Species } | undefined> {
  const counts = new Map(tally(result.species.map(({ taxid }) => taxid)).slice(0, MOST_SPECIES));
  const choiceOf = (species: Species): Choice<{ species?: Species }> => {
    const count = counts.get(species.taxid);
    return {
      value: { species },
      label: species.name,
      detail: `taxid ${species.taxid}`,
      note: count ? counted(count, "mention") : undefined,
    };
  };
  const mentioned = findSpecies([...counts.keys()].join());
  const automatic: Choice<{ species?: Species }>[] = decisions.species
    ? [{ value: {}, label: "Automatic", detail: "each protein's own, from the text" }]
    : [];
  return pick("Which species are this article's proteins from?", {
    placeholder: "Name or NCBI Taxonomy id, such as “mouse”",
    async choices(query) {
      const listed = [...automatic, ...[...(await mentioned), ...usual].map(choiceOf)];
      return distinct(
        [...(await findSpecies(query)).map(choiceOf), ...matching(listed, query)],
        ({ value }) => value.species?.taxid,
      );
    },
  });
}
