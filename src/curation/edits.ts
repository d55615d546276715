/** Each edit returns new decisions and leaves the old ones whole, which is all that undo needs. */
import type { Evidence } from "../model/interaction.ts";
import type { ProteinEntry } from "../model/mention.ts";
import type { Result } from "../model/result.ts";
import { firstSpanEndingAfter, type Span, spansWithin } from "../model/span.ts";
import { candidatesOf, correctedProteins, isReported, joinedEvidence, UNKNOWN_EXPERIMENT } from "./candidates.ts";
import {
  type CuratedPair,
  type Decisions,
  type Member,
  memberKey,
  pairKey,
  type Species,
  type Verdict,
} from "./decisions.ts";

/** Records the pair as it stands, with its evidence and experiments. */
export function savePair(decisions: Decisions, { members, verdict, evidence, experiments }: CuratedPair): Decisions {
  const pair = { members, verdict, evidence, experiments };
  const key = pairKey(pair);
  const index = decisions.pairs.findIndex((other) => pairKey(other) === key);
  return { ...decisions, pairs: index < 0 ? [...decisions.pairs, pair] : decisions.pairs.with(index, pair) };
}

/** No verdict finishes an article, since the models may have missed pairs, but withdrawing one reopens it. */
export function judge(decisions: Decisions, pair: CuratedPair, verdict: Verdict | undefined): Decisions {
  return { ...savePair(decisions, { ...pair, verdict }), finished: decisions.finished && verdict !== undefined };
}

/** Changes the members of the decided pairs. Where two pairs become one, an accepted one stands. */
function withMembers(decisions: Decisions, change: (member: Member) => Member): Decisions {
  const byKey = new Map<string, CuratedPair>();
  for (const { members, ...rest } of decisions.pairs) {
    const pair: CuratedPair = { ...rest, members: [change(members[0]), change(members[1])] };
    const twin = byKey.get(pairKey(pair));
    if (!twin?.verdict || (twin.verdict === "rejected" && pair.verdict === "accepted")) byKey.set(pairKey(pair), pair);
  }
  return { ...decisions, pairs: [...byKey.values()] };
}

/** The name, with the article's other spellings of the protein that bears it. */
function spellingsOf({ article, proteins, mentions }: Result, name: string): Set<string> {
  const spelt = mentions.map(({ start, end, protein }) => ({ text: article.text.slice(start, end), protein }));
  const named = proteins.flatMap((protein, index) => (protein.name === name ? [index] : []));
  // A pair that was decided under older models may go by what is now a lesser spelling.
  const bearers = new Set(
    named.length > 0 ? named : spelt.filter(({ text }) => text === name).map(({ protein }) => protein),
  );
  const names = new Set([name, ...spelt.filter(({ protein }) => bearers.has(protein)).map(({ text }) => text)]);
  for (const index of bearers) names.add(proteins[index].name);
  // A spelling may also be what another protein is known by, as "3" is after "SMAD2/3".
  for (const [index, protein] of proteins.entries()) if (!bearers.has(index)) names.delete(protein.name);
  return names;
}

/** Says which entry a name stands for, under all its spellings and in every pair, decided or not. */
export function correctProtein(result: Result, decisions: Decisions, name: string, entry: ProteinEntry): Decisions {
  const names = spellingsOf(result, name);
  const others = decisions.corrections
    .map((correction) => ({ ...correction, names: correction.names.filter((other) => !names.has(other)) }))
    .filter((correction) => correction.names.length > 0);
  const corrected = { ...decisions, corrections: [...others, { names: [...names], entry }] };
  return withMembers(corrected, (member) => (names.has(member.name) ? { name: member.name, entry } : member));
}

/** `result` is the article extracted anew for that species. Decided pairs follow their names to the new accessions. */
export function changeSpecies(result: Result, decisions: Decisions, species: Species | undefined): Decisions {
  const proteins = correctedProteins(result.proteins, decisions.corrections);
  const byName = new Map([
    ...result.mentions.map(
      ({ start, end, protein }) => [result.article.text.slice(start, end), proteins[protein]] as const,
    ),
    ...proteins.map((protein) => [protein.name, protein] as const),
  ]);
  return withMembers({ ...decisions, species }, ({ name, entry }) => ({
    name,
    entry: byName.get(name)?.entry ?? entry,
  }));
}

/** A stretch of the article as evidence for two proteins. A protein that it does not name gets an empty span. */
function evidenceAt(result: Result, decisions: Decisions, span: Span, members: readonly Member[]): Evidence {
  const { text, passages } = result.article;
  const { section, kind, label } = passages[firstSpanEndingAfter(passages, span.start)];
  const proteins = correctedProteins(result.proteins, decisions.corrections);
  const quoted = text.slice(span.start, span.end);
  const [a, b] = members.map((member): Span => {
    const mention = spansWithin(result.mentions, span).find(
      ({ protein }) => memberKey(proteins[protein]) === memberKey(member),
    );
    if (mention) return { start: mention.start, end: mention.end };
    const index = quoted.indexOf(member.name);
    const start = span.start + Math.max(index, 0);
    return { start, end: index < 0 ? start : start + member.name.length };
  });
  return {
    ...span,
    text: quoted,
    section,
    passageKind: kind,
    figure: label,
    a,
    b,
    assertion: "affirmed",
    score: 1,
    rule: "curator",
  };
}

/** Accepts a pair on the strength of a stretch of text. A pair that is already listed gains the text as evidence. */
export function addPair(result: Result, decisions: Decisions, members: [Member, Member], span: Span): Decisions {
  const listed = candidatesOf(result, decisions).find(({ key }) => key === pairKey({ members }));
  const evidence = evidenceAt(result, decisions, span, listed?.members ?? members);
  if (listed && (isReported(listed) || listed.verdict === "accepted")) {
    return judge(decisions, { ...listed, evidence: joinedEvidence(listed.evidence, [evidence]) }, "accepted");
  }
  // What the models had for an unreported pair may be a denial, so the curator's text comes first.
  const experiments = [{ ...UNKNOWN_EXPERIMENT, figure: evidence.figure }];
  return judge(decisions, { members: listed?.members ?? members, evidence: [evidence], experiments }, "accepted");
}
