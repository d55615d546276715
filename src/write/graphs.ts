import type { ProteinEntry } from "../model/mention.ts";
import { jsonLine } from "./json.ts";
import { type Markup, markup, XML_DECLARATION } from "./markup.ts";
import { type Edge, type Link, linksOf, Network } from "./network.ts";
import { lines } from "./plain-text.ts";
import type { OutputDocument, Writer } from "./writer.ts";

/** SIF's customary name for a protein-protein edge. */
const INTERACTION = "pp";

type Attributes<Item> = Record<string, [type: "string" | "int" | "double", value: (item: Item) => string | number]>;

const NODE_ATTRIBUTES: Attributes<ProteinEntry> = {
  name: ["string", ({ symbol, accession }) => symbol || accession],
  accession: ["string", ({ accession }) => accession],
  taxid: ["int", ({ taxid }) => taxid],
  species: ["string", ({ species }) => species],
};

const EDGE_ATTRIBUTES: Attributes<Edge> = {
  interaction: ["string", () => INTERACTION],
  origin: ["string", () => "text-mined by interlit"],
  score: ["double", ({ best }) => best.score],
  article_count: ["int", ({ articles }) => articles.size],
  articles: ["string", ({ articles }) => [...articles].join("|")],
  retracted_articles: ["string", ({ retracted }) => [...retracted].join("|")],
  methods: ["string", ({ methods }) => [...methods].join("|")],
  known: ["string", ({ best }) => best.known?.toString() ?? ""],
  evidence: ["string", ({ best }) => best.sentence],
  evidence_article: ["string", ({ best }) => best.article],
};

function valuesOf<Item>(attributes: Attributes<Item>, item: Item): [string, string | number][] {
  return Object.entries(attributes).map(([name, [, value]]) => [name, value(item)]);
}

function networkWriter(write: (nodes: ProteinEntry[], edges: Edge[]) => string): Writer<Link[]> {
  return {
    render: linksOf,
    createDocument(): OutputDocument<Link[]> {
      const network = new Network();
      return {
        begin: () => "",
        add(links: Link[]): string {
          network.add(links);
          return "";
        },
        end: () => write([...network.nodes.values()], [...network.edges.values()]),
      };
    },
  };
}

function graphml(nodes: ProteinEntry[], edges: Edge[]): string {
  const keys = <Item>(domain: string, attributes: Attributes<Item>): Markup[] =>
    Object.entries(attributes).map(
      ([name, [type]]) => markup`  <key id="${name}" for="${domain}" attr.name="${name}" attr.type="${type}"/>\n`,
    );
  const data = <Item>(attributes: Attributes<Item>, item: Item): Markup[] =>
    valuesOf(attributes, item).map(([name, value]) => markup`<data key="${name}">${value}</data>`);
  const elements = [
    nodes.map((node) => markup`    <node id="${node.accession}">${data(NODE_ATTRIBUTES, node)}</node>\n`),
    edges.map(
      (edge) =>
        markup`    <edge source="${edge.source}" target="${edge.target}">${data(EDGE_ATTRIBUTES, edge)}</edge>\n`,
    ),
  ];
  const root = markup`<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
${keys("node", NODE_ATTRIBUTES)}${keys("edge", EDGE_ATTRIBUTES)}  <graph id="interlit" edgedefault="undirected">
${elements}  </graph>
</graphml>
`;
  return XML_DECLARATION + root.text;
}

function cytoscapeJson(nodes: ProteinEntry[], edges: Edge[]): string {
  const elements = {
    nodes: nodes.map((node) => ({
      // networkx takes a node's key from `value`.
      data: { id: node.accession, value: node.accession, ...Object.fromEntries(valuesOf(NODE_ATTRIBUTES, node)) },
    })),
    edges: edges.map((edge) => {
      const { source, target } = edge;
      return {
        data: { id: `${source}_${target}`, source, target, ...Object.fromEntries(valuesOf(EDGE_ATTRIBUTES, edge)) },
      };
    }),
  };
  return `${jsonLine({ data: { name: "interlit" }, directed: false, multigraph: false, elements })}\n`;
}

export const sifWriter = networkWriter((_, edges) =>
  lines(edges.map(({ source, target }) => `${source}\t${INTERACTION}\t${target}`)),
);
export const graphmlWriter = networkWriter(graphml);
export const cytoscapeWriter = networkWriter(cytoscapeJson);
