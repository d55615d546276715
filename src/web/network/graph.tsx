import type { Core, EdgeSingular, ElementDefinition, StylesheetJson } from "cytoscape";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PairSummary } from "../../server/replies.ts";
import { layOutGraph } from "../../write/layout.ts";
import { shortSpecies } from "../../write/reported.ts";
import { complain } from "../shell/notices.tsx";
import { tally } from "../tally.ts";

interface Props {
  pairs: readonly PairSummary[];
  current: number;
  onPair(index: number): void;
  onProtein(accession: string): void;
}

const PADDING = 30;
/** Two proteins should not fill the screen. */
const MOST_FITTED_ZOOM = 1.3;

/** Okabe and Ito's colours, which stay apart for colour-blind eyes. */
const PALETTE = ["#0072b2", "#009e73", "#cc79a7", "#d55e00", "#56b4e9"];
const OTHER_COLOUR = "#999999";

/** For the commonest species, by name. */
function speciesColours(pairs: readonly PairSummary[]): Map<string, string> {
  const commonest = tally(pairs.flatMap(({ a, b }) => [a.species, b.species])).slice(0, PALETTE.length);
  return new Map(commonest.map(([species], index) => [species, PALETTE[index]]));
}

function elementsOf(pairs: readonly PairSummary[], { clientWidth, clientHeight }: Element): ElementDefinition[] {
  const { points } = layOutGraph(
    pairs.map(({ a, b }) => [a.accession, b.accession]),
    clientWidth / clientHeight,
  );
  const proteins = [...new Map(pairs.flatMap(({ a, b }) => [a, b]).map((entry) => [entry.accession, entry])).values()];
  const colours = speciesColours(pairs);
  const nodes = proteins.map(({ accession, symbol, species }) => ({
    data: { id: accession, label: symbol || accession, colour: colours.get(species) ?? OTHER_COLOUR },
    position: points.get(accession),
  }));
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
    "font-size": 13,
    "text-margin-y": -3,
    "text-outline-color": colour("page"),
    "text-outline-width": 2,
  } as const;
  return [
    {
      selector: "node",
      style: { label: "data(label)", width: 13, height: 13, "background-color": "data(colour)", ...text },
    },
    {
      selector: "edge",
      style: {
        width: "data(width)",
        "line-color": colour("soft"),
        opacity: (edge: EdgeSingular) => edge.data("opacity"),
        "curve-style": "bezier",
        // A self-interaction hangs below its protein, clear of the label.
        "loop-direction": "150deg",
        "loop-sweep": "-70deg",
        "control-point-step-size": 24,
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
        elements: elementsOf(pairs, container.current),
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
  return (
    <div class="reading">
      <div ref={container} class="graph" role="img" aria-label="The network of the listed pairs" />
      <p class="row legend">
        {[...speciesColours(pairs)].map(([species, colour]) => (
          <small key={species}>
            <span style={{ color: colour }}>●</span> <i>{shortSpecies(species)}</i>
          </small>
        ))}
      </p>
    </div>
  );
}
