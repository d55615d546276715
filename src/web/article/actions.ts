/** What a curator can do to an article. Buttons and keys both call these. */
import { type Candidate, isReported, UNKNOWN_EXPERIMENT } from "../../curation/candidates.ts";
import { acceptedPairs, type Member, pairKey, type Verdict } from "../../curation/decisions.ts";
import { addPair, changeSpecies, correctProtein, judge, savePair } from "../../curation/edits.ts";
import type { Experiment, MiTerm } from "../../model/interaction.ts";
import type { WorkbenchInfo } from "../../server/replies.ts";
import { articleUrl } from "../../write/labels.ts";
import { counted } from "../../write/plain-text.ts";
import { articleLink, goTo, QUEUE_LINK } from "../places.ts";
import { nextToDo } from "../queue/filter.ts";
import { offerDownload } from "../shell/downloads.ts";
import { complain, tell } from "../shell/notices.tsx";
import { type Choice, confirmed, pickFrom } from "../shell/picker.tsx";
import { askForEntry, askForMember, askForSentence, askForSpecies } from "./questions.ts";
import { allSaved } from "./saver.ts";
import { selectedSpan } from "./selection.ts";
import { fetchResult, isOpen, type Session } from "./session.ts";

const pairName = ({ members: [a, b] }: { members: readonly Member[] }): string => `${a.name} – ${b.name}`;

const termChoice = <T>(term: MiTerm, value: T): Choice<T> => ({ value, label: term.name, note: term.id });

/** Runs an action, and shows whatever goes wrong. */
export async function perform(session: Session, action: (session: Session) => void | Promise<void>): Promise<void> {
  try {
    session.checkEditable();
    await action(session);
  } catch (error) {
    complain(error);
  }
}

/** Giving a pair the verdict that it has withdraws it. A new verdict moves on to the next open pair. */
export async function decide(session: Session, verdict: Verdict): Promise<void> {
  const pair = session.current;
  if (!pair) return;
  const unidentified = pair.members.find(({ entry }) => !entry);
  if (verdict === "accepted" && unidentified) {
    tell(`“${unidentified.name}” needs an accession before the pair can be accepted.`);
    return correct(session, unidentified);
  }
  const { decisions, candidates, pair: index } = session.value;
  if (pair.verdict === verdict) {
    return session.change(`reopen ${pairName(pair)}`, { decisions: judge(decisions, pair, undefined) });
  }
  const later = candidates.slice(index + 1);
  // Someone who has gone down among the unreported pairs is not sent back up.
  const next = isReported(pair)
    ? [...later, ...candidates.slice(0, index)].find(isOpen)
    : later.find((other) => !other.verdict);
  const action = `${verdict === "accepted" ? "accept" : "reject"} ${pairName(pair)}`;
  session.change(action, { decisions: judge(decisions, pair, verdict), select: next?.key });
}

export async function correct(session: Session, member: Member | undefined): Promise<void> {
  const entry = member && (await askForEntry(session.value, member));
  if (!member || !entry) return;
  const { result, decisions } = session.value;
  const members = session.current?.members.map((other) => (other.name === member.name ? { ...other, entry } : other));
  const action = `correct ${member.name} to ${entry.accession}`;
  session.change(action, {
    decisions: correctProtein(result, decisions, member.name, entry),
    select: members && pairKey({ members }),
  });
  tell(`“${member.name}” is now ${entry.symbol} ${entry.accession} (${entry.species}) in the whole article.`);
}

export async function setSpecies(session: Session, info: WorkbenchInfo): Promise<void> {
  const answer = await askForSpecies(session.value, info.species);
  if (!answer) return;
  const name = answer.species?.name ?? "automatic";
  tell("Identifying the proteins again…");
  const result = await fetchResult(session.id, answer.species?.taxid);
  session.change(`set the species to ${name}`, {
    result,
    decisions: changeSpecies(result, session.value.decisions, answer.species),
  });
  tell(`The species is now ${name}.`);
}

export async function add(session: Session): Promise<void> {
  const span = selectedSpan(session.value.result.article.text) ?? (await askForSentence(session.value));
  const a = span && (await askForMember(session.value, span));
  const b = span && a && (await askForMember(session.value, span, a));
  if (!span || !a || !b) return;
  const { result, decisions } = session.value;
  const members: [Member, Member] = [a, b];
  session.change(`add ${pairName({ members })}`, {
    decisions: addPair(result, decisions, members, span),
    select: pairKey({ members }),
  });
  getSelection()?.removeAllRanges();
}

function setExperiments(session: Session, pair: Candidate, action: string, experiments: Experiment[]): void {
  session.change(action, { decisions: savePair(session.value.decisions, { ...pair, experiments }) });
}

const askForMethod = (
  title: string,
  { methods }: WorkbenchInfo,
): Promise<WorkbenchInfo["methods"][number] | undefined> =>
  pickFrom(
    title,
    methods.map((each) => termChoice(each.method, each)),
  );

/** The type follows the method, unless it had been set apart from the old one. */
export async function setMethod(session: Session, info: WorkbenchInfo, pair: Candidate, index: number): Promise<void> {
  const chosen = await askForMethod(`How was ${pairName(pair)} shown?`, info);
  if (!chosen) return;
  const old = pair.experiments[index];
  const hadUsualType = info.methods.some(({ method, type }) => method.id === old.method.id && type.id === old.type.id);
  const experiment = {
    ...old,
    method: chosen.method,
    type: hadUsualType ? chosen.type : old.type,
    methodSentence: undefined,
  };
  setExperiments(session, pair, `set the method to ${chosen.method.name}`, pair.experiments.with(index, experiment));
}

export async function setType(session: Session, info: WorkbenchInfo, pair: Candidate, index: number): Promise<void> {
  const type = await pickFrom(
    `What kind of interaction is ${pairName(pair)}?`,
    info.types.map((term) => termChoice(term, term)),
  );
  if (type)
    setExperiments(
      session,
      pair,
      `set the type to ${type.name}`,
      pair.experiments.with(index, { ...pair.experiments[index], type }),
    );
}

/** An experiment has one bait and one enzyme at most, and the partner takes the opposite role. */
export async function setRoles(session: Session, pair: Candidate, index: number): Promise<void> {
  const { bait, prey, enzyme, substrate, ...bare } = pair.experiments[index];
  const choices = [0, 1].flatMap((side): Choice<Experiment>[] => {
    const { name } = pair.members[side];
    return [
      { value: { ...bare, enzyme, substrate, bait: side, prey: 1 - side }, label: `Bait ${name}` },
      { value: { ...bare, bait, prey, enzyme: side, substrate: 1 - side }, label: `Enzyme ${name}` },
    ];
  });
  const experiment = await pickFrom(`Roles in ${bare.method.name}`, [...choices, { value: bare, label: "No roles" }]);
  if (experiment) setExperiments(session, pair, "set the roles", pair.experiments.with(index, experiment));
}

export async function addExperiment(session: Session, info: WorkbenchInfo, pair: Candidate): Promise<void> {
  const { sentence } = session.value;
  const chosen = await askForMethod(`Another experiment on ${pairName(pair)}, from the current sentence`, info);
  if (!chosen) return;
  const experiment = { ...chosen, figure: pair.evidence[sentence].figure, evidence: [sentence] };
  setExperiments(session, pair, `add ${chosen.method.name}`, [...pair.experiments, experiment]);
  session.selectExperiment(pair.experiments.length);
}

/** A pair needs one experiment, so the last one only loses its method. */
export function removeExperiment(session: Session, pair: Candidate, index: number): void {
  const rest = pair.experiments.toSpliced(index, 1);
  setExperiments(
    session,
    pair,
    `remove ${pair.experiments[index].method.name}`,
    rest.length > 0 ? rest : [UNKNOWN_EXPERIMENT],
  );
}

export async function downloadAccepted(session: Session): Promise<void> {
  if (acceptedPairs(session.value.decisions).length === 0)
    return tell("Accept a pair first: a download holds only those.");
  await allSaved();
  session.checkEditable();
  await offerDownload(session.id);
}

/** The workbench holds only text, and a verdict often needs the figure. */
export function openOriginal(session: Session): void {
  const url = articleUrl(session.value.result.article.metadata);
  if (url) open(url, "_blank", "noreferrer");
  else tell("This article has no DOI, PMCID or PMID to open.");
}

export function reopen(session: Session): void {
  session.change("reopen the article", { decisions: { ...session.value.decisions, finished: false } });
}

export async function finish(session: Session): Promise<void> {
  const { decisions, candidates } = session.value;
  const open = candidates.filter(isOpen).length;
  if (!decisions.finished) {
    const answers = { no: "Go back", yes: "Finish anyway", detail: "they count as not shown by the article" };
    if (open > 0 && !(await confirmed(`${counted(open, "pair")} without a verdict`, answers))) return;
    session.change("finish the article", { decisions: { ...decisions, finished: true } });
  }
  await allSaved();
  session.checkEditable();
  const next = await nextToDo();
  goTo(next === undefined ? QUEUE_LINK : articleLink(next));
}
