/** Turns a labelled document into examples of the two choices, on the names that the recogniser finds in it. */
import type { EntrezGenes } from "../../corpora/entrez-genes.ts";
import type { IdentifiedDocument, IdentifiedMention, Identity } from "../../corpora/gene-identities.ts";
import type { ChoiceExample } from "../../learn/choice.ts";
import { FeatureVector } from "../../learn/linear.ts";
import { HUMAN } from "../../lexicon/model-organisms.ts";
import { spansWithin } from "../../model/span.ts";
import type { ArticleView } from "../../normalize/learnt/article-view.ts";
import {
  absenceFeature,
  OUTCOMES,
  type Outcome,
  optionFeatures,
  outcomeFeatures,
} from "../../normalize/learnt/entry-features.ts";
import { SpeciesFeatures } from "../../normalize/learnt/species-features.ts";
import type { NameGroup } from "../../normalize/name-groups.ts";

/** What most of a name's occurrences are marked as. */
type Label = { outcome: "family" | "none" } | { outcome?: undefined; identities: Identity[] };

/** An article's names mostly share a species, so each tells less than a whole example would. */
const SPECIES_WEIGHT_OF_ARTICLE = 2;

export function examplesOf(document: IdentifiedDocument, view: ArticleView, genes: EntrezGenes): ChoiceExample[] {
  const labelled = view.groups.flatMap((group) => {
    const label = labelOf(group, document);
    return label ? [{ group, label }] : [];
  });
  const identified = labelled.flatMap(({ group, label }) =>
    label.outcome ? [] : [{ group, identities: label.identities }],
  );
  const usual = commonest(identified.flatMap(({ identities }) => identities[0].taxid ?? [])) ?? HUMAN;
  return [
    ...speciesExamples(view, identified),
    ...labelled.map(({ group, label }) => entryExample(view, group, label, usual, genes)),
  ];
}

function labelOf({ occurrences }: NameGroup, { mentions, complete }: IdentifiedDocument): Label | undefined {
  const marked = occurrences.flatMap((occurrence) => spansWithin(mentions, occurrence).slice(-1));
  if (marked.length * (complete ? 2 : occurrences.length) < occurrences.length)
    return complete ? { outcome: "none" } : undefined;
  const signature = ({ family, identities }: IdentifiedMention): string =>
    family ? "family" : identities.map(({ id }) => id).join();
  const usual = commonest(marked.map(signature));
  if (usual === "family") return { outcome: "family" };
  const identities = marked
    .find((mention) => signature(mention) === usual)
    ?.identities.filter(({ taxid }) => taxid !== undefined);
  return identities?.length ? { identities } : undefined;
}

function speciesExamples(
  view: ArticleView,
  names: readonly { group: NameGroup; identities: Identity[] }[],
): ChoiceExample[] {
  const features = new SpeciesFeatures(view);
  const weight = Math.min(1, SPECIES_WEIGHT_OF_ARTICLE / Math.sqrt(names.length)) / SPECIES_WEIGHT_OF_ARTICLE;
  return names.map(({ group, identities }) => {
    const addName = features.ofName(group);
    const options = view.taxids.map((taxid) => {
      const vector = new FeatureVector();
      features.ofArticle(taxid, vector);
      addName(taxid, vector);
      return { features: vector, correct: identities.some((identity) => identity.taxid === taxid) };
    });
    return { options, weight };
  });
}

/** A name with no species of its own is judged in the article's usual one. */
function entryExample(
  view: ArticleView,
  group: NameGroup,
  label: Label,
  usual: number,
  genes: EntrezGenes,
): ChoiceExample {
  const identities = label.outcome ? [] : label.identities;
  const taxid = identities.some((identity) => identity.taxid === usual) ? usual : (identities[0]?.taxid ?? usual);
  const options = view.options(group, taxid);
  const addOption = optionFeatures(view, group, options);
  const entries = options.map(({ candidate: { entry } }, index) => {
    const features = new FeatureVector();
    addOption(index, features);
    const ids = [entry.accession, ...genes.genesOf(entry)];
    return { features, correct: identities.some(({ id }) => ids.includes(id)) };
  });
  const outcome: Outcome | undefined = label.outcome ?? (entries.some(({ correct }) => correct) ? undefined : "absent");
  const vectors = OUTCOMES.map(() => new FeatureVector());
  outcomeFeatures(view, group, vectors);
  vectors[OUTCOMES.indexOf("absent")].add(absenceFeature(view, taxid));
  return {
    options: [...vectors.map((features, index) => ({ features, correct: OUTCOMES[index] === outcome })), ...entries],
    weight: 1,
  };
}

function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
