import { once, resourceRows } from "../../assets/resource-table.ts";
import type { MiTerm } from "../../model/interaction.ts";
import type { SegmentedArticle } from "../../model/segmented.ts";
import { PhraseFinder, type PhraseMatch } from "../../text/phrases.ts";

/** A way to detect an interaction, as resources/methods.tsv describes it. */
export interface Method {
  term: MiTerm;
  /** The type of interaction that it shows. */
  type: MiTerm;
  family: string;
  phrases: string[];
}

export type MethodMention = PhraseMatch<Method>;

const termNames = once(() => new Map(resourceRows("psi-mi-terms.tsv").map(([id, name]) => [id, name])));

export function miTerm(id: string): MiTerm {
  const name = termNames().get(id);
  if (name === undefined) throw new Error(`${id} is not in resources/psi-mi-terms.tsv`);
  return { id, name };
}

export const knownMethods = once((): Method[] =>
  resourceRows("methods.tsv").map(([method, type, family, phrases]) => ({
    term: miTerm(method),
    type: miTerm(type),
    family,
    phrases: phrases.split(", "),
  })),
);

/** A phrase that is no method has no value; by matching, it hides the method's name inside it. */
const finder = once(
  () =>
    new PhraseFinder<Method | undefined>([
      ...knownMethods().flatMap((method) => method.phrases.map((phrase): [string, Method] => [phrase, method])),
      ...resourceRows("not-methods.txt").map(([phrase]): [string, undefined] => [phrase, undefined]),
    ]),
);

export function findMethods({ article, tokens }: SegmentedArticle): MethodMention[] {
  return finder()
    .find(article.text, tokens)
    .filter((match): match is MethodMention => match.value !== undefined);
}
