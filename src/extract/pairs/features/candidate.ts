/** The features of two protein nodes, which all pairs of their members share. */
import { mix } from "../../../learn/hash.ts";
import type { FeatureSink } from "../../../learn/linear.ts";
import type { Analysis } from "../analysis.ts";
import type { Candidate } from "../candidates.ts";
import { addCue } from "./cue.ts";
import { addGuise } from "./guise.ts";
import { addPathOutlines, addPathWalks } from "./path.ts";
import { addPrecipitation } from "./precipitation.ts";
import { addBetween, addSurroundings } from "./sequence.ts";

export function addCandidateFeatures(analysis: Analysis, candidate: Candidate, sink: FeatureSink): void {
  const { first, second, path } = candidate;
  sink.add(0);
  addCue(analysis, candidate, sink);
  addGuise(analysis.nodes, first, sink);
  if (first === second) return;
  addGuise(analysis.nodes, second, sink);
  if (path) {
    addPathWalks(analysis, path, sink);
    addPathOutlines(analysis, path, sink);
  } else sink.add(mix(1, 0));
  addPrecipitation(analysis, candidate, sink);
  addBetween(analysis, first, second, sink);
  addSurroundings(analysis, first, 0, sink);
  addSurroundings(analysis, second, 1, sink);
  for (let senses = analysis.senses; senses !== 0; senses &= senses - 1) sink.add(mix(2, senses & -senses), 0.5);
}
