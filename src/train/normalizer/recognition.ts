import type { Lexicon } from "../../lexicon/lexicon.ts";
import type { Article } from "../../model/article.ts";
import type { Recognized } from "../../normalize/occurrence.ts";
import { resolveSettings } from "../../pipeline/preset.ts";
import { type Recognizer, recognizeProteins } from "../../recognize/proteins.ts";
import { recognizeSpecies } from "../../recognize/species.ts";
import { findAbbreviations } from "../../text/abbreviations.ts";
import { segment } from "../../text/segment.ts";

/** The default preset's stages before normalisation, for its trainer and its measurements. */
export function recognize(article: Article, lexicon: Lexicon, recognizer: Recognizer): Recognized {
  const segmented = segment(article);
  const abbreviations = findAbbreviations(segmented);
  return {
    segmented,
    names: recognizeProteins(segmented, recognizer, { threshold: resolveSettings({}).mentionThreshold, abbreviations }),
    species: recognizeSpecies(segmented, lexicon.taxonomy),
    abbreviations,
  };
}
