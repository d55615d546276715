/** Makes one node of a protein's name and all that is written onto it: "purified GST-A D246C–B(1-120)". */
import type { Word } from "../words.ts";
import { Form, Joint, type Member, Node } from "./nodes.ts";
import { ARTICLES, entryOf, Kind, Sense } from "./vocabulary.ts";

const TIGHT_JOINTS = new Map([
  ["-", Joint.Dash],
  ["/", Joint.Slash],
  ...[":", "·", "•", "∙", "⋅", "*", "."].map((mark) => [mark, Joint.Colon] as const),
]);
const DELETIONS = new Set(["Δ", "∆", "△"]);
/** "A and B each bind C" says no more than "A and B bind C". */
const FLOATING = new Set(["each", "all", "both"]);
const APOSTROPHES = new Set(["'", "’", "′"]);

/** Takes up the tags and modifiers before the name, and joins it to a protein that it is written together with. */
export function pushProtein(nodes: Node[], word: Word): void {
  const node = new Node(word.term, word);
  const member: Member = { mention: word.mention, joint: Joint.First, form: Form.Bare, item: 0, excluded: false };
  while (nodes.length > 0) {
    const form = prefixForm(nodes, node.start);
    if (form === undefined) break;
    member.form = Math.max(member.form, form);
    node.start = nodes[nodes.length - 1].start;
    nodes.pop();
  }
  member.joint = jointAtEnd(nodes, node.start);
  if (member.joint === Joint.First) {
    node.kind = Kind.Protein;
    node.members = [member];
    nodes.push(node);
    return;
  }
  if (member.joint !== Joint.Space) nodes.pop();
  const host = nodes[nodes.length - 1];
  host.members.push(member);
  host.end = node.end;
}

/** What the last node makes of a name that begins at `start`; nothing if it is no part of the name. */
function prefixForm(nodes: readonly Node[], start: number): Form | undefined {
  const { entry, term, end, kind, sense } = nodes[nodes.length - 1];
  if (entry.isAnti) return Form.Antibody;
  // "We purified A" has a verb where "with purified A" has a modifier.
  if (entry.endsInEd && nodes.at(-2)?.kind === Kind.Pronoun) return undefined;
  if (sense === Sense.Modify && entry.endsInEd && opensPhrase(nodes.at(-2))) return Form.Bare;
  if (entry.isTag) return Form.Tagged;
  if (entry.isPlainModifier) return Form.Bare;
  if (end < start) return undefined;
  if (DELETIONS.has(term.text) || sense === Sense.Perturb) return Form.Genotype;
  return sense === Sense.Plain && (kind === Kind.Noun || kind === Kind.Number) ? Form.Variant : undefined;
}

/** After these, "phosphorylated" describes the name that follows. */
const opensPhrase = (node: Node | undefined): boolean =>
  node === undefined || node.kind === Kind.Preposition || ARTICLES.has(node.term.lower);

/** How a name that begins at `start` joins a protein at the end of `nodes`; `First` if it does not. */
function jointAtEnd(nodes: readonly Node[], start: number): Joint {
  const mark = nodes.at(-1);
  if (mark?.kind === Kind.Protein) return Joint.Space;
  const host = nodes.at(-2);
  if (!mark || host?.kind !== Kind.Protein || (mark.start === host.end) !== (mark.end === start)) return Joint.First;
  return TIGHT_JOINTS.get(mark.term.lower) ?? Joint.First;
}

/** Takes up the words from `index` on that are written onto the protein before them, and returns how many. */
export function extendProtein(protein: Node, words: readonly Word[], index: number): number {
  const suffix = words[index].start === protein.end ? attachedSuffix(words, index) : spacedSuffix(words, index);
  if (!suffix) return 0;
  const member = protein.members[protein.members.length - 1];
  member.form = Math.max(member.form, suffix.form);
  protein.end = words[index + suffix.length - 1].end;
  return suffix.length;
}

interface Suffix {
  /** In words. */
  length: number;
  form: Form;
}

/** The word after `index`, if no space parts them. */
const touching = (words: readonly Word[], index: number): Word | undefined =>
  index + 1 < words.length && words[index + 1].start === words[index].end ? words[index + 1] : undefined;
const isSign = (word: Word | undefined): boolean => word?.term.lower === "+" || word?.term.lower === "-";

function isText({ term }: Word): boolean {
  const { kind, isLabel } = entryOf(term);
  return isLabel || kind === Kind.Noun || kind === Kind.Number || kind === Kind.Determiner;
}

/** Whether it can stand after a hyphen and still name the protein, unlike the "bound" of "A-bound". */
function isPartOfName({ term }: Word): boolean {
  const { isLabel, isTag, isPlainModifier, kind, sense } = entryOf(term);
  return isLabel || isTag || isPlainModifier || kind === Kind.Number || sense === Sense.Part || term.text.length === 1;
}

const formOf = ({ term }: Word): Form => (entryOf(term).isTag ? Form.Tagged : Form.Variant);

function attachedSuffix(words: readonly Word[], index: number): Suffix | undefined {
  const word = words[index];
  const next = touching(words, index);
  if (isSign(word) && next?.term.lower === "/" && isSign(touching(words, index + 1)))
    return { length: 3, form: Form.Genotype };
  if ((DELETIONS.has(word.term.text) || word.term.lower === "+") && !(next && isText(next)))
    return { length: 1, form: Form.Genotype };
  if (APOSTROPHES.has(word.term.text) && next?.term.lower === "s") return { length: 2, form: Form.Bare };
  if (isText(word)) return { length: 1, form: formOf(word) };
  if (!TIGHT_JOINTS.has(word.term.lower) || word.term.lower === "." || !next || next.mention >= 0 || !isText(next))
    return undefined;
  // The other members of "A:DNA:B" need not be proteins.
  return word.term.lower !== "-" || isPartOfName(next) ? { length: 2, form: formOf(next) } : undefined;
}

function spacedSuffix(words: readonly Word[], index: number): Suffix | undefined {
  if (FLOATING.has(words[index].term.lower)) return { length: 1, form: Form.Bare };
  const { isLabel, kind } = entryOf(words[index].term);
  if (!isLabel && kind !== Kind.Number) return undefined;
  const afterHyphen = touching(words, index)?.term.lower === "-" ? touching(words, index + 1) : undefined;
  const fits = afterHyphen ? isPartOfName(afterHyphen) || afterHyphen.mention >= 0 : isLabel;
  return fits ? { length: 1, form: formOf(words[index]) } : undefined;
}
