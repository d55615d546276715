import { readFileSync } from "node:fs";
import { packagePath } from "../assets/paths.ts";
import type { Evidence, Interaction } from "../model/interaction.ts";
import type { Protein } from "../model/mention.ts";
import type { Result } from "../model/result.ts";
import { excerptOf } from "./excerpt.ts";
import { articleUrl, knownLabels, STATUS_LABELS, uniprotUrl } from "./labels.ts";
import { type Markup, markup } from "./markup.ts";
import { type Link, linksOf, Network } from "./network.ts";
import { networkPicture, pairAnchor } from "./network-picture.ts";
import { counted } from "./plain-text.ts";
import { originOf } from "./records.ts";
import { methodNames, placeOf, shortSpecies } from "./reported.ts";
import type { OutputDocument, Writer } from "./writer.ts";

interface Section {
  html: string;
  links: Link[];
}

const OPEN_SENTENCES = 2;
const MOST_SENTENCES = 20;

function quotation(evidence: Evidence): Markup {
  const words = excerptOf(evidence).map(({ text, isName }) => (isName ? markup`<mark>${text}</mark>` : text));
  const assertion = evidence.assertion !== "affirmed" && markup` <span class="tag">${evidence.assertion}</span>`;
  return markup`<blockquote>${words} <cite>${placeOf(evidence)}</cite>${assertion}</blockquote>\n`;
}

function proteinLabel({ name, entry }: Protein): Markup {
  const details =
    entry &&
    markup` <small>${entry.symbol !== name && entry.symbol} <a href="${uniprotUrl(entry.accession)}">${entry.accession}</a> <i>${shortSpecies(entry.species)}</i></small>`;
  return markup`<b>${name}</b>${details}`;
}

function pairItem(interaction: Interaction, { article, proteins }: Result): Markup {
  const { status, score, evidence } = interaction;
  const [a, b] = [proteins[interaction.a], proteins[interaction.b]];
  const isReported = status === "reported";
  const anchor =
    isReported &&
    markup` id="${pairAnchor(
      article.id,
      [a, b].map(({ entry }) => entry?.accession ?? ""),
    )}"`;
  const tags = [
    ...(isReported ? [] : [STATUS_LABELS[status]]),
    ...methodNames(interaction),
    ...knownLabels(interaction.known),
  ];
  const more = isReported ? evidence.slice(OPEN_SENTENCES, MOST_SENTENCES) : [];
  return markup`<li${anchor}><p><span class="score">${score.toFixed(2)}</span> ${proteinLabel(a)} &ndash; ${proteinLabel(b)}${tags.map((tag) => markup` <span class="tag">${tag}</span>`)}</p>
${evidence.slice(0, OPEN_SENTENCES).map(quotation)}${more.length > 0 && markup`<details><summary>${counted(more.length, "more sentence")}</summary>${more.map(quotation)}</details>`}</li>\n`;
}

function articleSection(result: Result): Markup {
  const { article, interactions, otherInteractions } = result;
  const { title, journal, year, retraction } = article.metadata;
  const url = articleUrl(article.metadata);
  const list = (pairs: readonly Interaction[]): Markup =>
    markup`<ol>\n${pairs.map((pair) => pairItem(pair, result))}</ol>`;
  const others = markup`<details><summary>Not reported: ${counted(otherInteractions.length, "weak, negated or unidentified pair")}</summary>${list(otherInteractions)}</details>`;
  return markup`<section${interactions.length === 0 && markup` class="empty"`}>
<h2>${title || article.id}</h2>
<p class="source">${url ? markup`<a href="${url}">${article.id}</a>` : article.id} · ${[journal, year, originOf(result)].filter(Boolean).join(" · ")}</p>
${retraction && markup`<p class="retracted">Retracted: ${retraction}</p>`}
${interactions.length > 0 ? list(interactions) : markup`<p>No interactions found.</p>`}
${otherInteractions.length > 0 && others}
</section>
`;
}

/** The page holds no script, and its policy forbids any and all loading. */
function pageHead(): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Protein interactions</title>
<style>
${readFileSync(packagePath("resources/report.css"), "utf8")}</style>
</head>
<body>
`;
}

/** Written last, once the totals are known, and moved to the top by the style sheet. */
function overview(network: Network, articles: { all: number; withPairs: number }): Markup {
  return markup`<header>
<h1>Protein interactions</h1>
<p class="source">${counted(network.edges.size, "pair")} of ${counted(network.nodes.size, "protein")} in ${articles.withPairs} of ${counted(articles.all, "article")}. Found by text mining: read the evidence before you rely on one.</p>
${network.edges.size > 0 && networkPicture(network)}
</header>
`;
}

export const htmlWriter: Writer<Section> = {
  render: (result) => ({ html: articleSection(result).text, links: linksOf(result) }),
  createDocument(): OutputDocument<Section> {
    const network = new Network();
    const articles = { all: 0, withPairs: 0 };
    return {
      begin: pageHead,
      add({ html, links }: Section): string {
        articles.all++;
        if (links.length > 0) articles.withPairs++;
        network.add(links);
        return html;
      },
      end: () => `${overview(network, articles).text}</body>\n</html>\n`,
    };
  },
};
