import { layOutGraph, type Point } from "./layout.ts";
import { type Markup, markup } from "./markup.ts";
import type { Edge, Network } from "./network.ts";
import { counted } from "./plain-text.ts";

/** More edges than this make a tangle that shows nothing. */
const MOST_EDGES = 80;
const ASPECT_RATIO = 1.5;

/** The id of a pair's place in the report. */
export function pairAnchor(article: string, accessions: readonly string[]): string {
  return [
    article.replace(/[^A-Za-z0-9.]/g, (character) => `_${character.charCodeAt(0)}_`),
    ...accessions.toSorted(),
  ].join("-");
}

function edgeShape(edge: Edge, from: Point, to: Point, label: string): Markup {
  const { source, target, best, articles } = edge;
  const path = source === target ? `M${from.x} ${from.y}c35 -10 10 35 0 0` : `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const title = `${label}: ${counted(articles.size, "article")}, best score ${best.score.toFixed(2)}`;
  return markup`<a href="#${pairAnchor(best.article, [source, target])}"><path d="${path}" stroke-width="${(1 + 3 * best.score).toFixed(1)}"><title>${title}</title></path></a>`;
}

/** The best-supported pairs as an SVG figure. Each edge links to its best evidence. */
export function networkPicture({ nodes, edges }: Network): Markup {
  const shown = [...edges.values()]
    .sort((left, right) => right.articles.size - left.articles.size || right.best.score - left.best.score)
    .slice(0, MOST_EDGES);
  const { points, width, height } = layOutGraph(
    shown.map(({ source, target }) => [source, target]),
    ASPECT_RATIO,
  );
  const labelOf = (accession: string): string => nodes.get(accession)?.symbol || accession;
  const lines = shown.map((edge) => {
    const [from, to] = [points.get(edge.source), points.get(edge.target)];
    return from && to && edgeShape(edge, from, to, `${labelOf(edge.source)} and ${labelOf(edge.target)}`);
  });
  const dots = [...points].map(
    ([accession, { x, y }]) =>
      markup`<g><title>${accession}, ${nodes.get(accession)?.species}</title><circle cx="${x}" cy="${y}" r="6"/><text x="${x}" y="${y - 11}">${labelOf(accession)}</text></g>`,
  );
  const scope = shown.length < edges.size ? `The ${shown.length} best-supported pairs` : "The reported pairs";
  return markup`<figure><svg viewBox="0 0 ${width} ${height}" width="${width}" role="group" aria-label="Interaction network">${lines}${dots}</svg>
<figcaption>${scope}. A thicker line is a higher score; choose one to see its evidence.</figcaption></figure>`;
}
