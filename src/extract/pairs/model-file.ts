import { join } from "node:path";
import { openBundle, writeBundle } from "../../assets/bundle.ts";
import { readLinearModel, writeLinearModel } from "../../assets/linear-file.ts";
import { modelPath } from "../../assets/model-files.ts";
import type { LinearModel } from "../../learn/linear.ts";
import { MOVE_CLASSES } from "./parser.ts";
import type { SyntaxModel } from "./syntax.ts";
import { OPEN_KINDS } from "./vocabulary.ts";

const SYNTAX = { file: "pair-syntax.bin", kind: "pair-syntax/1" };
const WEIGHTS = { file: "pairs.bin", kind: "pairs/1" };

export interface PairModel {
  syntax: SyntaxModel;
  linear: LinearModel;
}

export function writePairModel(folder: string, { syntax, linear }: PairModel): void {
  writeBundle(
    join(folder, SYNTAX.file),
    SYNTAX.kind,
    {},
    { tagger: syntax.tagger.weights, parser: syntax.parser.weights },
  );
  writeLinearModel(join(folder, WEIGHTS.file), WEIGHTS.kind, linear);
}

export function readPairModel(folder?: string): PairModel & { hash: string } {
  const bundle = openBundle(modelPath(SYNTAX.file, folder), SYNTAX.kind);
  const linear = readLinearModel(modelPath(WEIGHTS.file, folder), WEIGHTS.kind);
  const syntax = {
    tagger: { weights: new Int16Array(bundle.section("tagger")), classes: OPEN_KINDS },
    parser: { weights: new Int16Array(bundle.section("parser")), classes: MOVE_CLASSES },
  };
  return { syntax, linear, hash: bundle.hash.slice(0, 6) + linear.hash.slice(0, 6) };
}
