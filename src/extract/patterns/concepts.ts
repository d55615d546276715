/** Concept groups (Fig. 1 of the paper): named lists of interchangeable words, which may include other groups. */
import { InputError } from "../../model/errors.ts";
import { append } from "../../model/maps.ts";
import { type Term, termOf } from "../terms.ts";
import { contentLines } from "./lines.ts";

/** Words that the same groups list share one class. */
export interface WordClass {
  /** The first group that lists the word; undefined if none does. */
  group: string | undefined;
  /** Every group that holds the word, directly or through another group. */
  concepts: ReadonlySet<string>;
}

export interface Concepts {
  /** Each group's parents, in the order of the file. */
  parents: ReadonlyMap<string, readonly string[]>;
  classOf(term: Term): WordClass;
}

const DEFINITION = /^([\w-]+)\s*:(.*)$/;
const REFERENCE = /^\{(.*)\}$/;
const WILDCARD = "*";

/** Throws an InputError that names the line. */
export function parseConcepts(text: string, source: string): Concepts {
  const parents = new Map<string, string[]>();
  const groupsByWord = new Map<string, string[]>();
  const references: { child: string; parent: string; line: number }[] = [];
  let group: string | undefined;
  for (const { content, line } of contentLines(text)) {
    const definition = DEFINITION.exec(content);
    if (definition) group = definition[1];
    if (group === undefined || !(definition || /^\s/.test(content))) {
      throw new InputError(source, `line ${line}: expected "name: words", or an indented line that continues one`);
    }
    parents.set(group, []);
    for (const member of (definition?.[2] ?? content).match(/\S+/g) ?? []) {
      const child = REFERENCE.exec(member)?.[1];
      if (child === undefined) append(groupsByWord, termOf(member).lower, group);
      else references.push({ child, parent: group, line });
    }
  }
  if (parents.size === 0) throw new InputError(source, "defines no concept");
  for (const { child, parent, line } of references) {
    if (!parents.has(child)) throw new InputError(source, `line ${line}: {${child}} is not defined`);
    if (withAncestors([parent], parents).has(child)) {
      throw new InputError(source, `line ${line}: {${child}} would contain itself`);
    }
    append(parents, child, parent);
  }
  return { parents, classOf: classifier(groupsByWord, parents) };
}

function withAncestors(groups: readonly string[], parents: Concepts["parents"]): Set<string> {
  const found = new Set(groups);
  for (const group of found) for (const parent of parents.get(group) ?? []) found.add(parent);
  return found;
}

function classifier(groupsByWord: ReadonlyMap<string, string[]>, parents: Concepts["parents"]): Concepts["classOf"] {
  const endings = [...groupsByWord.keys()]
    .filter((word) => word.startsWith(WILDCARD))
    .map((word) => word.slice(WILDCARD.length))
    .sort((first, second) => second.length - first.length);
  const classesByGroups = new Map<string, WordClass>();
  const classesByTerm = new WeakMap<Term, WordClass>();

  function classify({ lower }: Term): WordClass {
    const groups =
      groupsByWord.get(lower) ?? groupsByWord.get(WILDCARD + endings.find((ending) => lower.endsWith(ending))) ?? [];
    const key = groups.join(" ");
    const wordClass = classesByGroups.get(key) ?? { group: groups[0], concepts: withAncestors(groups, parents) };
    classesByGroups.set(key, wordClass);
    return wordClass;
  }

  return (term) => {
    let wordClass = classesByTerm.get(term);
    if (!wordClass) {
      wordClass = classify(term);
      classesByTerm.set(term, wordClass);
    }
    return wordClass;
  };
}
