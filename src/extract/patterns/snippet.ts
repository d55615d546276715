/** From a stretch of a sentence to the patterns that could describe it (2.3.2). */
import type { Term } from "../terms.ts";
import type { Concepts } from "./concepts.ts";
import { innerLink, type Unit } from "./coordination.ts";
import { MAX_MATCH_WORDS, PUNCTUATION_NAMES } from "./language.ts";
import type { Slots } from "./scan.ts";

/** Units `from` to `to` (exclusive), which hold both interactors. */
export interface Snippet extends Slots {
  from: number;
  to: number;
}

/** A word of a snippet. */
interface Atom {
  /** How a pattern writes it. */
  element: string;
  concepts: ReadonlySet<string>;
  isSlot: boolean;
}

const KEYWORD = "w-interact";
/** How far outside the two proteins a keyword is looked for. */
const MAX_KEYWORD_DISTANCE = 6;
/** Words of these groups stay as they are, as "and" and "partner" do in Fig. 2. */
const FIXED_GROUPS = new Set(["w-unlisted", "w-coordinator", "w-as", "w-bracket", "w-stop", "w-subordinator"]);
const OPTIONAL_GROUPS = new Set(["w-determiner", "w-adjective", "w-adverb", "w-interact-adverb"]);
/** From the narrowest to the widest. */
const GAPS = ["w-filler", "w-phrase", "w-clause", "w-clause-or-protein"];
const VERB_FORM = /-verb-(?:i|s|d|ing)\}$/;

/** The shortest snippets with both proteins and a keyword: one between them, else the nearest on either side. */
export function shortestSnippets(units: readonly Unit[], slots: Slots, concepts: Concepts): Snippet[] {
  const isKeyword = (unit: Unit): boolean => concepts.classOf(unit.term).concepts.has(KEYWORD);
  const core = { ...slots, from: slots.first, to: slots.second + 1 };
  if (units.slice(core.from, core.to).some(isKeyword)) return [core].filter(fits);
  const earliest = Math.max(0, core.from - MAX_KEYWORD_DISTANCE);
  const before = units.slice(earliest, core.from).findLastIndex(isKeyword);
  const after = units.slice(core.to, core.to + MAX_KEYWORD_DISTANCE).findIndex(isKeyword);
  const snippets = [
    ...(before < 0 ? [] : [{ ...core, from: earliest + before }]),
    ...(after < 0 ? [] : [{ ...core, to: core.to + after + 1 }]),
  ];
  return snippets.filter(fits).sort((a, b) => a.to - a.from - (b.to - b.from));
}

/** A list that holds both interactors is written as three elements. */
export function fits({ from, to }: Snippet): boolean {
  return to - from + 2 <= MAX_MATCH_WORDS;
}

export function isNegated(units: readonly Unit[], { from, to }: Snippet, concepts: Concepts): boolean {
  return units.slice(from, to).some(({ term }) => concepts.classOf(term).concepts.has("w-negation"));
}

function atomsOf(units: readonly Unit[], { from, to, first, second }: Snippet, concepts: Concepts): Atom[] {
  const slot = (number: number): Atom => ({ element: `[interactor${number}]`, concepts: new Set(), isSlot: true });
  const word = (term: Term): Atom => {
    const { group, concepts: held } = concepts.classOf(term);
    const isFixed = group === undefined || FIXED_GROUPS.has(group);
    const element = PUNCTUATION_NAMES[term.lower] ?? (isFixed ? term.lower : `{${group}}`);
    return { element: OPTIONAL_GROUPS.has(group ?? "") ? `${element}?` : element, concepts: held, isSlot: false };
  };
  return units.slice(from, to).flatMap((unit, offset) => {
    const inner = first === second && from + offset === first && innerLink(unit);
    if (inner) return [slot(1), word(inner.term), slot(2)];
    return from + offset === first ? slot(1) : from + offset === second ? slot(2) : word(unit.term);
  });
}

/** The paper's pattern: the snippet word for word, each replaced by its concept group. */
export function literalPattern(units: readonly Unit[], snippet: Snippet, concepts: Concepts): string {
  return atomsOf(units, snippet, concepts)
    .map((atom) => atom.element)
    .join(" ");
}

/** Wider patterns: one keyword stays, with or without its preposition, and gaps take the place of other words. */
export function gappedPatterns(units: readonly Unit[], snippet: Snippet, concepts: Concepts): string[] {
  const atoms = atomsOf(units, snippet, concepts);
  const patterns = new Set<string>();
  for (const gap of GAPS.filter((name) => concepts.parents.has(name))) {
    atoms.forEach((atom, keyword) => {
      if (!atom.concepts.has(KEYWORD)) return;
      const anchorSets = atoms[keyword + 1]?.concepts.has("w-preposition")
        ? [[keyword], [keyword, keyword + 1]]
        : [[keyword]];
      for (const anchors of anchorSets) {
        for (const everywhere of [false, true]) {
          const elements = withGaps(atoms, anchors, gap, everywhere);
          if (elements.length > MAX_MATCH_WORDS) continue;
          patterns.add(elements.join(" "));
          patterns.add(elements.map((element) => anyVerbForm(element, concepts)).join(" "));
        }
      }
    });
  }
  return [...patterns];
}

function anyVerbForm(element: string, concepts: Concepts): string {
  const general = element.replace(VERB_FORM, "-verb}");
  return concepts.parents.has(general.slice(1, -1)) ? general : element;
}

/** With `everywhere`, also elements that were neighbours get the narrowest gap between them. */
function withGaps(atoms: readonly Atom[], anchors: readonly number[], gap: string, everywhere: boolean): string[] {
  const elements: string[] = [];
  let skipped: Atom[] = [];
  atoms.forEach((atom, index) => {
    const isEdge = index === 0 || index === atoms.length - 1;
    if (!isEdge && !anchors.includes(index) && atom.concepts.has(gap)) {
      skipped.push(atom);
      return;
    }
    if (skipped.length > 0 || (everywhere && index > 0)) {
      elements.push(`{${GAPS.find((name) => skipped.every((word) => word.concepts.has(name))) ?? gap}}*`);
    }
    elements.push(atom.element);
    skipped = [];
  });
  return elements;
}
