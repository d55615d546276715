import type { Core, EdgeSingular, ElementDefinition, StylesheetJson } from "cytoscape";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PairSummary } from "../../server/replies.ts";
import { layOutGraph } from "../../write/layout.ts";
import { shortSpecies } from "../../write/reported.ts";
import { complain } from "../shell/notices.tsx";

interface Props {
  pairs: readonly PairSummary[];
  current: number;
  onPair(index: number): void;
  onProtein(accession: string): void;
}

const PADDING = 30;
/** Two proteins should not fill the screen. */
const MOST_FITTED_ZOOM = 1.6;
const ROW_WIDTH = 800;

function elementsOf(pairs: readonly PairSummary[]): ElementDefinition[] {
  const { points } = layOutGraph(
    pairs.map(({ a, b }) => [a.accession, b.accession]),
    ROW_WIDTH,
  );
  const proteins = [...new Map(pairs.flatMap(({ a, b }) => [a, b]).map((entry) => [entry.accession, entry])).values()];
  const nodes = proteins.map(({ accession, symbol, species, taxid }) => {
    const name = symbol || accession;
    const label = taxid === proteins[0].taxid ? name : `${name}\n${shortSpecies(species)}`;
    return { data: { id: accession, label }, position: points.get(accession) };
  });
  const edges = pairs.map(({ a, b, articles, best }, index) => ({
    data: {
      id: `pair-${index}`,
      index,
      source: a.accession,
      target: b.accession,
      width: 2 + 1.5 * Math.log2(articles),
      opacity: 0.25 + 0.6 * best.score,
    },
  }));
  return [...nodes, ...edges];
}

/** A canvas cannot read the style sheet, so its colours are copied. */
function styleOf(container: Element): StylesheetJson {
  const colour = (name: string): string => getComputedStyle(container).getPropertyValue(`--${name}`);
  const text = {
    color: colour("ink"),
    "font-size": 11,
    "text-wrap": "wrap",
    "text-margin-y": -3,
    "text-outline-color": colour("page"),
    "text-outline-width": 2,
  } as const;
  return [
    {
      selector: "node",
      style: { label: "data(label)", width: 13, height: 13, "background-color": colour("accent"), ...text },
    },
    {
      selector: "edge",
      style: {
        width: "data(width)",
        "line-color": colour("soft"),
        opacity: (edge: EdgeSingular) => edge.data("opacity"),
        "curve-style": "bezier",
      },
    },
    { selector: "edge.current", style: { "line-color": colour("warm"), opacity: 1, width: 5 } },
  ];
}

/** The picture. The list beside it gives the same pairs to the keyboard. */
export function Graph({ pairs, current, onPair, onProtein }: Props): VNode {
  const container = useRef<HTMLDivElement>(null);
  const [graph, setGraph] = useState<Core>();
  useEffect(() => {
    const drawn = import("cytoscape").then(({ default: cytoscape }) => {
      if (!container.current) return undefined;
      const style = styleOf(container.current);
      const core = cytoscape({
        container: container.current,
        elements: elementsOf(pairs),
        style,
        layout: { name: "preset", padding: PADDING },
        autounselectify: true,
        minZoom: 0.2,
        maxZoom: 4,
      });
      core.zoom(Math.min(core.zoom(), MOST_FITTED_ZOOM)).center();
      core.on("tap", "edge", ({ target }) => onPair(target.data("index")));
      core.on("tap", "node", ({ target }) => onProtein(target.id()));
      setGraph(core);
      return core;
    }, complain);
    return () => void drawn.then((core) => core?.destroy());
  }, [pairs]);
  useEffect(() => {
    graph?.edges().removeClass("current");
    graph?.getElementById(`pair-${current}`).addClass("current");
  }, [graph, current]);
  return <div ref={container} class="graph" role="img" aria-label="The network of the listed pairs" />;
}
