/** Training sentences drawn from the model-written templates in `resources/pairs/`, whose headers give the notation. */
import { resourceRows } from "../assets/resource-table.ts";
import type { Random } from "../learn/random.ts";
import type { Assertion } from "../model/interaction.ts";
import { type LabelledEntity, type LabelledSentence, labelPairs, unorderedKey } from "./labelled-sentence.ts";

const ASSERTIONS: Record<string, Assertion | undefined> = {
  "": "affirmed",
  "!": "negated",
  "?": "speculated",
  "~": undefined,
};
/** The share of sentences that get a second clause, whose proteins have nothing to do with the first's. */
const JOINED_SHARE = 0.15;

interface Clause {
  /** With each name as `<role>`, where a digit tells the members of a list apart. */
  text: string;
  labels: string[];
}

/** A sentence's document is its template, so that folds keep a template's sentences together. */
export function writeSentences(perTemplate: number, random: Random): LabelledSentence[] {
  const phrases = new Map(resourceRows("pairs/training-phrases.tsv").map(([name, choices]) => [name, choices]));
  const templates = resourceRows("pairs/training-sentences.tsv");
  const expand = (template: string): string => expandTemplate(template, phrases, random);
  return templates.flatMap(([labels, template], index) =>
    Array.from({ length: perTemplate }, () => {
      const clause = { text: expand(`$OPEN ${template} $CLOSE`), labels: labels.split(" ") };
      if (random() < JOINED_SHARE) {
        const [otherLabels, other] = templates[Math.floor(random() * templates.length)];
        clause.text += ` ${expand("$JOIN")} ${expand(other).replace(/<\w/g, (role) => role.toUpperCase())}`;
        clause.labels.push(...otherLabels.toUpperCase().split(" "));
      }
      return toSentence(clause, `template ${index}`);
    }),
  );
}

function expandTemplate(template: string, phrases: ReadonlyMap<string, string>, random: Random): string {
  const choose = (choices: string): string => {
    let text = `[${choices}]`;
    while (text.includes("[")) {
      text = text.replace(/\[([^[\]]*)\]/g, (_, inner: string) => {
        const options = inner.split("|");
        return options[Math.floor(random() * options.length)];
      });
    }
    return text;
  };
  const phrase = (name: string): string => {
    const choices = phrases.get(name);
    if (choices === undefined) throw new Error(`training-phrases.tsv has no row ${name}`);
    return choose(choices);
  };
  let text = choose(template);
  while (/[${]/.test(text)) {
    text = text
      .replace(/\{(\w+)\}/g, (_, role: string) =>
        phrase(/[A-Z]/.test(role) ? "MANY" : "ONE").replaceAll("@", role.toLowerCase()),
      )
      .replace(/\$([A-Z_]+)/g, (_, name: string) => phrase(name));
  }
  return text;
}

function toSentence(clause: Clause, document: string): LabelledSentence {
  const text = `${clause.text
    .replace(/ +/g, " ")
    .replace(/ (?=[,;])/g, "")
    .trim()}.`;
  const entities = [...text.matchAll(/<(\w+)>/g)].map(
    (name): LabelledEntity => ({
      start: name.index,
      end: name.index + name[0].length,
      type: "protein",
      identity: name[1],
    }),
  );
  const stated = new Map(
    clause.labels
      .filter((label) => label !== "-")
      .map((label) => [unorderedKey(label.slice(-2, -1), label.slice(-1)), ASSERTIONS[label.slice(0, -2)]]),
  );
  const pairs = labelPairs(entities, (first, second) => {
    const key = unorderedKey(first.identity[0], second.identity[0]);
    const assertion = stated.get(key);
    return assertion ? { interacts: true, assertion } : stated.has(key) ? undefined : { interacts: false };
  });
  return { document, pmid: "", text, entities, pairs };
}
