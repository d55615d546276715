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
const YEAST = 4932;
/** A method named only in a neighbouring sentence needs a statement at least this clear. */
const MIN_SCORE_FOR_NEIGHBOUR = 0.5;

/** A statement of the pair, by its index in the evidence, with the method that it rests on. */
interface Support {
  index: number;
  link?: MethodLink;
}

/**
 * Groups a pair's findings, given best first, into experiments: one for each method and figure panel. A statement that
 * cites no figure joins the first experiment with its method. Where the text names no method at all, there is one
 * experiment with an unspecified method.
 */
export function groupExperiments(findings: readonly Finding[], grounded: GroundedArticle): Experiment[] {
  const supports = findings.flatMap((finding, index) => linksOf(finding, grounded).map((link) => ({ index, link })));
  const figureOf = ({ index }: Support): string | undefined => grounded.context.figureOf(findings[index].sentence);
  const groups: Support[][] = [];
  for (const support of supports.toSorted((first, second) => +!figureOf(first) - +!figureOf(second))) {
    const figure = figureOf(support);
    const group = groups.find(
      ([first]) => first.link?.method === support.link.method && (figure === undefined || figure === figureOf(first)),
    );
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
  if (assertion !== "affirmed" || (citation && !figure && sentence.passage.kind === "paragraph")) return [];
  return context.methodsOf(sentence).filter(({ via }) => via !== "paragraph" || score >= MIN_SCORE_FOR_NEIGHBOUR);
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
    .find(({ kind, taxid }) => kind === "cell-line" || (method === TWO_HYBRID && taxid === YEAST));
  return host && { name: grounded.segmented.article.text.slice(host.start, host.end), taxid: host.taxid };
}
