import { BUDDING_YEAST } from "../../lexicon/model-organisms.ts";
import type { Section } from "../../model/article.ts";
import type { Experiment } from "../../model/interaction.ts";
import { spansWithin } from "../../model/span.ts";
import type { Finding } from "../finding.ts";
import type { GroundedArticle } from "../grounded.ts";
import type { ProteinSentence } from "../sentences.ts";
import type { MethodLink } from "./context.ts";
import { miTerm } from "./methods.ts";
import { baitAndPrey, enzymeAndSubstrate } from "./roles.ts";

const UNSPECIFIED_METHOD = "MI:0686";
const PHYSICAL_ASSOCIATION = "MI:0915";
const ENZYMATIC_REACTION = "MI:0414";
const TWO_HYBRID = "MI:0018";
/** A method named only in a neighbouring sentence needs a statement at least this clear. */
const MIN_SCORE_FOR_NEIGHBOUR = 0.5;
/** Here each sentence turns to another experiment, so none takes its method from a neighbour. */
const SUMMARY_SECTIONS: ReadonlySet<Section> = new Set(["introduction", "discussion", "conclusions"]);

/** A statement of the pair, by its index in the evidence, with the method that it rests on. */
interface Support {
  index: number;
  link?: MethodLink;
}

const withoutPanel = (figure: string): string => figure.replace(/(?<=\d)[A-Z]$/, "");

/**
 * Groups a pair's findings, given best first, into experiments: one for each method and figure panel. A statement that
 * cites no figure, or no panel of it, joins the first experiment with its method that fits. Where the text names no
 * method at all, there is one experiment with an unspecified method.
 */
export function groupExperiments(findings: readonly Finding[], grounded: GroundedArticle): Experiment[] {
  const supports = findings.flatMap((finding, index) => linksOf(finding, grounded).map((link) => ({ index, link })));
  const figureOf = ({ index }: Support): string | undefined => grounded.context.figureOf(findings[index].sentence);
  const groups: Support[][] = [];
  const vagueness = (support: Support): number => {
    const figure = figureOf(support);
    return figure === undefined ? 2 : +(figure === withoutPanel(figure));
  };
  for (const support of supports.toSorted((first, second) => vagueness(first) - vagueness(second))) {
    const figure = figureOf(support);
    const group = groups.find(([first]) => {
      const known = figureOf(first) ?? "";
      return first.link?.method === support.link.method && [undefined, known, withoutPanel(known)].includes(figure);
    });
    if (group) group.push(support);
    else groups.push([support]);
  }
  if (groups.length === 0) {
    groups.push(findings.flatMap((finding, index) => (finding.assertion === "affirmed" ? [{ index }] : [])));
  }
  return groups
    .filter((group) => group.length > 0)
    .map((group) => describe(group, findings, figureOf(group[0]), grounded))
    .sort((first, second) => first.evidence[0] - second.evidence[0]);
}

/** The methods behind a finding, unless it reports the work of others. */
function linksOf(finding: Finding, { context }: GroundedArticle): MethodLink[] {
  const { sentence, assertion, score } = finding;
  const { citation, figure } = sentence.references;
  const { kind, section } = sentence.passage;
  const isOthersWork = !figure && kind === "paragraph" && (citation || section === "introduction");
  if (assertion !== "affirmed" || isOthersWork) return [];
  const canBorrow = score >= MIN_SCORE_FOR_NEIGHBOUR && !SUMMARY_SECTIONS.has(section);
  return context
    .methodsOf(sentence)
    .filter((link) => link.via !== "paragraph" || (canBorrow && !isAboutOthers(link.sentence, finding)));
}

/** Whether a sentence names other proteins, and not both of the finding's. */
function isAboutOthers({ mentions }: ProteinSentence, { first, second }: Finding): boolean {
  const named = new Set(mentions.map(({ protein }) => protein));
  const ofPair = +named.has(first.protein) + +named.has(second.protein);
  return ofPair < 2 && named.size > ofPair;
}

function describe(
  group: Support[],
  findings: readonly Finding[],
  figure: string | undefined,
  grounded: GroundedArticle,
): Experiment {
  const { text } = grounded.segmented.article;
  const { link } = group[0];
  const members = group.map(({ index }) => findings[index]);
  const mayBeEnzymatic = link === undefined || link.method.type.id === ENZYMATIC_REACTION;
  const roleFinders = mayBeEnzymatic ? enzymeAndSubstrate : baitAndPrey;
  const roles = (link ? members : members.slice(0, 1)).map((finding) => roleFinders(text, finding)).find(Boolean);
  const experiment: Experiment = {
    method: link?.method.term ?? miTerm(UNSPECIFIED_METHOD),
    type: link?.method.type ?? miTerm(roles ? ENZYMATIC_REACTION : PHYSICAL_ASSOCIATION),
    evidence: group.map(({ index }) => index).sort((first, second) => first - second),
  };
  if (figure !== undefined) experiment.figure = figure;
  if (link) experiment.methodSentence = { start: link.sentence.start, end: link.sentence.end };
  if (roles && mayBeEnzymatic) [experiment.enzyme, experiment.substrate] = roles;
  else if (roles) [experiment.bait, experiment.prey] = roles;
  const sentences = group.flatMap((support) => [findings[support.index].sentence, support.link?.sentence ?? []].flat());
  const host = hostOf(sentences, experiment.method.id, grounded);
  if (host) experiment.host = host;
  return experiment;
}

/** The first cell line that the experiment's sentences name, or the yeast of a two-hybrid assay. */
function hostOf(sentences: readonly ProteinSentence[], method: string, grounded: GroundedArticle): Experiment["host"] {
  const host = sentences
    .flatMap((sentence) => spansWithin(grounded.species, sentence))
    .find(({ kind, taxid }) => kind === "cell-line" || (method === TWO_HYBRID && taxid === BUDDING_YEAST));
  return host && { name: grounded.segmented.article.text.slice(host.start, host.end), taxid: host.taxid };
}
