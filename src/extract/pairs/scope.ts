/** Statements that use the words of binding for something other than two proteins touching. */
import type { Node } from "./nodes.ts";
import { isCue, isNominal, Kind, Sense } from "./vocabulary.ts";

const GUISE_REACH = 4;
const MODIFIER_REACH = 3;
const GUISES = new Set([Sense.Locus, Sense.Nucleic, Sense.Amount, Sense.Perturb, Sense.Host]);

const isInNounPhrase = ({ kind }: Node): boolean =>
  kind <= Kind.Adjective || kind === Kind.Number || kind === Kind.Symbol;

/** What a name stands for in "the A promoter" or "A-deficient cells"; `Plain` if for its protein. */
export function guiseAfter(nodes: readonly Node[], protein: number): Sense {
  for (let index = protein + 1; index < Math.min(nodes.length, protein + GUISE_REACH + 1); index++) {
    const { sense } = nodes[index];
    if (!isInNounPhrase(nodes[index]) || isCue(sense)) break;
    if (!GUISES.has(sense)) continue;
    // "The A gene product" is the protein after all, and so perhaps is "the A mRNA export factor".
    const following = nodes.at(index + 1);
    if (!following || !isNominal(following.kind) || following.sense === Sense.Part) return sense;
    if (following.sense === Sense.Thing || isCue(following.sense)) break;
    return sense === Sense.Locus ? Sense.Nucleic : sense;
  }
  return Sense.Plain;
}

/** The same for "the promoter region of A" and "levels of A". */
export function guiseBefore(nodes: readonly Node[], protein: number): Sense {
  const link = protein > 0 && nodes[protein - 1].kind === Kind.Determiner ? protein - 2 : protein - 1;
  if (link < 0 || nodes[link].term.lower !== "of") return Sense.Plain;
  for (let index = link - 1; index >= Math.max(0, link - 2); index--) {
    const { sense } = nodes[index];
    if (GUISES.has(sense)) return sense;
    if (sense !== Sense.Part) break;
  }
  return Sense.Plain;
}

/** Whether the name stands for a stretch of DNA or RNA. */
export function namesLocus(nodes: readonly Node[], protein: number): boolean {
  return guiseAfter(nodes, protein) === Sense.Locus || guiseBefore(nodes, protein) === Sense.Locus;
}

/** "A genetic interaction" and "interacts functionally", but not "interacts physically and functionally". */
export function isIndirect(nodes: readonly Node[], cue: number): boolean {
  const isModified =
    (cue > 0 && nodes[cue - 1].sense === Sense.Indirect) ||
    (nodes.at(cue + 1)?.sense === Sense.Indirect && nodes[cue + 1].kind === Kind.Adverb);
  if (!isModified || !nodes[cue].term.lower.startsWith("interact")) return false;
  const near = nodes.slice(Math.max(0, cue - MODIFIER_REACH), cue + MODIFIER_REACH + 1);
  return !near.some(({ sense }) => sense === Sense.Physical);
}
