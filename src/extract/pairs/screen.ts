/** Turns away most sentences by the tokens that recognition has made already, before any is split into words. */
import type { Sentence, Tokens } from "../../model/segmented.ts";
import { termOf } from "../terms.ts";
import { JOINED_PREFIX } from "../words.ts";
import { entryOf, isCue } from "./vocabulary.ts";

enum Verdict {
  Unknown,
  Plain,
  MayBeCue,
}

/** By token type, for each table of spellings. */
const verdictsByTable = new WeakMap<Tokens["spellings"], Uint8Array>();

/** False only if the sentence has no word for physical interaction, so that `classifyPairs` would find nothing. */
export function mayHaveCue({ types, spellings }: Tokens, { firstToken, endToken }: Sentence): boolean {
  const verdicts = verdictsOf(spellings);
  for (let token = firstToken; token < endToken; token++) {
    const type = types[token];
    verdicts[type] ||= mayBeInCue(spellings[type]) ? Verdict.MayBeCue : Verdict.Plain;
    if (verdicts[type] === Verdict.MayBeCue) return true;
  }
  return false;
}

function verdictsOf(spellings: Tokens["spellings"]): Uint8Array {
  const known = verdictsByTable.get(spellings);
  if (known && known.length >= spellings.length) return known;
  const grown = new Uint8Array(2 * spellings.length).fill(Verdict.Unknown);
  if (known) grown.set(known);
  verdictsByTable.set(spellings, grown);
  return grown;
}

/** Tokens are finer than words: "co-purified", "two hybrid" and "Y2H" have no token that is a cue by itself. */
function mayBeInCue(spelling: string): boolean {
  const term = termOf(spelling);
  const { sense, phrases } = entryOf(term);
  if (isCue(sense) || term.lower === "y" || JOINED_PREFIX.test(spelling)) return true;
  return phrases !== undefined && [...phrases.values()].some((phrase) => isCue(entryOf(phrase).sense));
}
