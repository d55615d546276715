/** A name often stands for something other than its protein. */
import type { Node } from "./nodes.ts";
import { isCue, isNominal, Kind, Sense } from "./vocabulary.ts";

const GUISE_REACH = 4;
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

export function standsFor(sense: Sense, nodes: readonly Node[], protein: number): boolean {
  return guiseAfter(nodes, protein) === sense || guiseBefore(nodes, protein) === sense;
}
