import type { SegmentedArticle } from "../../model/segmented.ts";
import { spansWithin } from "../../model/span.ts";
import type { ProteinSentence } from "../sentences.ts";
import { findMethods, type Method, type MethodMention } from "./methods.ts";
import { findPanels, type Panel } from "./panels.ts";

/** A method that a statement rests on, and where the article names it. */
export interface MethodLink {
  method: Method;
  sentence: ProteinSentence;
  via: "sentence" | "panel" | "paragraph";
}

/** A paragraph sets an experiment up before it gives the result, and seldom names the method afterwards. */
const NEIGHBOUR_STEPS = [-1, -2, 1, -3, -4];

/** Later sentences of a panel are about controls and statistics. */
const MAX_PANEL_SENTENCES = 8;

/** Links the sentences of one article to its figure panels and detection methods. */
export class ExperimentContext {
  readonly panels: Panel[];
  readonly methodMentions: MethodMention[];
  private readonly panelOfSentence = new Map<ProteinSentence, Panel>();
  private readonly panelByLabel = new Map<string, Panel>();
  private readonly links = new Map<ProteinSentence, MethodLink[]>();

  constructor(
    segmented: SegmentedArticle,
    private readonly sentences: readonly ProteinSentence[],
  ) {
    this.methodMentions = findMethods(segmented);
    this.panels = findPanels(sentences);
    for (const panel of this.panels) {
      for (const sentence of panel.sentences) this.panelOfSentence.set(sentence, panel);
      if (panel.figure === undefined) continue;
      for (const letter of panel.letters.length > 0 ? panel.letters : [""]) {
        if (!this.panelByLabel.has(panel.figure + letter)) this.panelByLabel.set(panel.figure + letter, panel);
      }
    }
  }

  /** The panel or table that the sentence belongs to, or else the one that it cites. */
  figureOf(sentence: ProteinSentence): string | undefined {
    const { label } = sentence.passage;
    if (label === undefined) return sentence.references.label;
    return label + (this.panelOfSentence.get(sentence)?.letters[0] ?? "");
  }

  /** The methods that the sentence names; else that of its panel, or the one it cites; else the paragraph's nearest. */
  methodsOf(sentence: ProteinSentence): MethodLink[] {
    const links = this.links.get(sentence) ?? this.link(sentence);
    this.links.set(sentence, links);
    return links;
  }

  /** The distinct methods that the sentence itself names. */
  namedIn(sentence: ProteinSentence): Method[] {
    return [...new Set(spansWithin(this.methodMentions, sentence).map((mention) => mention.value))];
  }

  private link(sentence: ProteinSentence): MethodLink[] {
    const own = this.namedIn(sentence);
    if (own.length > 0) return own.map((method) => ({ method, sentence, via: "sentence" }));
    const ownPanel = this.panelOfSentence.get(sentence);
    const panel = ownPanel ?? this.panelByLabel.get(sentence.references.label ?? "");
    const fromPanel = this.firstLink(panel?.sentences.slice(0, MAX_PANEL_SENTENCES) ?? [], "panel");
    if (fromPanel.length > 0 || ownPanel) return fromPanel;
    const neighbours = NEIGHBOUR_STEPS.map((step) => this.sentences[sentence.index + step]);
    return this.firstLink(
      neighbours.filter((neighbour) => neighbour?.passage === sentence.passage),
      "paragraph",
    );
  }

  private firstLink(sentences: readonly ProteinSentence[], via: MethodLink["via"]): MethodLink[] {
    for (const sentence of sentences) {
      const [method] = this.namedIn(sentence);
      if (method) return [{ method, sentence, via }];
    }
    return [];
  }
}
