/** Trains a span CRF over hashed features by AdaGrad, with feature dropout and averaged weights. */
import { type Random, seededRandom, shuffle } from "../random.ts";
import { BEGIN, END, INSIDE, LABELS, OUTSIDE, SCORED_LABELS, SINGLE, transition } from "./labels.ts";
import { Lattice } from "./lattice.ts";

/** A stretch of a sequence that can be labelled in several equally right ways. */
export interface Choice {
  first: number;
  labelings: Uint8Array[];
}

export interface CrfExample {
  /** Item `i` has the feature hashes from `features[offsets[i]]` up to `features[offsets[i + 1]]`. */
  features: Int32Array;
  offsets: Int32Array;
  /** Features that every item has, each with the value `sharedValue`. */
  shared: Int32Array;
  sharedValue: number;
  /** One right labeling. Training overwrites the stretches of `choices`. */
  labels: Uint8Array;
  choices: Choice[];
}

export interface CrfSettings {
  /** A power of two; a feature's slot is the low bits of its hash. */
  slots: number;
  epochs: number;
  learningRate: number;
  /** The share of features left out at each step. */
  dropout: number;
  seed: number;
}

export interface CrfWeights {
  /** SCORED_LABELS a slot. */
  features: Float32Array;
  transitions: Float64Array;
}

/**
 * A slot holds its four weights, then AdaGrad's sums for them and for three directions that labels share: in a span,
 * first of a span, last of a span. Stepping along those too lets a word seen in one place count in the others.
 */
const STRIDE = 12;
const SUMS = SCORED_LABELS;
const [IN_SPAN, STARTS, ENDS] = [8, 9, 10];
/** AdaGrad's sums start here, so that a first small gradient does not take a full step. */
const INITIAL_SUM = 1;
/** Items that are already this nearly right are not updated: most of them, which saves most of the time. */
const NEGLIGIBLE_GRADIENT = 0.003;
const MAX_SCORE = 30;
const TRANSITION_RATE = 0.3;

/** `examplesOf` gives the examples of an epoch, counted from 1, so that the caller can sample a large corpus. */
export function trainCrf(examplesOf: (epoch: number) => readonly CrfExample[], settings: CrfSettings): CrfWeights {
  const random = seededRandom(settings.seed);
  const trainer = new Trainer(settings, random);
  const average = {
    features: new Float32Array(SCORED_LABELS * settings.slots),
    transitions: new Float64Array(LABELS ** 2),
  };
  const averagedEpochs = Math.ceil(settings.epochs / 2);
  for (let epoch = 1; epoch <= settings.epochs; epoch++) {
    for (const example of shuffle([...examplesOf(epoch)], random)) trainer.learn(example);
    if (epoch > settings.epochs - averagedEpochs) trainer.addWeights(average, 1 / averagedEpochs);
  }
  return average;
}

class Trainer {
  private readonly slots: Float32Array;
  private readonly transitions = new Float64Array(LABELS ** 2);
  private readonly transitionSums = new Float32Array(LABELS ** 2).fill(INITIAL_SUM);
  private readonly lattice = new Lattice();
  private readonly gradient = new Float64Array(SCORED_LABELS);
  private readonly scores = new Float64Array(SCORED_LABELS);
  /** Where in `slots` the features that survived dropout are: the shared ones, then each item's. */
  private kept = new Int32Array(0);
  private keptOffsets = new Int32Array(0);
  /** A linear congruential generator: dropout draws too many numbers for a better one. */
  private noise: number;

  constructor(
    private readonly settings: CrfSettings,
    private readonly random: Random,
  ) {
    this.slots = new Float32Array(STRIDE * settings.slots).fill(INITIAL_SUM);
    for (let at = 0; at < this.slots.length; at += STRIDE) this.slots.fill(0, at, at + SCORED_LABELS);
    this.noise = settings.seed;
  }

  learn(example: CrfExample): void {
    this.dropFeatures(example);
    this.fillLattice(example);
    for (const choice of example.choices) this.choose(example.labels, choice);
    this.lattice.sum();
    this.updateFeatures(example);
    this.updateTransitions(example.labels);
  }

  addWeights(total: CrfWeights, share: number): void {
    const featureShare = share * (1 - this.settings.dropout);
    for (let slot = 0; slot < this.settings.slots; slot++) {
      for (let label = 0; label < SCORED_LABELS; label++) {
        total.features[SCORED_LABELS * slot + label] += featureShare * this.slots[STRIDE * slot + label];
      }
    }
    for (let index = 0; index < LABELS ** 2; index++) total.transitions[index] += share * this.transitions[index];
  }

  private dropFeatures({ features, offsets, shared }: CrfExample): void {
    const size = features.length + shared.length;
    if (this.kept.length < size) this.kept = new Int32Array(2 * size);
    if (this.keptOffsets.length < offsets.length) this.keptOffsets = new Int32Array(2 * offsets.length);
    this.keptOffsets[0] = this.keep(shared, 0, shared.length, 0);
    for (let item = 1; item < offsets.length; item++) {
      this.keptOffsets[item] = this.keep(features, offsets[item - 1], offsets[item], this.keptOffsets[item - 1]);
    }
  }

  private keep(features: Int32Array, from: number, to: number, keptBefore: number): number {
    const mask = this.settings.slots - 1;
    const cut = (this.settings.dropout * 0x10000) | 0;
    let { noise } = this;
    let count = keptBefore;
    for (let index = from; index < to; index++) {
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
      this.kept[count] = STRIDE * (features[index] & mask);
      count += (cut - 1 - (noise >>> 16)) >>> 31;
    }
    this.noise = noise;
    return count;
  }

  private fillLattice({ labels, sharedValue }: CrfExample): void {
    const { lattice, keptOffsets, scores } = this;
    lattice.reset(labels.length);
    lattice.setTransitions(this.transitions);
    this.sumWeights(0, keptOffsets[0]);
    const shared = scores.map((score) => score * sharedValue);
    for (let item = 0; item < labels.length; item++) {
      this.sumWeights(keptOffsets[item], keptOffsets[item + 1]);
      for (let label = 0; label < SCORED_LABELS; label++) {
        const score = Math.max(-MAX_SCORE, Math.min(MAX_SCORE, scores[label] + shared[label]));
        lattice.potentials[SCORED_LABELS * item + label] = Math.exp(score);
      }
    }
  }

  private sumWeights(from: number, to: number): void {
    const { slots, kept, scores } = this;
    let begin = 0;
    let inside = 0;
    let end = 0;
    let single = 0;
    for (let index = from; index < to; index++) {
      const at = kept[index];
      begin += slots[at + BEGIN];
      inside += slots[at + INSIDE];
      end += slots[at + END];
      single += slots[at + SINGLE];
    }
    scores[BEGIN] = begin;
    scores[INSIDE] = inside;
    scores[END] = end;
    scores[SINGLE] = single;
  }

  /** Draws one labeling by its probability under the model. On average, the step then raises their summed probability. */
  private choose(labels: Uint8Array, { first, labelings }: Choice): void {
    const { lattice } = this;
    const scores = labelings.map((labeling) => {
      let score = 0;
      let from = labels[first - 1] ?? OUTSIDE;
      labeling.forEach((label, offset) => {
        score += this.transitions[transition(from, label)] + Math.log(lattice.potential(first + offset, label));
        from = label;
      });
      return score + this.transitions[transition(from, labels[first + labeling.length] ?? OUTSIDE)];
    });
    // Adding Gumbel noise and taking the highest draws from the softmax.
    const noisy = scores.map((score) => score - Math.log(-Math.log(this.random())));
    labels.set(labelings[noisy.indexOf(Math.max(...noisy))], first);
  }

  private updateFeatures({ labels, sharedValue }: CrfExample): void {
    const { lattice, gradient, keptOffsets } = this;
    const sharedGradient = new Float64Array(SCORED_LABELS);
    for (let item = 0; item < labels.length; item++) {
      if (lattice.labelProbability(item, labels[item]) > 1 - NEGLIGIBLE_GRADIENT) continue;
      for (let label = 0; label < SCORED_LABELS; label++) {
        gradient[label] = Number(labels[item] === label) - lattice.labelProbability(item, label);
        sharedGradient[label] += sharedValue * gradient[label];
      }
      this.step(keptOffsets[item], keptOffsets[item + 1], gradient);
    }
    this.step(0, keptOffsets[0], sharedGradient);
  }

  private step(from: number, to: number, gradient: Float64Array): void {
    const { slots, kept } = this;
    const rate = this.settings.learningRate;
    const [begin, inside, end, single] = gradient;
    for (let index = from; index < to; index++) {
      const at = kept[index];
      const inSpan = adapted(slots, at + IN_SPAN, begin + inside + end + single);
      const starts = adapted(slots, at + STARTS, begin + single);
      const ends = adapted(slots, at + ENDS, end + single);
      slots[at + BEGIN] += rate * (adapted(slots, at + SUMS + BEGIN, begin) + inSpan + starts);
      slots[at + INSIDE] += rate * (adapted(slots, at + SUMS + INSIDE, inside) + inSpan);
      slots[at + END] += rate * (adapted(slots, at + SUMS + END, end) + inSpan + ends);
      slots[at + SINGLE] += rate * (adapted(slots, at + SUMS + SINGLE, single) + inSpan + starts + ends);
    }
  }

  private updateTransitions(labels: Uint8Array): void {
    const excess = new Float64Array(LABELS ** 2);
    this.lattice.addExpectedTransitions(excess);
    for (let item = 0; item <= labels.length; item++) {
      excess[transition(labels[item - 1] ?? OUTSIDE, labels[item] ?? OUTSIDE)]--;
    }
    for (let index = 0; index < excess.length; index++) {
      this.transitions[index] -= TRANSITION_RATE * adapted(this.transitionSums, index, excess[index]);
    }
  }
}

/** AdaGrad: the gradient over the root of the sum of its squares so far. */
function adapted(sums: Float32Array, index: number, gradient: number): number {
  const sum = sums[index] + gradient * gradient;
  sums[index] = sum;
  return gradient / Math.sqrt(sum);
}
