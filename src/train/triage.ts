import { join } from "node:path";
import { writeLinearModel } from "../assets/linear-file.ts";
import { foldOf } from "../corpora/folds.ts";
import { poolPmids } from "../corpora/pool.ts";
import { ppiGoldPmids } from "../corpora/ppi-gold.ts";
import { readTriageAbstracts, type TriageAbstract } from "../corpora/triage-abstracts.ts";
import { FeatureVector, score } from "../learn/linear.ts";
import { fitSigmoid, type LinearExample, type LinearSettings, trainLinear } from "../learn/linear-training.ts";
import { mean } from "../metrics/measures.ts";
import { addTriageFeatures, TRIAGE_MODEL } from "../rank/triage.ts";
import { articleFromText } from "../read/article-builder.ts";
import { segment } from "../text/segment.ts";
import type { Job } from "./job.ts";

interface Example extends LinearExample {
  fold: number;
}

const FOLDS = 5;
/** The share worth curating that the probabilities assume. It is set here, since the examples' own share is an accident. */
const EXPECTED_SHARE = 1 / 3;
const SETTINGS: Omit<LinearSettings, "seed"> = {
  loss: "logistic",
  bits: 19,
  epochs: 12,
  learningRate: 0.1,
  l2: 0.0001,
  dropout: 0.5,
};
/** A rarer word or pair would mark a single topic, journal or time rather than a kind of finding. */
const MIN_ABSTRACTS_OF_FEATURE = 4;
/** ComplexTome's positives are a plain sample of what databases curate; BioCreative VI's were chosen for mutations. */
const PLAIN_SAMPLE = { corpus: "complextome", weight: 3 };
const REPORTS_INTERACTION =
  /two.hybrid|co-?(?:immuno)?precipitat|pull.?down|co-?purif|\binteract(?:s|ed)? (?:\w+ly )?with|\bbinds? (?:\w+ly )?to|physical(?:ly)? (?:interact|associat)|forms? (?:a )?(?:\w+ )?complex|(?:binding|interacting) (?:partner|protein)/i;

export async function trainTriage(job: Job): Promise<void> {
  job.progress("reading abstracts");
  const scored = new Set([...ppiGoldPmids(job.data), ...poolPmids(job.data)]);
  const abstracts = readTriageAbstracts(job.data).filter(
    (abstract) => !scored.has(abstract.pmid) && isClearCase(abstract),
  );
  const examples = withoutRareFeatures(abstracts.map(exampleOf));
  job.progress(`training on ${examples.length} abstracts`);
  const settings = { ...SETTINGS, seed: job.seed };
  const heldOut = Array.from({ length: FOLDS }, (_, fold) => {
    const model = trainLinear(
      examples.filter((example) => example.fold !== fold),
      settings,
    );
    return examples
      .filter((example) => example.fold === fold)
      .map(({ features, label }) => ({ margin: score(model, features).margin, label }));
  });
  const { scale, bias } = fitSigmoid(heldOut.flat());
  const priorShift = logOdds(EXPECTED_SHARE) - logOdds(mean(examples.map(({ label }) => Number(label))));
  const model = { ...trainLinear(examples, settings), scale, bias: bias + priorShift };
  writeLinearModel(join(job.models, TRIAGE_MODEL.file), TRIAGE_MODEL.kind, model);
}

function logOdds(share: number): number {
  return Math.log(share / (1 - share));
}

/** An abstract that was collected for another reason is no negative if it plainly reports an interaction. */
function isClearCase({ text, corpus, curated }: TriageAbstract): boolean {
  return (curated && corpus === PLAIN_SAMPLE.corpus) || curated === REPORTS_INTERACTION.test(text);
}

function exampleOf({ pmid, text, corpus, curated }: TriageAbstract): Example {
  const features = new FeatureVector();
  addTriageFeatures(segment(articleFromText(pmid, text)), features);
  const weight = curated && corpus === PLAIN_SAMPLE.corpus ? PLAIN_SAMPLE.weight : 1;
  return { features, weight, label: curated, fold: foldOf(pmid, FOLDS) };
}

function withoutRareFeatures(examples: readonly Example[]): Example[] {
  const counts = new Map<number, number>();
  for (const { features } of examples)
    for (const hash of features.hashes) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  return examples.map((example) => {
    const features = new FeatureVector();
    example.features.addTo({
      add(hash, value): void {
        if ((counts.get(hash) ?? 0) >= MIN_ABSTRACTS_OF_FEATURE) features.add(hash, value);
      },
    });
    return { ...example, features };
  });
}
