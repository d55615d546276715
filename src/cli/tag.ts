import { fileOf } from "../batch/source-file.ts";
import { readBc2gmSentences } from "../corpora/bc2gm.ts";
import { openLexicon } from "../lexicon/lexicon.ts";
import type { Article } from "../model/article.ts";
import { InputError, UsageError } from "../model/errors.ts";
import type { ModelPaths } from "../model/options.ts";
import type { InputFormat } from "../read/format-table.ts";
import { expandInputs, readUnit } from "../read/inputs.ts";
import { BALANCED_THRESHOLD, loadRecognizer, recognizeProteins } from "../recognize/proteins.ts";
import { segment } from "../text/segment.ts";
import { formatOf, openDestination } from "./destination.ts";
import { LISTING_FORMATS } from "./listing.ts";
import { EXIT_FAILURE, warn } from "./messages.ts";
import { TAG_WRITERS, type TagFormat } from "./tag-formats.ts";

interface TagFlags extends Pick<ModelPaths, "lexicon" | "models"> {
  from?: InputFormat | "bc2gm";
  format?: TagFormat;
  out?: string;
  mentionThreshold?: number;
  nBest?: number;
}

type Outcomes = AsyncGenerator<Article | InputError>;

const STANDARD_INPUT = "/dev/stdin";

export async function runTag(inputs: string[], flags: TagFlags): Promise<void> {
  const format = flags.format ?? LISTING_FORMATS.find((name) => name === formatOf({ out: flags.out }));
  if (!format) throw new UsageError(`the ending of ${flags.out} names no format that tag writes; add --format`);
  const { head = "", render, separator = "", tail = "" } = TAG_WRITERS[format];
  const recognizer = loadRecognizer(openLexicon(flags.lexicon), flags.models);
  const options = { threshold: flags.mentionThreshold ?? BALANCED_THRESHOLD, nBest: flags.nBest };
  const paths = inputs.map((input) => (input === "-" ? STANDARD_INPUT : input));
  const destination = openDestination(flags.out, [...paths, flags.lexicon]);
  let [tagged, failed] = [0, 0];
  await destination.write(head);
  for await (const article of flags.from === "bc2gm" ? sentencesOf(paths) : articlesOf(inputs, flags.from)) {
    destination.protect(fileOf(article.source));
    if (article instanceof InputError) {
      failed++;
      warn(article.message);
      continue;
    }
    const names = recognizeProteins(segment(article), recognizer, options);
    await destination.write((tagged++ > 0 ? separator : "") + render(article, names));
  }
  await destination.write(tail);
  // A mistyped input must not replace an earlier output with an empty one.
  if (tagged > 0) destination.finish();
  else if (failed === 0) warn(`${inputs.join(", ")}: no article found`);
  if (tagged === 0 || failed > 0) process.exitCode = EXIT_FAILURE;
}

async function* articlesOf(inputs: readonly string[], from?: InputFormat): Outcomes {
  for await (const item of expandInputs(inputs, { from })) {
    if (item.kind === "unit") yield* readUnit(item.unit);
    else if (item.kind === "failed") yield new InputError(item.source, item.reason);
    else if (item.kind === "notice") warn(`${item.source}: ${item.message}`);
  }
}

async function* sentencesOf(paths: readonly string[]): Outcomes {
  for (const path of paths) {
    try {
      yield* readBc2gmSentences(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield error;
    }
  }
}
