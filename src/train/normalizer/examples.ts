/** Turns a labelled document into examples of the three choices, on the names that the recogniser finds in it. */
import type { EntrezGenes } from "../../corpora/entrez-genes.ts";
import type { IdentifiedDocument, IdentifiedMention, Identity } from "../../corpora/gene-identities.ts";
import type { ChoiceExample } from "../../learn/choice.ts";
import { FeatureVector } from "../../learn/linear.ts";
import { HUMAN } from "../../lexicon/model-organisms.ts";
import { commonestOf } from "../../model/maps.ts";
import { spansWithin } from "../../model/span.ts";
import type { ArticleView } from "../../normalize/learnt/article-view.ts";
import {
  absenceFeature,
  OUTCOMES,
  type Outcome,
  optionFeatures,
  outcomeFeatures,
} from "../../normalize/learnt/entry-features.ts";
import { mainSpeciesFeatures } from "../../normalize/learnt/main-species.ts";
import { NameSpecies } from "../../normalize/learnt/name-species.ts";
import type { NameGroup } from "../../normalize/name-groups.ts";
import { meanConfidence } from "../../normalize/occurrence.ts";

/** What most of a name's occurrences are marked as: genes, or any one of some outcomes. */
type Label = { outcomes: Outcome[] } | { outcomes?: undefined; identities: Identity[] };

/** Where only some genes are marked, an unmarked name is taken for no protein only if the recogniser doubts it too. */
const DOUBTED_CONFIDENCE = 0.6;

export function examplesOf(document: IdentifiedDocument, view: ArticleView, genes: EntrezGenes): ChoiceExample[] {
  const labelled = view.groups.flatMap((group) => {
    const label = labelOf(group, document);
    return label ? [{ group, label }] : [];
  });
  const identified = labelled.flatMap(({ group, label }) =>
    label.outcomes ? [] : [{ group, identities: label.identities }],
  );
  const main = commonestOf(
    document.mentions.flatMap(({ family, identities }) =>
      family ? [] : identities.flatMap(({ taxid }) => taxid ?? []),
    ),
  );
  const entries = labelled.map(({ group, label }) => entryExample(view, group, label, main ?? HUMAN, genes));
  if (main === undefined) return entries;
  const names = identified.map(({ group, identities }) => nameSpeciesExample(view, group, identities, main));
  return [mainSpeciesExample(view, main), ...names, ...entries];
}

function labelOf({ occurrences }: NameGroup, { mentions, marks }: IdentifiedDocument): Label | undefined {
  const marked = occurrences.flatMap((occurrence) => spansWithin(mentions, occurrence).slice(-1));
  if (marks === "some genes" && marked.length === 0)
    return meanConfidence(occurrences) < DOUBTED_CONFIDENCE ? { outcomes: ["none", "family"] } : undefined;
  if (marks !== "some genes" && 2 * marked.length < occurrences.length)
    return { outcomes: marks === "genes" ? ["none", "family"] : ["none"] };
  const signature = ({ family, identities }: IdentifiedMention): string =>
    family ? "family" : identities.map(({ id }) => id).join();
  const usual = commonestOf(marked.map(signature));
  if (usual === "family") return { outcomes: ["family"] };
  const identities = marked
    .find((mention) => signature(mention) === usual)
    ?.identities.filter(({ taxid }) => taxid !== undefined);
  return identities?.length ? { identities } : undefined;
}

function mainSpeciesExample(view: ArticleView, main: number): ChoiceExample {
  const addFeatures = mainSpeciesFeatures(view);
  const options = view.taxids.map((taxid) => {
    const features = new FeatureVector();
    addFeatures(taxid, features);
    return { features, correct: taxid === main };
  });
  return { options, weight: 1 };
}

function nameSpeciesExample(view: ArticleView, group: NameGroup, identities: Identity[], main: number): ChoiceExample {
  const name = new NameSpecies(view, group);
  const options = name.choices(main).map((taxid) => {
    const features = new FeatureVector();
    name.addFeatures(taxid, main, features);
    return { features, correct: identities.some((identity) => identity.taxid === taxid) };
  });
  return { options, weight: 1 };
}

/** A name with no species of its own is judged in the article's usual one. */
function entryExample(
  view: ArticleView,
  group: NameGroup,
  label: Label,
  usual: number,
  genes: EntrezGenes,
): ChoiceExample {
  const identities = label.outcomes ? [] : label.identities;
  const taxid = identities.some((identity) => identity.taxid === usual) ? usual : (identities[0]?.taxid ?? usual);
  const options = view.options(group, taxid);
  const addOption = optionFeatures(view, group, options);
  const entries = options.map(({ candidate: { entry } }, index) => {
    const features = new FeatureVector();
    addOption(index, features);
    const ids = [entry.accession, ...genes.genesOf(entry)];
    return { features, correct: identities.some(({ id }) => ids.includes(id)) };
  });
  const outcomes: Outcome[] = label.outcomes ?? (entries.some(({ correct }) => correct) ? [] : ["absent"]);
  const vectors = OUTCOMES.map(() => new FeatureVector());
  outcomeFeatures(view, group, vectors);
  vectors[OUTCOMES.indexOf("absent")].add(absenceFeature(view, taxid, options));
  return {
    options: [
      ...vectors.map((features, index) => ({ features, correct: outcomes.includes(OUTCOMES[index]) })),
      ...entries,
    ],
    weight: 1,
  };
}
